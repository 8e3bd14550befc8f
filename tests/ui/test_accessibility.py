import re
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QRadioButton, QTabBar, QWidget

from dicegui.controller import Pace, State
from dicegui.ui.screens.play import stakes
from tests.driver import settle, wait, wait_until
from tests.matches import LoadedDice, game, hands
from tests.tour import screens


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_each_player_has_a_true_name(resume):
    app = resume(game((12, 9, 9), "m6"), computers={"Ann": "Easy"})
    assert [name_of(lane) for lane in app.table.players.values()] == [
        "Ann, Easy computer, 2 points, dice 6 and 6, total 12, Highest",
        "Ben, 2 points, dice 4, 5 and 6, total 15, Bust",
        "Cleo, 2 points, dice 4 and 5, total 9, Playing",
    ]


def test_each_event_is_announced_once(launch):
    app = launch(LoadedDice([hands(11, 4, 9), hands(12, 12, 2)], [5, 4, 6]))
    app.enter_names("Ann", "Ben", "Cleo", "")
    bens_turn = "Ann misses and keeps 11. Ben plays now, with a total of 4. {outlook}"
    for count, (key, expected) in enumerate(
        [
            (
                "X",
                "Game 1. The order is Ann, Ben and Cleo. Ann has 5 and 6, total 11. Ben has 2 and"
                " 2, total 4. Cleo has 4 and 5, total 9. Ann plays now, with a total of 11."
                " {outlook}",
            ),
            ("M", bens_turn),
            ("Ctrl+Z", "Undone. Ann plays now, with a total of 11. {outlook}"),
            ("M", bens_turn),
            ("R", "Ben rolls a 5, total 9."),
            ("M", "Ben misses and keeps 9. Cleo plays now, with a total of 9. {outlook}"),
            (
                "R",
                "Cleo rolls a 4, total 13. Perfect! Cleo wins the game. Cleo goes up to 4 points."
                " {outlook} Press C to continue.",
            ),
            (
                "C",
                "Game 2. The order is Ann, Ben and Cleo. Ann has 6 and 6, total 12. Ben has 6 and"
                " 6, total 12. Cleo has 1 and 1, total 2. Ann plays now, with a total of 12."
                " {outlook}",
            ),
            ("R", "Ann rolls a 6, total 18. Bust! Ben plays now, with a total of 12. {outlook}"),
            ("M", "Ben misses and keeps 12. Cleo plays now, with a total of 2. {outlook}"),
            (
                "M",
                "Cleo misses and keeps 2. Ben wins the game. Ann is bust and drops to 0 points."
                " Ben goes up to 4 points. Ann ran out of points. Ben and Cleo share the win!"
                " Press A to play again.",
            ),
        ]
    ):
        app.press(key)
        outlook = f"{app.controls.detail.text()} {app.controls.stakes.text()}".strip()
        assert app.said[count:] == [expected.format(outlook=outlook)]


def test_one_key_repeats_and_one_reads_the_table(resume):
    app = resume(game((12, 9, 5)))
    app.press("M", "L", "T")
    assert app.said[-3] == app.said[-2]
    assert app.said[-1] == (
        "Game 1. Ann, 2 points, dice 6 and 6, total 12, Highest. Ben, 2 points, dice 4 and 5, "
        "total 9, Playing. Cleo, 2 points, dice 2 and 3, total 5, Next. "
        f"Ben plays now, with a total of 9. {stakes.target(app.record)} {stakes.stakes(app.match)}"
    )


def test_repeat_tells_everything_since_the_persons_move_and_no_remarks(resume):
    app = resume(game((12, 12, 5)), computers={"Ben": "Easy"})
    start = len(app.said)
    app.press("M")
    wait_until(lambda: app.controller.state == State.CHOOSING)
    news = app.said[start:]
    app.press("C", "Ctrl+L", "Ctrl+L", "L")
    assert len(news) > 1
    remarks = ["Not now. Cleo, roll or miss?", "Log shown.", "Log hidden."]
    assert app.said[start:] == [*news, *remarks, " ".join(news)]


def test_a_held_key_is_refused_once(resume):
    app = resume(game((12, 9, 5)))
    for is_repeat in False, True, True:
        press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_C, Qt.NoModifier, "c", is_repeat)
        QApplication.sendEvent(app.table, press)
    assert app.said[1:] == ["Not now. Ann, roll or miss?"]


def test_a_computer_can_wait_for_the_voice(resume):
    app = resume(game((12, 12, 5)), computers={"Ben": "Easy"})
    app.controller.pace = Pace(tumble=0, thinking=0, hold=0, waits_for_voice=True)
    app.press("M")
    wait(0.3)
    app.press("R")
    assert app.said[-1] == "Not now. Ben is playing…"


@pytest.mark.skipif(sys.platform != "linux", reason="only Orca is spoken to by description")
def test_a_description_is_given_back_when_the_focus_leaves(resume):
    app = resume(game((12, 9, 5)))
    hint = app.controls.hint
    hint.setFocus()
    app.press("T")
    wait_until(lambda: not hint.accessibleDescription())
    app.press("Tab")
    wait_until(lambda: hint.accessibleDescription() == "Key H")


def test_tab_meets_the_players_in_playing_order_even_on_macos(resume):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app, met = resume(game((12, 6, 7, 8, 9), "mmmmm")), []
    app.press("C")
    for _ in range(11):
        app.press("Tab")
        met.append(name_of(app.window.focusWidget()).split(",")[0])
    assert met == [
        *app.match["players"],
        "Score Sheet",
        "Score sheet",
        "Roll",
        "Miss",
        "Hint",
        "Table",
    ]


def test_on_every_screen_tab_reaches_every_control_and_each_has_a_name_and_a_ring(qtbot, home):
    for title, screen in screens(home, "dark", (800, 560)):
        controls = {
            widget.focusProxy() or widget
            for widget in screen.findChildren(QWidget)
            if widget.isVisible()
            and widget.isEnabled()
            and widget.window() is screen
            and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and (not isinstance(widget, QRadioButton) or widget.isChecked())  # arrows go on
        }
        screen.activateWindow()
        settle()
        start, looks = QApplication.focusWidget(), {}
        assert start in controls, title
        for _ in range(len(controls) + 4):  # it also stops at each link in a page of Help
            qtbot.keyClick(screen.windowHandle(), Qt.Key.Key_Tab)
            looks[screen.focusWidget()] = screen.focusWidget().grab().toImage()
        assert looks.keys() == controls, title
        for control, with_focus in looks.items():
            assert name_of(control), (title, control)
            if control is not screen.focusWidget():
                assert control.grab().toImage() != with_focus, (title, control)
        texts = [each.text() for each in screen.findChildren(QAbstractButton) if each in controls]
        for bar in screen.findChildren(QTabBar):
            texts += map(bar.tabText, range(bar.count()))
        letters = re.findall(r"&(\w)", " ".join(texts).lower())
        assert len(letters) == len(set(letters)), title


def test_a_second_notice_does_not_repeat_the_first(launch):
    app = launch()
    app.area.notice.add(lambda: "One.")
    app.area.notice.add(lambda: "Two.")
    app.area.notice.add(lambda: "One.")
    assert app.said == ["One.", "Two."]


def test_up_and_down_choose_the_length_of_a_match(launch):
    app = launch()
    app.dialog.quick.setFocus()
    app.press("Down")
    assert app.dialog.long.isChecked()
    app.press("Up")
    assert app.dialog.quick.isChecked()
