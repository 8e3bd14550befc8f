"""The second half of a double click does nothing in a window that the first has uncovered."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver import click, use_the_mouse
from tests.matches import game
from tests.ui.screens.test_new_match import seated

SLOW = 60_000  # milliseconds for a double click, so that a slow machine is still in time


@pytest.fixture(autouse=True)
def no_double_clicks_at_first(qapp):
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(0)
    yield
    QApplication.setDoubleClickInterval(usual)


def test_in_a_dialog_that_it_opens(launch):
    app = launch()
    app.press("Esc")
    QApplication.setDoubleClickInterval(SLOW)
    click(app.area.title.new_match)
    use_the_mouse(QTest.mouseClick, app.dialog.add_computer["Easy"], at_once=True)
    assert seated(app.dialog) == []


@pytest.mark.parametrize(
    ("key", "button", "moves"),
    [("X", None, "m"), ("Ctrl+Shift+H", "Close", ""), ("Ctrl+N", "Keep Playing", "")],
)
def test_in_the_game_under_a_window_that_it_closes(resume, key, button, moves):
    app = resume(game((5, 6, 7)))
    app.press(key)
    QApplication.setDoubleClickInterval(SLOW)
    if button:
        app.answer(button)
    use_the_mouse(QTest.mouseClick, app.controls.miss, at_once=True)
    assert app.match == game((5, 6, 7), moves)
