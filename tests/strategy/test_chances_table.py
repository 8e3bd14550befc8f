import numpy as np
import pytest

from dicegui.strategy import between_games
from tests import chances_table


def test_the_table_has_every_row():
    sizes = [len(row) for row in between_games._rows().values()]
    assert [sizes.count(players) for players in (3, 4, 5)] == [20, 35, 56]


def test_the_three_player_table_is_what_the_generator_writes():
    for name, row in chances_table.solve(3).items():
        assert between_games._rows()[name] == pytest.approx(row, abs=1e-12)


@pytest.mark.parametrize(
    "row", [(2, 2, 2, 4), (2, 4, 6, 8), (6, 6, 8, 8), (2, 2, 2, 2, 4), (4, 4, 4, 8, 8)]
)
def test_one_more_sweep_leaves_a_row_where_it_is(row):
    chain = chances_table.Chain(len(row))
    shipped = chain.first_guess.copy()
    for points in chain.open_rows:
        shipped[chain.unknowns(points)] = between_games.between_games(points)
    swept = chain.sweep(shipped, [row]) @ shipped
    moved = np.abs(swept - shipped)[chain.unknowns(row)]
    assert moved.max() < chances_table.TOLERANCE[len(row)]
