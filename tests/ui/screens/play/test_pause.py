"""Computers wait whenever the players cannot be watching."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Command, State
from tests.driver import click, wait, wait_until
from tests.matches import game


@pytest.fixture
def app(resume):
    return resume(game((5, 12, 9)), computers={"Ben": "Easy"})


def close_the_menu(app):
    QApplication.activePopupWidget().close()


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda app: app.press("P"), lambda app: app.press("P")),
        (lambda app: app.press("P"), lambda app: click(app.area.pause.button)),
        (lambda app: app.window.showMinimized(), lambda app: app.window.showNormal()),
        (lambda app: app.press("Ctrl+N"), lambda app: app.press("Esc")),
        (lambda app: app.menus.actions()[0].menu().popup(QPoint()), close_the_menu),
        (
            lambda app: app.area.account.log.createStandardContextMenu().popup(QPoint()),
            close_the_menu,
        ),
    ],
    ids=["key", "button", "minimised", "dialog", "menu", "context menu"],
)
def test_a_computer_waits_and_then_goes_on(app, begin, end):
    begin(app)
    app.controller.do(Command.MISS)
    wait_until(lambda: app.controller.state != State.THINKING)
    wait(0.12)
    assert app.saved["match"] == game((5, 12, 9), "m")
    end(app)
    wait_until(lambda: rules.turn(app.match) == "Cleo")
    assert app.area.pause.isHidden()


def test_a_side_window_alone_pauses_nothing(app):
    app.press("F1")
    app.controller.do(Command.MISS)
    wait_until(lambda: rules.turn(app.match) == "Cleo")


def test_a_pause_is_shown_and_spoken_and_outlasts_a_change_of_language(app):
    app.press("P")
    assert app.area.pause.label.text() == app.said[-1]
    assert "paused" in app.said[-1]
    app.settings.language = "de"
    assert (app.area.pause.isVisible(), app.controller.is_paused()) == (True, True)


def test_a_computer_waits_while_the_window_is_not_exposed(app, monkeypatch):
    """That is all that Wayland tells of a minimised window."""
    with monkeypatch.context() as patch:
        patch.setattr(QWindow, "isExposed", lambda window: False)
        app.controller.do(Command.MISS)
        wait_until(lambda: app.controller.state == State.PAUSED, seconds=5)
    wait_until(lambda: rules.turn(app.match) == "Cleo")
