from datetime import timedelta

import pytest
from PySide6.QtCore import Qt

from dicegui import rules
from dicegui.history.edits import Delete
from dicegui.ui.style import themes
from tests.driver import settle, shows
from tests.matches import game, recorded


def won_by_the_first(*names, hours_ago=0):
    record = recorded(rules.stop(game((12, 9, 9, 9)[: len(names)], "m" * len(names), names=names)))
    then = record["started"] - timedelta(hours=hours_ago)
    return {**record, "started": then, "last_played": then}


def scores(app):
    return [(name, wins) for name, _, wins in app.area.finale.evening.scores]


def test_it_counts_each_persons_wins_whoever_else_sat_since_the_last_long_break(launch):
    app = launch(
        records=[
            won_by_the_first("Cleo", "Ann", "Ben", hours_ago=9),
            won_by_the_first("Gran", "Ann", "Zed", hours_ago=3),
            won_by_the_first("BEN", "Ann", "Gran", "Cleo", hours_ago=2),
            recorded(game((9, 12, 9), "mm", start_points=8)),
        ]
    )
    app.press("M")
    assert scores(app) == [("Ben", 2), ("Gran", 1), ("Ann", 0), ("Cleo", 0)]
    assert app.area.finale.evening.accessibleName() == (
        "Matches won or shared this evening. Ben, 2. Gran, 1. Ann, 0. Cleo, 0."
    )


def test_a_shared_win_counts_for_each_and_taking_the_end_back_counts_it_once(resume):
    app = resume(game((12, 12, 9), "mmm"), computers={"Ben": "Easy"})
    app.press("Ctrl+E", "Ctrl+Z", "Ctrl+E")
    assert scores(app) == [("Ann", 1), ("Ben", 1), ("Cleo", 0)]


def test_it_follows_the_deletion_of_an_earlier_match(launch):
    first, second = won_by_the_first(*"BAC"), won_by_the_first(*"ABC")
    app = launch(records=[first, second])
    app.window.autosave.edit(Delete(first["id"]), lambda: None, print)
    settle()
    assert scores(app) == [("A", 1), ("B", 0), ("C", 0)]


@pytest.mark.parametrize("direction", [Qt.LeftToRight, Qt.RightToLeft])
def test_each_score_is_drawn_in_its_players_colour_with_the_leader_first(resume, direction):
    evening = resume(rules.stop(game((9, 9, 12), "mmm"))).area.finale.evening
    evening.setLayoutDirection(direction)
    colours, cells = themes.current().players, [evening.cell(n).toRect() for n in range(3)]
    assert [[n for n in range(3) if shows(evening, colours[n], c)] for c in cells] == [
        [2],
        [0],
        [1],
    ]
    assert (cells[0].x() < cells[1].x()) == (direction == Qt.LeftToRight)


@pytest.mark.parametrize("change", [{"wins": 7}, {"name": "Zoë"}])
def test_the_number_and_the_name_are_drawn(resume, change):
    evening = resume(rules.stop(game((9, 9, 12), "mmm"))).area.finale.evening
    before = evening.grab().toImage()
    evening.scores[2] = evening.scores[2]._replace(**change)
    assert evening.grab().toImage() != before
