import csv
import io

import pytest

from dicegui import rules
from dicegui.history.export import export
from tests.matches import game, recorded


def exported(store):
    file = io.StringIO(newline="")
    assert export(store, file, lambda share: None) == 0
    return list(csv.DictReader(io.StringIO(file.getvalue(), newline="")))


def test_every_move_has_its_row(store):
    store.save(recorded(rules.stop(game((5, 6, 7), "6m m m")), ["Ann"], Ben="Easy"))
    rows = [",".join(list(row.values())[2:]) for row in exported(store)]
    assert rows == [
        "1,Ann,,yes,deal,2,3,5,2",
        "1,Ben,Easy,no,deal,3,3,6,2",
        "1,Cleo,,no,deal,3,4,7,2",
        "1,Ann,,yes,roll,6,,11,2",
        "1,Ann,,yes,miss,,,11,2",
        "1,Ben,Easy,no,miss,,,6,2",
        "1,Cleo,,no,miss,,,7,2",
        "1,,,,stop,,,,",
    ]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-x", "@a", "#N/A", "＝1", "007", "1/2", "TRUE", "May 5"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(store, name):
    store.save(recorded(game((5, 6, 7), names=[name, "B", "C"])))
    assert exported(store)[0]["player"] == f"'{name}"


@pytest.mark.parametrize("name", ["<b>x</b>", 'A, "B"', "Zoë 李", "مريم", "May", "R2", "Julia2"])
def test_other_names_are_written_as_typed(store, name):
    store.save(recorded(game((5, 6, 7), names=[name, "B", "C"])))
    assert exported(store)[0]["player"] == name
