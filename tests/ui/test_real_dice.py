"""Matches in which the people roll real dice."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.controller import PACES, Command
from tests.driver import click, settle, use_the_mouse, wait_until
from tests.matches import LoadedDice, game, hands, recorded


@pytest.fixture
def app(launch):
    """Ann, a computer and Ben, in that order. Only the computer's 6 and 6 are used."""
    app = launch(LoadedDice([hands(2, 12, 2, names=["Ann", "Pascal", "Ben"])] * 2))
    assert not app.dialog.real_dice.isChecked()
    app.enter_names("Ann", "Ben")
    click(app.dialog.add_computer["Easy"])
    app.dialog.real_dice.click()
    app.press("Return")
    return app


def faces(app):
    return {name: [die.face for die in each.dice()] for name, each in app.table.players.items()}


def test_it_asks_for_each_persons_opening_dice_and_then_a_face_is_the_roll(app):
    assert faces(app) == {"Ann": [], "Pascal": [6, 6], "Ben": []}
    assert app.said[-1].endswith("Pascal has 6 and 6, total 12. Ann, what is your first die?")
    app.press("3", "7", "0", "R", "M", "H", "C")
    assert app.controls.heading.text() == "Ann, what is your second die?"
    click(app.controls.dice[3])
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_5, Qt.KeyboardModifier.KeypadModifier)
    app.press("2", "R", "4")
    assert faces(app) == {"Ann": [3, 3, 4], "Pascal": [6, 6], "Ben": [5, 2]}
    assert app.log[-2:] == ["Ann, roll or miss? (r/m)? r", "Ann, dice: (3, 3, 4), total 10"]


def test_equal_faces_can_be_typed_in_a_row_but_a_double_click_gives_one(app):
    app.controller.pace = PACES["normal"]
    use_the_mouse(QTest.mouseDClick, app.controls.dice[4])
    assert faces(app)["Ann"] == [4]
    app.press("4", "2", "2")
    wait_until(lambda: Command.MISS in app.allowed)
    app.press("1", "1")
    assert faces(app) == {"Ann": [4, 4, 1, 1], "Pascal": [6, 6], "Ben": [2, 2]}


def test_a_half_typed_deal_is_saved_and_resumed(app, launch):
    app.press("3", "4", "5")
    app = launch()
    assert faces(app) == {"Ann": [3, 4], "Pascal": [6, 6], "Ben": [5]}
    assert app.controls.heading.text() == "Ben, what is your second die?"


def test_take_back_undoes_each_typed_die_from_the_end_of_the_match_to_the_draw(app):
    seen = []
    for key in "65661m6":  # Ann keeps 12; so does the computer; Ben goes bust on his last points
        wait_until(lambda: Command.TYPE_DIE in app.allowed)
        seen.append(faces(app))
        app.press(key)
    assert rules.phase(app.match) == "over"
    app.press("P")
    for earlier in reversed(seen):
        app.press("Ctrl+Z")
        assert (faces(app), app.saved) == (earlier, app.record)
    assert Command.TAKE_BACK not in app.allowed
    assert app.area.headline.isHidden()


def test_take_back_never_undoes_a_computers_die(launch):
    app = launch(records=[recorded(game((12, 5, 9), "m 3m"), real_dice=True, Ben="Easy")])
    assert app.allowed == {Command.TYPE_DIE, Command.MISS, Command.HINT}


def test_rematch_keeps_real_dice_and_the_programs_dice_take_no_faces(launch, resume):
    app = launch(records=[recorded(game((12, 9, 9), "m6m"), real_dice=True)])
    app.press("Esc", "A")
    assert (app.allowed, app.saved["real_dice"]) == ({Command.TYPE_DIE}, True)
    app = resume(game((5, 6, 7)))
    app.press("3")
    assert app.match == game((5, 6, 7))


def test_the_name_dialog_remembers_real_dice(launch):
    app = launch(records=[recorded(game((12, 9, 9), "m6m"), real_dice=True)])
    assert app.dialog.real_dice.isChecked()


def test_the_dice_to_click_run_from_1_on_the_left_in_a_right_to_left_language(app):
    app.area.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    settle()
    dice = app.controls.dice
    assert sorted(dice, key=lambda face: dice[face].x()) == [1, 2, 3, 4, 5, 6]
