import csv
import io
from datetime import datetime

import pytest

from dicegui import rules
from dicegui.history.export import write_moves, write_results
from tests.matches import game, hands, play, recorded


def exported(*records, write=write_moves):
    file = io.StringIO(newline="")
    write(records, file)
    return list(csv.DictReader(io.StringIO(file.getvalue(), newline="")))


def test_every_move_has_its_row():
    record = recorded(rules.stop(game((5, 6, 7), "6m m m")), ["Ann"], Ben="Easy")
    rows = [",".join(list(row.values())[2:]) for row in exported(record)]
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
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    record = recorded(game((5, 6, 7), names=[name, "B", "C"]))
    assert exported(record)[0]["player"] == f"'{name}"
    record = recorded(game((5, 6, 7), "mmm", names=[name, "B", "C"]))
    assert exported(record, write=write_results)[0]["player"] == f"'{name}"


@pytest.mark.parametrize("name", ["<b>x</b>", 'A, "B"', "Zoë 李", "مريم", "May", "R2", "Julia2"])
def test_other_names_are_written_as_typed(name):
    record = recorded(game((5, 6, 7), names=[name, "B", "C"]))
    assert exported(record)[0]["player"] == name


def test_results_tell_who_won():
    match = play(rules.deal(game((12, 9, 9), "mmm"), hands(12, 12, 12)), "m 1 6")
    record = recorded(match, ["Ann"], Ben="Easy")
    rows = exported(record, write=write_results)
    assert ",".join(rows[0]).endswith("place,total,bust,won,points_before,points_after,won_match")
    assert [",".join(list(row.values())[2:]) for row in rows] == [
        "1,Ann,,yes,1,12,no,yes,2,4,yes",
        "1,Ben,Easy,no,2,9,no,no,2,2,yes",
        "1,Cleo,,no,3,9,no,no,2,2,no",
        "2,Ann,,yes,1,12,no,no,4,4,yes",
        "2,Ben,Easy,no,2,13,no,yes,2,4,yes",
        "2,Cleo,,no,3,18,yes,no,2,0,no",
    ]


def test_an_unfinished_game_has_no_result_and_an_unfinished_match_no_winner():
    record = recorded(rules.deal(game((12, 9, 9), "mmm"), hands(5, 5, 5)))
    rows = exported(record, write=write_results)
    assert [(row["game"], row["won_match"]) for row in rows] == [("1", "")] * 3


@pytest.mark.parametrize(
    ("write", "line"),
    [
        (write_moves, '1|"2026-01-02 03:04:05"|1|"A;B,C"|""|"no"|"deal"|2|3|5|2'),
        (write_results, '1|"2026-01-02 03:04:05"|1|"A;B,C"|""|"no"|1|5|"no"|"no"|2|2|""'),
    ],
)
@pytest.mark.parametrize("delimiter", ",;")
def test_both_forms_to_the_byte(write, line, delimiter):
    record = recorded(game((5, 6, 7), "mmm", names=["A;B,C", "B", "C"]))
    record = {**record, "started": datetime(2026, 1, 2, 3, 4, 5).astimezone()}
    file = io.StringIO(newline="")
    write([record], file, semicolons=delimiter == ";")
    assert file.getvalue().split("\r\n")[1] == line.replace("|", delimiter)


def test_moves_have_their_match_their_game_and_the_points_after_them():
    second = recorded(rules.deal(game((9, 12, 11), "mm6", 4), hands(5, 6, 7)))
    *_, last = rows = exported(recorded(game((5, 6, 7))), second)
    assert (
        ",".join(last) == "match,started,game,player,computer,coached,move,die_1,die_2,total,points"
    )
    assert [(row["match"], row["game"], row["points"]) for row in rows[-4:]] == [
        *[("2", "1", "2"), ("2", "2", "4"), ("2", "2", "6"), ("2", "2", "2")]
    ]
