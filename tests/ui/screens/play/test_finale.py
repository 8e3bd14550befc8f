import pytest
from PySide6.QtCore import QAbstractAnimation, QRect
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.controller import Command, Pace
from dicegui.ui.screens.play.finale import Headline
from dicegui.ui.style import themes
from tests.driver import click, shows, use_the_mouse, wait_until
from tests.matches import game, hands, play, recorded
from tests.strokes import lettering, painted_words, strokes


@pytest.mark.parametrize("how", ["key", "click"])
def test_any_key_or_click_skips_the_motion(resume, how):
    app = resume(game((12, 9, 9), "mm", 8), pace=Pace(10**5, thinking=0, hold=0))
    app.controller.do(Command.MISS)
    motions = app.area.headline.entrance, app.area.confetti.fall
    assert {each.state() for each in motions} == {QAbstractAnimation.State.Running}
    app.press("X") if how == "key" else use_the_mouse(QTest.mouseClick, app.area.headline)
    assert [each.progress for each in motions] == [1, 1]
    assert app.area.confetti.isHidden()
    assert app.area.result.standings.isVisible()


def test_the_last_dice_stay_in_view_for_a_moment_and_the_focus_moves_only_once(resume):
    app = resume(game((12, 9, 9), "mm", 8), pace=Pace(100, thinking=0, hold=0))
    standings = app.area.result.standings
    app.controller.do(Command.MISS)
    assert (app.table.isVisible(), standings.isVisible()) == (True, False)
    assert app.window.focusWidget() is app.area.result
    wait_until(standings.isVisible)
    assert (app.table.isVisible(), app.window.focusWidget()) == (False, app.area.result)


def test_the_players_stand_in_order_of_points_whoever_won_the_last_game(launch):
    first = play(rules.deal(game((9, 9, 12), "m6m", 4), hands(9, 9, 12)), "mmm")
    record = recorded(play(rules.deal(first, hands(12, 9, 9)), "m66"), Ben="Easy")
    record["colours"] = {"Ann": 5, "Ben": 3, "Cleo": 6}
    app = launch(records=[record])
    lanes = [lane for lane in app.area.result.standings.lanes if lane.isVisible()]
    assert [lane.accessibleName() for lane in lanes] == [
        "Ann, 6 points, Match won",
        "Cleo, 6 points, Match won",
        "Ben, Easy computer, 0 points",
    ]
    assert sorted(lanes, key=lambda lane: lane.y()) == lanes
    largest = [max(lettering(lane), key=lambda each: each.pixels).words for lane in lanes]
    assert largest == ["6", "6", "0"]
    coins = [[s.ink for s in strokes(lane).of("fill") if s.ink in range(8)] for lane in lanes]
    assert coins == [[5] * 6, [6] * 6, []]
    assert [shows(lane, themes.current().accent) for lane in lanes] == [True, True, False]
    assert app.area.headline.accessibleName().endswith("Ben ran out of points.")
    assert app.area.result.account.sheet.isVisible()
    assert app.area.finale.evening.isVisible()


@pytest.mark.parametrize(("totals", "falls"), [((12, 9, 9), False), ((12, 9, 12), True)])
def test_a_win_by_computers_alone_gets_no_confetti(resume, totals, falls):
    app = resume(game(totals, "mm", 8), computers={"Ann": "Easy"}, pace=Pace(10**5, 0, hold=0))
    app.controller.do(Command.MISS)
    assert (app.area.headline.isVisible(), app.area.confetti.isVisible()) == (True, falls)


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


@pytest.mark.parametrize(("button", "title"), [("review", "Review"), ("new_match", "New Match")])
def test_a_button_opens_what_it_names(resume, button, title):
    app = resume(game((12, 9, 9), "mm", 8))
    app.press("M")
    buttons = app.area.finale.tab_order[-4:]
    assert [each.text() for each in buttons] == [
        "Review",
        "Undo",
        "Change Players",
        "Play Again",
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


def test_a_move_that_ends_no_match_brings_no_confetti_and_play_again_clears_it(resume):
    app = resume(game((12, 9, 9), "m", 8), pace=Pace(10**5, thinking=0, hold=0))
    area, shown = app.area, []
    for command in Command.MISS, Command.MISS, Command.REMATCH:
        app.controller.do(command)
        parts = area.confetti, area.headline, area.finale, area.controls
        shown.append([each.isVisible() for each in parts])
    assert shown == [[0, 0, 0, 1], [1, 1, 1, 0], [0, 0, 0, 1]]
