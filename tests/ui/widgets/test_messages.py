"""A dialog holds up its own window, and no other."""

import pytest
from PySide6.QtTest import QTest

from dicegui import rules
from dicegui.ui.screens.saving import save_text
from dicegui.ui.widgets import messages
from tests.driver import click, settle, use_the_mouse, wait_until
from tests.matches import game


@pytest.fixture
def app(resume):
    """A match against a computer, with History's Save As dialog minimised."""
    app = resume(game((5, 12, 9)), computers={"Ben": "Easy"})
    app.press("Ctrl+Shift+H")
    app.history = app.screen
    save_text(app.history, "log.txt", print)
    app.dialog.showMinimized()
    return app


def test_people_and_computers_play_on(app):
    use_the_mouse(QTest.mouseClick, app.controls.miss)
    wait_until(lambda: rules.turn(app.match) == "Cleo")


def test_quit_quits(app):
    app.go_to(app.window)
    app.press("Ctrl+Q")
    assert not app.window.isVisible()


def test_its_own_window_waits_and_brings_it_back(app):
    use_the_mouse(QTest.mouseClick, app.history.close_button)
    assert app.history.isVisible()
    app.go_to(app.window)
    app.press("Ctrl+Shift+H")
    assert not app.dialog.isMinimized()
    wait_until(app.dialog.isActiveWindow)


def test_another_language_leaves_no_window_waiting_for_a_dialog_that_has_gone(app):
    app.settings.language = "de"
    settle()
    history = app.window.side.windows["history"]
    use_the_mouse(QTest.mouseClick, history.current.close_button)
    assert (app.dialog, history.isVisible()) == (None, False)


def test_a_message_brings_back_the_window_that_it_belongs_to(open_screen):
    app, screen = open_screen("Ctrl+Shift+H")
    app.press("Esc")
    messages.tell(screen, "That was not saved.")
    assert screen.isVisible()


def test_the_crash_report_stops_the_computers(resume):
    app = resume(game((5, 12, 9)))
    box = messages.message_box(None, "Sorry")
    box.setModal(True)
    box.show()
    assert app.controller.is_paused()
    box.reject()


@pytest.mark.parametrize("keys", [["Ctrl+N"], ["Ctrl+Shift+H", "Tab"]])
def test_quit_quits_from_a_question(resume, keys):
    app = resume(game((5, 12, 9)))
    app.press(*keys)
    if not app.dialog:
        click(app.screen.clear)
    app.press("Ctrl+Q")
    assert not app.window.isVisible()
