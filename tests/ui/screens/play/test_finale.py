import pytest
from PySide6.QtCore import QAbstractAnimation, QRect
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.controller import Command, Pace
from dicegui.game.seats import Status
from dicegui.ui.screens.play.finale import Headline
from dicegui.ui.style import themes
from dicegui.ui.table.player_widget import PlayerWidget
from tests.driver import INSTANT, click, shows, use_the_mouse
from tests.matches import game, hands, play, recorded
from tests.strokes import painted_words


@pytest.mark.parametrize("how", ["key", "click"])
def test_any_key_or_click_skips_the_motion(resume, how):
    app = resume(game((12, 9, 9), "mm", 8), pace=Pace(10**5, thinking=0, hold=0))
    app.controller.do(Command.MISS)
    motions = app.area.headline.entrance, app.area.confetti.fall
    assert {each.state() for each in motions} == {QAbstractAnimation.State.Running}
    app.press("X") if how == "key" else use_the_mouse(QTest.mouseClick, app.area.headline)
    assert [each.progress for each in motions] == [1, 1]
    assert app.area.confetti.isHidden()


def test_the_headline_and_the_evening_are_painted_and_leave_the_dice_in_view(resume):
    def pictures(totals):
        app = resume(game(totals, "mm", 8), pace=INSTANT)
        app.press("M")
        assert not app.area.headline.geometry().intersects(app.table.geometry())
        assert all(each.dice()[0].size > 25 for each in app.table.players.values())
        return [each.grab().toImage() for each in (app.area.headline, app.area.finale.evening)]

    for one, other in zip(pictures((12, 9, 9)), pictures((9, 12, 9)), strict=True):
        assert one != other


@pytest.mark.parametrize(
    "second",
    [rules.stop(game((9, 12, 9), "mmm", 4)), game((12, 9, 9), "mmm", 8)],
    ids=["another winner", "another reason"],
)
def test_a_second_match_has_a_headline_of_its_own(qtbot, second):
    qtbot.addWidget(headline := Headline())
    headline.resize(800, 100)
    headline.show_match(rules.stop(game((12, 9, 9), "mmm", 4)))
    first = headline.grab().toImage()
    headline.show_match(second)
    assert headline.grab().toImage() != first
    from_the_top = sorted(painted_words(headline), key=lambda each: each[0].y())
    assert " ".join(words for _, words in from_the_top) == headline.accessibleName()
    assert shows(headline, themes.current().primary)
    assert shows(headline, themes.current().on_primary, QRect(20, 30, 75, 50))  # a crown


def test_each_person_has_a_line_that_opens_the_review_at_their_costliest_choice(launch):
    first_game = game((12, 2, 12, 12), "m 55m m m", start_points=6)
    match = play(rules.deal(first_game, hands(12, 4, 12, 12)), "m m 6 m")
    record = {**recorded(match, Dana="Easy"), "stand_in_moves": [5, 10]}
    record["colours"] = {"Ann": 5, "Ben": 3, "Cleo": 6, "Dana": 0}
    app = launch(records=[record])
    app.press("Esc")
    lines = [line for line in app.area.finale.lines if line.isVisible()]
    assert [line.accessibleName() for line in lines] == [
        "Ann. No choice could have been better.",
        "Ben. Biggest mistake: choosing Miss on 4, in game 2.",
        "Cleo. A computer made every choice.",
    ]
    colours = themes.current().players
    assert [[n for n in range(8) if shows(line, colours[n])] for line in lines] == [[5], [3], [6]]
    assert [words for _, words in painted_words(lines[2])][:2] == [
        "Cleo",
        "A computer made every choice.",
    ]
    assert lines[1].review_at == 9
    click(lines[1])
    at_the_mistake = [lane.seat for lane in app.screen.findChildren(PlayerWidget)]
    assert [(s.name, s.total) for s in at_the_mistake if s.status == Status.TO_PLAY] == [("Ben", 4)]


def test_a_line_opens_the_review_at_its_own_person_and_not_at_the_worst_of_all(resume):
    app = resume(rules.stop(game((2, 3, 9), "mmm", 4)))
    for line, name in zip(app.area.finale.lines, ["Ann", "Ben"], strict=False):
        app.press("Esc")
        line.setFocus()
        app.press("Return")
        lanes = app.screen.findChildren(PlayerWidget)
        assert [each.seat.name for each in lanes if each.seat.status == Status.TO_PLAY] == [name]


@pytest.mark.parametrize(("button", "title"), [("review", "Review"), ("new_match", "New Match")])
def test_a_button_opens_what_it_names(resume, button, title):
    app = resume(game((12, 9, 9), "mm", 8))
    app.press("M")
    buttons = app.area.finale.tab_order[-4:]
    assert [each.text() for each in buttons] == [
        "Review",
        "Change Players",
        "Play Again",
        "Take Back",
    ]
    assert sorted(buttons, key=lambda each: each.y()) == buttons
    click(getattr(app.area.finale, button))
    assert app.front.windowTitle() == title


def test_play_again_keeps_the_players_their_colours_and_the_length(launch):
    colours = {"Ann": 7, "Ben": 0, "Cleo": 4}
    last = {**recorded(game((12, 9, 9), "mmm", 8), Ben="Expert"), "colours": colours}
    app = launch(records=[last], pace=Pace(0, thinking=10**6, hold=0))
    app.press("Esc")
    click(app.area.finale.rematch)
    assert (app.saved["id"] != last["id"], app.saved["computers"]) == (True, {"Ben": "Expert"})
    seats = {name: (each.seat.colour, each.seat.points) for name, each in app.table.players.items()}
    assert seats == {name: (colour, 8) for name, colour in colours.items()}


def test_a_second_click_on_miss_cannot_land_on_a_line(resume):
    app = resume(game((12, 9, 9), "mm", 8), pace=Pace(0, thinking=0, hold=10**6))
    click(app.controls.miss)
    click(app.area.finale.lines[2])
    assert app.front is app.window


def test_a_move_that_ends_no_match_brings_no_confetti_and_play_again_clears_it(resume):
    app = resume(game((12, 9, 9), "m", 8), pace=Pace(10**5, thinking=0, hold=0))
    area, shown = app.area, []
    for command in Command.MISS, Command.MISS, Command.REMATCH:
        app.controller.do(command)
        parts = area.confetti, area.headline, area.finale, area.controls
        shown.append([each.isVisible() for each in parts])
    assert shown == [[0, 0, 0, 1], [1, 1, 1, 0], [0, 0, 0, 1]]
