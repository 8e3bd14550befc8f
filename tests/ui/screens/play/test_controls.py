"""The story that the table and its controls tell."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.ui.style import themes
from dicegui.ui.text import players
from tests.driver import click, settle
from tests.matches import game, hands, play


@pytest.mark.parametrize(
    ("match", "stakes"),
    [
        (game((9, 9, 9)), "A bust ends the match."),
        (game((9, 9, 9), start_points=4), ""),
        (game((9, 9, 9), start_points=8), "A win ends the match."),
        (game((9, 9, 9), "6"), "This game ends the match."),
    ],
)
def test_the_stakes_are_given_on_a_turn_where_they_matter(resume, match, stakes):
    app = resume(match)
    assert (app.controls.stakes.text(), app.controls.stakes.isVisible()) == (stakes, bool(stakes))
    assert app.said[-1].endswith(stakes)


@pytest.mark.parametrize(
    ("totals", "ruler", "statuses", "sentence"),
    [
        (
            (11, 9, 12),
            "Highest so far: 12",
            ["Behind", "To play", "Highest"],
            "The highest total so far is 12, but Cleo can still roll.",
        ),
        ((12, 9, 12), "To beat: 12", ["To beat", "To play", "Next"], "The total to beat is 12."),
    ],
)
def test_ruler_lanes_coach_and_speech_agree_on_the_highest_total(
    resume, totals, ruler, statuses, sentence
):
    app = resume(game(totals, "m", start_points=4))
    assert app.table.ruler.accessibleName() == f"Game 1, {ruler}"
    assert [players.status(each.seat) for each in app.table.players.values()] == statuses
    assert app.controls.detail.text() == sentence
    assert sentence in app.said[-1]
    app.press("H")
    assert "behind the 12" in app.controls.detail.text()


@pytest.mark.parametrize(
    ("match", "heading", "detail"),
    [
        (
            game((12, 12, 8), "mmm"),
            "Ann and Ben share the game",
            "Ann and Ben lead the match with 4 points. One bust from 0 points: Cleo.",
        ),
        (
            game((12, 2, 8), "mmm", 6),
            "Ann wins the game",
            "Ann leads the match with 8 points. One win from 10 points: Ann.",
        ),
        (game((12, 12, 12), "666", 6), "Nobody wins the game", "Everyone has 4 points."),
    ],
)
def test_between_games_it_says_who_leads_and_who_is_near_an_end(resume, match, heading, detail):
    controls = resume(match).controls
    assert (controls.heading.text(), controls.detail.text()) == (heading, detail)


def test_only_the_lane_whose_turn_it_is_lights_up(resume):
    def is_lit(name):
        image = app.table.players[name].grab().toImage()
        return image.pixelColor(image.width() // 5, 8).name() == themes.current().active

    app = resume(game((12, 9, 9), "mm"))
    assert [is_lit(name) for name in ("Ann", "Cleo")] == [False, True]
    app.press("M")
    assert not any(map(is_lit, app.table.players))


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("last_move", ["m", "6"])
def test_a_late_click_where_hint_roll_or_miss_was_changes_nothing(resume, last_move, real_dice):
    app = resume(game((12, 9, 9), "mm"), faces="6")
    app.controller.resume({**app.record, "real_dice": real_dice})
    settle()
    buttons = app.controls.hint, app.controls.roll, app.controls.miss, *app.controls.dice.values()
    places = [
        each.mapTo(app.window, each.rect().bottomRight() - QPoint(3, 3))
        for each in buttons
        if each.isVisible()
    ]
    app.press("M" if last_move == "m" else "6" if real_dice else "R")
    after = app.record
    for place in places:
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        app.press("Esc")
    assert app.record is after
    assert rules.turn(app.match) is None


def test_take_back_undoes_end_match_and_no_more(resume):
    between = play(rules.deal(game((12, 9, 9), "mmm"), hands(12, 9, 9)), "mmm")
    app = resume(between)
    click(app.controls.end_match)
    assert app.table.players["Ann"].seat.matches_won == 1
    click(app.area.finale.take_back)
    app.press("Ctrl+Z")
    assert (app.match, app.saved["match"], app.controls.go_on.isVisible()) == (
        between,
        between,
        True,
    )


def test_the_log_can_be_hidden_and_stays_so(resume, launch):
    app = resume(game((5, 6, 7)))
    width = app.controls.width()
    assert app.area.log.isVisible()
    app.press("Ctrl+L")
    assert app.controls.width() > width * 1.3
    assert launch().area.log.isHidden()
