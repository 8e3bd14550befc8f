import io

import pytest

from dicegui.simulation import Tally
from dicegui.ui.screens.lab.export import write_lab


@pytest.mark.parametrize(
    ("semicolons", "line"),
    [
        (False, '1,"Expert",4,10000,0.750000,0.008486,0.100000,2.500000'),
        (True, '1;"Expert";4;10000;"0,750000";"0,008486";"0,100000";"2,500000"'),
    ],
)
def test_the_lab_has_a_row_for_each_strategy(semicolons, line):
    tally = Tally({(1, 0, 0): 7500, (0, 1, 0): 2500}, games=25_000, busts=(2500, 0, 0))
    file = io.StringIO(newline="")
    write_lab(tally, ["Expert", "Roll up to 9", "Easy"], 4, file, semicolons)
    headings, first, *others = file.getvalue().splitlines()
    assert (headings.count(";" if semicolons else ","), first, len(others)) == (7, line, 2)
