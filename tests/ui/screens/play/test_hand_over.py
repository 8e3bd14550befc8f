"""A computer plays a person's seat for a while."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Command, Pace, State
from dicegui.game import stand_ins
from tests.driver import INSTANT, settle, wait_out_double_click, wait_until
from tests.matches import LoadedDice, game, hands, recorded

WAITING = Pace(tumble=0, thinking=10**6, hold=0)


def items(menu):
    return [(action.text(), action.isChecked()) for action in menu.actions()]


def press_in_the_menu(*keys):
    for key in keys:
        QTest.keyClick(QApplication.activePopupWidget(), Qt.Key[f"Key_{key}"])
    settle()


def click_the_name(app, name):
    lane = app.table.players[name]
    wait_out_double_click(lane)
    place = lane.mapTo(app.window, QPoint(60, lane.height() // 2))
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    return QApplication.activePopupWidget()


def test_by_keys_a_computer_of_the_chosen_level_takes_the_seat_and_gives_it_back(resume):
    app = resume(game((12, 8, 9), start_points=4), faces="4", computers={"Cleo": "Easy"})
    app.press("O")
    assert items(QApplication.activePopupWidget()) == [("Ann", False), ("Ben", False)]
    press_in_the_menu("Down", "Down", "Right", "Down", "Down", "Return")
    assert app.saved["stand_ins"] == {"Ben": "Casual"}
    assert app.said[-1] == "A computer now plays for Ben."
    assert app.table.players["Ben"].accessibleName().startswith("Ben, Played by: Casual computer,")
    app.press("M")
    wait_until(lambda: Command.CONTINUE in app.allowed)
    assert app.match == game((12, 8, 9), "m 4m m", 4)  # Easy would have kept the 8
    assert app.saved["stand_in_moves"] == [2, 3]
    app.press("O")
    press_in_the_menu("Down", "Down", "Right", "Return")
    assert (app.saved["stand_ins"], app.saved["stand_in_moves"]) == ({}, [2, 3])
    assert app.said[-1].startswith("Ben is playing again.")


def test_by_mouse_a_click_on_a_name_offers_that_seat_and_a_kill_changes_nothing(resume, launch):
    names = ["A&B", "Ben", "Cleo"]
    app = resume(game((5, 6, 7), names=names), computers={"Cleo": "Easy"}, pace=WAITING)
    assert click_the_name(app, "Cleo") is None
    menu = click_the_name(app, "A&B")
    assert (
        app.table.players["A&B"].rect().contains(app.table.players["A&B"].mapFromGlobal(menu.pos()))
    )
    assert items(menu)[:2] == [("Played by: A&&B", True), ("Played by: Easy computer", False)]
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(menu.actions()[3]).center())
    app = launch(pace=WAITING)
    assert app.controls.heading.text() == "A computer is playing for A&B…"
    assert app.allowed == set()
    menu = click_the_name(app, "A&B")
    assert [is_checked for _, is_checked in items(menu)[:4]] == [False, False, False, True]
    press_in_the_menu("Down", "Return")
    assert Command.ROLL in app.allowed


def test_the_menu_key_on_a_lane_offers_its_seat(resume):
    lane = resume(game((5, 6, 7))).table.players["Ben"]
    middle = lane.rect().center()
    asked = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, middle, lane.mapToGlobal(middle))
    QApplication.sendEvent(lane, asked)
    assert items(QApplication.activePopupWidget()) == [
        ("Played by: Ben", True),
        *((f"Played by: {level} computer", False) for level in ("Easy", "Casual", "Expert")),
        ("", False),
        ("&Rename…", False),
    ]
    press_in_the_menu("Escape")


def test_a_die_in_the_air_stays_the_persons(resume):
    app = resume(game((5, 6, 7)), faces="2", pace=Pace(10**6, 10**6, hold=0))
    app.press("R")
    app.controller.hand_over("Ann", "Easy")
    assert (app.match, app.saved["stand_in_moves"]) == (game((5, 6, 7), "2"), [])
    assert app.controller.state == State.THINKING


def test_there_is_no_seat_to_hand_over_after_the_match_and_the_next_is_the_persons(launch):
    app = launch(records=[{**recorded(game((12, 9, 9), "m6m")), "stand_ins": {"Ben": "Easy"}}])
    app.press("Esc", "O")
    assert QApplication.activePopupWidget() is None
    assert not app.menus.hand_over.isEnabled()
    app.press("A")
    assert (app.saved["stand_ins"], app.menus.hand_over.isEnabled()) == ({}, True)


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize(("total", "moves", "left"), [(5, "m 4m", "m 4m"), (9, "mm", "")])
def test_take_back_passes_a_stand_ins_miss_but_never_its_die(launch, real_dice, total, moves, left):
    app = launch(LoadedDice([], [4]), [recorded(game((12, total, 9), "m"), real_dice=real_dice)])
    app.controller.hand_over("Ben", "Easy")
    wait_until(lambda: rules.turn(app.match) == "Cleo")
    assert app.match == game((12, total, 9), moves)
    app.controller.hand_over("Ben", None)
    app = launch()
    app.press("Ctrl+Z")
    assert app.match == game((12, total, 9), left)
    assert app.record["stand_in_moves"] == ([2, 3] if left else [])


def test_with_real_dice_the_program_deals_to_a_stand_in_and_that_cannot_be_taken_back(launch):
    between = recorded(game((12, 9, 9), "mmm"), real_dice=True)
    app = launch(LoadedDice([hands(2, 2, 2)], [6, 5]), [between], pace=INSTANT)
    app.controller.hand_over("Ben", "Easy")
    app.press("C", "1", "2")
    wait_until(lambda: Command.TYPE_DIE in app.allowed)
    assert "Played by: Easy computer" in app.table.players["Ben"].accessibleName()
    app.press("3", "4")
    app.controller.hand_over("Ben", None)
    app = launch()
    app.press(*["Ctrl+Z"] * 6)
    assert app.record["opening"] == {"Ann": [], "Ben": [6, 5], "Cleo": []}


def test_two_seats_are_handed_over_and_given_back_one_by_one():
    record = stand_ins.handed_over(recorded(game((5, 6, 7)), Ann="Casual"), "Ben", "Easy")
    record = stand_ins.handed_over(record, "Cleo", "Expert")
    assert stand_ins.played_by_computer(record) == {
        "Ann": "Casual",
        "Ben": "Easy",
        "Cleo": "Expert",
    }
    assert stand_ins.handed_over(record, "Ben", None)["stand_ins"] == {"Cleo": "Expert"}
