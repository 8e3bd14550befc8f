"""The second half of a double click does nothing in a window that the first has uncovered."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.driver import shown, use_the_mouse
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
    use_the_mouse(QTest.mouseClick, app.area.title.new_match)
    use_the_mouse(QTest.mouseClick, app.dialog.add_computer["Easy"], at_once=True)
    assert seated(app.dialog) == []


WINDOWS = [("Ctrl+Shift+H", "Close"), ("Ctrl+N", "Keep Playing")]


def opened(app, key, text):
    """Return a button of the window that a key opens."""
    app.press(key)
    QApplication.setDoubleClickInterval(SLOW)
    return next(each for each in shown(app.front, QPushButton) if each.text() == text)


@pytest.mark.parametrize(("key", "text"), WINDOWS)
def test_in_the_game_under_a_window_that_it_closes(resume, key, text):
    app = resume(game((5, 6, 7)))
    use_the_mouse(QTest.mouseClick, opened(app, key, text))
    use_the_mouse(QTest.mouseClick, app.controls.miss, at_once=True)
    assert (app.front, app.match) == (app.window, game((5, 6, 7)))


@pytest.mark.parametrize("closing_key", ["Esc", "Space"])
@pytest.mark.parametrize(("key", "text"), WINDOWS)
def test_a_click_counts_at_once_after_a_key_has_closed_a_window(resume, key, text, closing_key):
    app = resume(game((5, 6, 7)))
    opened(app, key, text).setFocus()
    app.press(closing_key)
    use_the_mouse(QTest.mouseClick, app.controls.miss, at_once=True)
    assert app.match == game((5, 6, 7), "m")
