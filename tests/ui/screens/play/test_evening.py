from datetime import timedelta

import pytest
from PySide6.QtCore import Qt

from dicegui import rules
from dicegui.history.edits import Delete
from dicegui.ui.screens.play.evening import Evening, Score
from dicegui.ui.style import themes
from tests.driver import settle, shows
from tests.matches import game, recorded
from tests.strokes import lettering, strokes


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
    assert app.area.finale.evening.scores[1].colour == 2  # Gran's latest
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
def test_each_score_is_drawn_in_its_players_colour_with_the_leader_first(launch, direction):
    record = recorded(rules.stop(game((9, 9, 12), "mmm")))
    record["colours"] = {"Ann": 5, "Ben": 3, "Cleo": 6}
    evening = launch(records=[record]).area.finale.evening
    evening.setLayoutDirection(direction)
    colours, cells = themes.current().players, [evening.cell(n).toRect() for n in range(3)]
    assert [[n for n in range(8) if shows(evening, colours[n], c)] for c in cells] == [
        [6],
        [5],
        [3],
    ]
    assert (cells[0].x() < cells[1].x()) == (direction == Qt.LeftToRight)


def test_a_computer_that_has_left_keeps_its_wins_and_is_told_from_its_namesake(launch):
    def won_by(name, level):
        return {**won_by_the_first(name, "Ann", "Ben"), "computers": {name: level}}

    earlier = [won_by("Bayes", "Easy"), *(won_by("Pascal", "Expert") for _ in range(2))]
    app = launch(records=[*earlier, won_by("Bayes", "Casual")])
    assert scores(app)[:3] == [
        ("Pascal", 2),
        ("Bayes (Casual computer)", 1),
        ("Bayes (Easy computer)", 1),
    ]


@pytest.mark.parametrize("height", [38, 60, 120])
def test_long_names_are_legible_and_no_words_touch_a_ring(qtbot, height):
    qtbot.addWidget(evening := Evening(history=None))
    evening.resize(330, height)
    evening.scores = [Score(name, 0, 1) for name in ["W" * 24, "Maximiliane Charlotte"] * 4]
    title, *others = lettering(evening)
    cell = evening.cell(0)
    assert title.ink.bottom() <= cell.top()
    for name in others[1::2]:
        assert name.pixels >= 7
        assert cell.top() + cell.height() * 0.62 < name.ink.top() < name.ink.bottom() < height


def test_each_number_stands_over_its_name_and_the_leaders_stand_out(qtbot):
    qtbot.addWidget(evening := Evening(history=None))
    evening.resize(600, 120)
    evening.scores = [Score("Cleo", 4, 3), Score("Ann", 7, 3), Score("Ben", 5, 1)]
    painted = strokes(evening)
    assert painted.words() == [
        ("Matches won or shared this evening", "muted"),
        *((words, "accent") for words in ("3", "Cleo", "3", "Ann")),
        *((words, "text") for words in ("1", "Ben")),
    ]
    places = [each.rect for each in painted.of("text")]
    for index, (number, name) in enumerate(zip(places[1::2], places[2::2], strict=True)):
        assert all(evening.cell(index).contains(each.center()) for each in (number, name))
        assert number.bottom() <= name.top()
