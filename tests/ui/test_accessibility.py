import re
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QRadioButton, QTabBar, QWidget

from dicegui.controller import Pace, State
from tests.driver import settle, wait, wait_until
from tests.matches import EXAMPLES, LoadedDice, game, hands, recorded
from tests.tour import screens


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def test_each_player_has_a_true_name(resume):
    app = resume(game((12, 9, 9), "m6"), computers={"Ann": "Easy"})
    assert [name_of(lane) for lane in app.table.players.values()] == [
        "Ann, Easy computer, 2 points, dice 6 and 6, total 12, to beat",
        "Ben, 2 points, dice 4, 5 and 6, total 15, bust",
        "Cleo, 2 points, dice 4 and 5, total 9, to play",
    ]


def test_each_event_is_announced_once(launch):
    app = launch(LoadedDice([hands(11, 4, 9), hands(12, 12, 2)], [5, 4, 6]))
    app.enter_names("Ann", "Ben", "Cleo", "")
    app.press("H", "M", "Ctrl+Z", "M", "R", "M", "R", "C", "R", "M", "M")
    bust_ends = "A bust ends the match."
    anns_turn = f"Ann to play, on 11. The highest total so far is 11. {bust_ends}"
    bens_turn = f"Ann misses and keeps 11. Ben to play, on 4. The total to beat is 11. {bust_ends}"
    assert app.said == [
        "Game 1. The order is Ann, Ben and Cleo. Ann has 5 and 6, total 11. Ben has 2 and 2, "
        f"total 4. Cleo has 4 and 5, total 9. {anns_turn}",
        "Coach: Miss is better. Your 11 is the highest, and 4 faces in 6 would bust you. "
        "Your chance to win the match is 17% after Roll and 34% after Miss.",
        bens_turn,
        f"Taken back. {anns_turn}",
        bens_turn,
        "Ben throws a 5, total 9.",
        f"Ben misses and keeps 9. Cleo to play, on 9. The total to beat is 11. {bust_ends}",
        "Cleo throws a 4, total 13. Perfect! Cleo wins the game. Cleo goes up to 4 points. "
        "Cleo leads the match with 4 points. One bust from 0 points: Ann and Ben. "
        "Press C to continue.",
        "Game 2. The order is Ann, Ben and Cleo. Ann has 6 and 6, total 12. Ben has 6 and 6, "
        "total 12. Cleo has 1 and 1, total 2. Ann to play, on 12. "
        f"The highest total so far is 12, but Ben can still roll. {bust_ends}",
        "Ann throws a 6, total 18. Bust! Ben to play, on 12. The highest total so far is 12. "
        "This game ends the match.",
        "Ben misses and keeps 12. Cleo to play, on 2. The total to beat is 12. "
        "This game ends the match.",
        "Cleo misses and keeps 2. Ben wins the game. Ann is bust and drops to 0 points. "
        "Ben goes up to 4 points. Ann ran out of points. Ben and Cleo share the match! "
        "Press A for a rematch.",
    ]


def test_one_key_repeats_and_one_reads_the_table(resume):
    app = resume(game((12, 9, 5)))
    app.press("M", "L", "T")
    assert app.said[-3] == app.said[-2]
    assert app.said[-1] == (
        "Game 1. Ann, 2 points, dice 6 and 6, total 12, to beat. Ben, 2 points, dice 4 and 5, "
        "total 9, to play. Cleo, 2 points, dice 2 and 3, total 5, next. "
        "Ben to play, on 9. The total to beat is 12. A bust ends the match."
    )


def test_repeat_tells_everything_since_the_persons_move_and_no_remarks(resume):
    app = resume(game((12, 12, 5)), computers={"Ben": "Easy"})
    start = len(app.said)
    app.press("M")
    wait_until(lambda: app.controller.state == State.CHOOSING)
    news = app.said[start:]
    app.press("C", "Ctrl+L", "Ctrl+L", "L")
    assert len(news) > 1
    remarks = ["Not now. Cleo, roll or miss?", "Log hidden.", "Log shown."]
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
    for _ in range(10):
        app.press("Tab")
        met.append(name_of(app.window.focusWidget()).split(",")[0])
    assert met == [*app.match["players"], "Game log", "Roll", "Miss", "Hint", "Table"]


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
        for _ in controls:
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
    app.area.notice.add_text("One.")
    app.area.notice.add_text("Two.")
    assert app.said == ["One.", "Two."]


def test_up_and_down_choose_the_length_of_a_match(launch):
    app = launch()
    app.press("Alt+Q")
    wait_until(app.dialog.quick.hasFocus)
    app.press("Down")
    assert app.dialog.long.isChecked()
    app.press("Up")
    assert app.dialog.quick.isChecked()


def test_the_reviews_chart_names_its_keys(open_screen):
    _, review = open_screen("V", [recorded(EXAMPLES[0].match())])
    assert name_of(review.chart) == "Chart of the chances. Left and Right step through the moves"
