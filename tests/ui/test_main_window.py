"""Whole games through the real dialog, buttons and keys."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from dicegui import narration, rules
from dicegui.controller import PACES, Command, Pace
from dicegui.ui.text import players
from tests.driver import click, use_the_mouse, wait, wait_until
from tests.matches import AWKWARD_NAMES, EXAMPLES, game, hands, play


def states(app):
    return [players.status(lane.seat) for lane in app.table.players.values()]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_replay_line_for_line(launch, example):
    app = launch(example.dice())
    for name in example.names:
        QTest.keyClicks(app.dialog.entry, name)
        app.press("Return")
    app.press("Return")
    controls = app.controls
    for answer in example.answers:
        click(
            {"r": controls.roll, "m": controls.miss, "y": controls.go_on, "n": controls.end_match}[
                answer
            ]
        )
    assert app.log == example.lines
    assert list(app.table.players) == list(app.match["players"])


@pytest.mark.parametrize(
    ("moves", "enabled"),
    [
        ("", {"Roll", "Miss", "Hint"}),
        ("mmm", {"Continue", "End match"}),
        ("mm6", {"Rematch", "Review", "New match"}),
    ],
)
def test_buttons_are_enabled_only_when_legal(resume, moves, enabled):
    app = resume(game((12, 9, 9), moves))
    app.press("Esc")
    buttons = app.area.findChildren(QPushButton)
    assert {each.text() for each in buttons if each.isEnabled() and each.isVisible()} == enabled


def test_the_table_shows_each_state_in_words(resume):
    app = resume(game((12, 9, 5, 6, 7), "m6"))
    assert states(app) == ["To beat", "Bust!", "To play", "Next", ""]
    assert app.controls.heading.text() == "Cleo, roll or miss?"
    assert app.controls.detail.text() == "The total to beat is 12."


def test_the_keys_work_wherever_the_focus_is(resume):
    app = resume(game((2, 9, 9)), faces="1" * 10)
    for count in range(1, 9):
        app.window.setFocus() if count == 1 else app.press(*["Tab"] * count)
        app.press("R")
        assert rules.total(app.match["players"]["Ann"]) == 2 + count
        app.table.setFocus()


def test_the_log_is_named_read_only_and_keeps_a_selection(resume):
    app = resume(game((5, 9, 9)))
    app.area.log.setFocus()
    app.press("Ctrl+Home", "Shift+End", "X", "Delete", "M")
    assert app.area.log.accessibleName() == "Game log"
    assert app.area.log.textCursor().selectedText() == "3 Players playing"
    assert app.log == narration.transcript(app.match)


@pytest.mark.parametrize("button", ["roll", "miss"])
def test_a_double_click_is_one_move_even_with_no_hold(resume, button):
    app = resume(game((2, 9, 9)))
    use_the_mouse(QTest.mouseDClick, getattr(app.controls, button))
    assert len(app.saved["match"]["moves"]) == 2


@pytest.mark.parametrize(("moves", "keys"), [("", "MMRC"), ("mm", "MCCA")])
def test_presses_during_the_hold_are_dropped_and_never_queued(resume, moves, keys):
    app = resume(game((12, 9, 9), moves), pace=Pace(tumble=0, thinking=0, hold=1500))
    app.press(*keys)
    wait_until(lambda: app.allowed - {Command.TAKE_BACK})
    assert app.match == game((12, 9, 9), moves + "m")


@pytest.mark.parametrize("button", ["miss", "hint"])
@pytest.mark.parametrize("had_focus", ["table", "roll", "miss"])
def test_space_enter_and_esc_after_a_click_make_no_move(resume, button, had_focus):
    app = resume(game((5, 9, 9)))
    getattr(app.controls, had_focus, app.table).setFocus()
    click(getattr(app.controls, button))
    before = app.match
    app.press("Space", "Return", "Enter", "Esc")
    assert app.match is before


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_focused_button_is_pressed_once_and_then_the_focus_rests(resume, key):
    app = resume(game((2, 9, 9)), faces="11")
    app.controls.roll.setFocus()
    app.press(key, key)
    assert (app.match, app.window.focusWidget()) == (game((2, 9, 9), "1"), app.table)


ALL_ON_8 = game((12, 12, 2), "mmm", start_points=6)
ONE_ON_8 = play(rules.deal(game((12, 2, 12), "mm6", 4), hands(12, 2, 2)), "mmm")


@pytest.mark.parametrize(
    ("match", "heading", "detail"),
    [
        (
            game((12, 12, 12), "666"),
            "Ann, Ben and Cleo share the match!",
            "Ann, Ben and Cleo ran out of points.",
        ),
        (
            play(rules.deal(ALL_ON_8, hands(12, 12, 2)), "mmm"),
            "Ann and Ben share the match!",
            "Ann and Ben reached 10 points.",
        ),
        (
            play(rules.deal(ONE_ON_8, hands(12, 2, 12)), "mm6"),
            "Ann wins the match!",
            "Cleo ran out of points. Ann reached 10 points.",
        ),
        (
            rules.stop(game((12, 2, 2), "mmm")),
            "Ann wins the match!",
            "The players ended the match after 1 game.",
        ),
    ],
)
def test_shared_wins_are_shared_and_every_reason_is_given(resume, match, heading, detail):
    app = resume(match)
    assert app.area.headline.isVisible()
    assert app.area.headline.accessibleName() == f"{heading} {detail}"


def test_rematch_is_one_key_and_the_tally_goes_on(resume):
    app = resume(game((12, 9, 9), "mm", start_points=8))
    app.press("M")
    assert app.area.finale.standings.accessibleName() == (
        "Standings. Place 1: Ann, 10 points, 1 win. "
        "Place 2: Ben, 8 points, 0 wins. Place 2: Cleo, 8 points, 0 wins."
    )
    app.press("A")
    seats = {
        name: (each.seat.points, each.seat.matches_won) for name, each in app.table.players.items()
    }
    assert seats == {"Ann": (8, 1), "Ben": (8, 0), "Cleo": (8, 0)}


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_is_shown_literally_and_the_layout_holds(launch, name):
    app = launch()
    app.window.resize(800, 560)
    app.enter_names(name, name)
    assert app.dialog.message.text().startswith(f"{name} is already")
    app.enter_names("B", "C", "")
    while rules.turn(app.match) != name:
        app.press("M")
    heading = QAccessible.queryAccessibleInterface(app.controls.heading)
    assert heading.text(QAccessible.Text.Name) == f"{name}, roll or miss?"
    assert app.table.players[name].accessibleName().startswith(f"{name}, 2 points")
    assert app.log == narration.transcript(app.match)
    for label in app.window.findChildren(QLabel):
        assert name not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    assert app.window.size().toTuple() == (800, 560)


def test_new_match_asks_first_and_cancelling_leaves_the_match_as_it_was(resume):
    app = resume(game((5, 9, 9), "3"))
    before = app.record
    app.press("Ctrl+N", "Return")  # which means no
    assert app.dialog is None
    app.press("Ctrl+N")
    app.answer("Abandon Match")
    app.press("Esc")
    assert (app.dialog, app.record, app.saved) == (None, before, before)
    app.press("M")
    assert rules.turn(app.match) == "Ben"


def test_a_new_match_while_a_die_tumbles_gets_no_stale_move(resume):
    app = resume(game((5, 9, 9)), pace=Pace(tumble=700, thinking=0, hold=0))
    app.press("R", "Ctrl+N")
    app.answer("Abandon Match")
    app.press("Return")
    wait_until(lambda: Command.ROLL in app.allowed)
    wait(0.8)
    assert [move["kind"] for move in app.match["moves"]] == ["deal"]
    assert [len(lane.dice()) for lane in app.table.players.values()] == [2, 2, 2]


def test_computers_pause_under_a_dialog_and_go_on_after_it(resume):
    app = resume(game((5, 2, 9)), computers={"Ben": "Expert"}, pace=Pace(0, thinking=400, hold=0))
    app.press("M", "F1")
    wait(0.7)
    assert app.saved["match"] == game((5, 2, 9), "m")
    app.press("Esc")
    wait_until(lambda: rules.turn(app.match) == "Cleo")


def test_a_computer_that_was_about_to_move_does_not_move_in_the_new_match(resume):
    app = resume(game((5, 2, 9)), computers={"Ben": "Expert"}, pace=Pace(0, thinking=400, hold=0))
    app.press("M", "Ctrl+N")
    app.answer("Abandon Match")
    app.dialog.rows[1].kind.setCurrentText("Person")
    app.press("Return")
    wait(0.7)
    assert len(app.match["moves"]) == 1


@pytest.mark.parametrize("speed", PACES)
def test_the_speed_setting_paces_both_table_and_computers(launch, speed):
    app = launch(pace=None, speed=speed)
    assert (app.controller.pace, app.table.beat) == (PACES[speed], PACES[speed].tumble)


def test_the_winner_of_the_last_game_is_not_taken_for_the_winner_of_the_match(resume):
    app = resume(rules.stop(play(rules.deal(ONE_ON_8, hands(2, 12, 2)), "mmm")))
    assert states(app) == ["Won match", "Won game", "Behind"]
    assert app.table.players["Ann"].accessibleName().endswith("won match")


def test_coach_always_on_advises_at_once_and_is_cleared_when_it_goes_off(resume):
    app = resume(game((5, 6, 7)))
    app.press("Ctrl+Shift+C")
    assert app.controls.detail.text().startswith("Coach:")
    app.press("Ctrl+Shift+C")
    assert not app.controls.detail.text().startswith("Coach:")


def test_the_menu_follows_a_full_screen_that_the_desktop_asked_for(resume):
    app = resume(game((5, 6, 7)))
    app.window.showFullScreen()
    assert app.menus.full_screen.isChecked()


def test_a_key_that_the_system_repeats_makes_no_move(resume):
    app = resume(game((5, 6, 7)))
    app.press("X")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_M, Qt.KeyboardModifier(0), "m", True)
    QApplication.sendEvent(app.window.windowHandle(), held)
    assert app.match == game((5, 6, 7))


def test_a_button_that_is_disabled_passes_its_focus_to_the_table(resume):
    app = resume(game((5, 6, 7)), pace=Pace(tumble=10**6, thinking=0))
    app.controls.roll.setFocus()
    app.press("R")
    assert app.window.focusWidget() is app.table
