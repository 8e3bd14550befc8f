"""What cannot be tried on a real desktop here: events as Qt's source says that macOS sends them."""

import os
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton

from dicegui.ui.platform import keyboard
from dicegui.ui.widgets import messages
from tests.driver import settle, wait_until
from tests.matches import game

Modifier = Qt.KeyboardModifier


@pytest.fixture
def mac(qapp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        mended = keyboard.Keyboard(qapp)
    yield
    mended.deleteLater()
    settle()


def is_taken_from_the_menu_bar(keys):
    key = QKeySequence(keys)[0]
    question = QKeyEvent(QEvent.Type.ShortcutOverride, key.key(), key.keyboardModifiers())
    question.ignore()
    QApplication.sendEvent(QApplication.focusObject(), question)
    return question.isAccepted()


def test_in_the_game_only_plain_keys_are_taken_from_the_native_menu_bar(mac, resume):
    app = resume(game((5, 6, 7)))
    app.go_to(app.window)
    taken = [is_taken_from_the_menu_bar(keys) for keys in ("3", "Num+3", "Ctrl+E")]
    assert taken == [True, True, False]


@pytest.mark.parametrize("in_a_dialog", [False, True])
def test_no_key_in_a_side_window_is_left_to_the_native_menu_bar(mac, resume, in_a_dialog):
    app = resume(game((5, 6, 7)))
    app.press("M", "F1")
    app.go_to(app.screen)
    if in_a_dialog:
        messages.tell(app.front, "?")
        wait_until(app.dialog.isActiveWindow)
    for keys in "Ctrl+Z", "Ctrl+E", "Ctrl+N", "R":
        assert is_taken_from_the_menu_bar(keys)
        app.press(keys)
    assert app.match == game((5, 6, 7), "m")


def test_a_side_windows_own_keys_still_work(mac, resume):
    app = resume(game((5, 6, 7)))
    app.press("F1", "Ctrl+Shift+P")
    assert app.front.part == "practice"


@pytest.mark.parametrize(
    ("place", "text", "shortcut"), [(15, "к", "R"), (46, "ь", "M"), (22, "§", "6")]
)
def test_a_macs_keys_work_by_place_and_once_when_held(
    mac, qtbot, monkeypatch, place, text, shortcut
):
    qtbot.addWidget(mac_window := QMainWindow())
    mac_window.setCentralWidget(QPushButton())
    monkeypatch.setattr(sys, "platform", "darwin")
    triggered = []
    action = mac_window.addAction("", shortcut, lambda: triggered.append(shortcut))
    action.setAutoRepeat(False)
    with qtbot.waitActive(mac_window):
        mac_window.show()
    key = QEvent.Type.KeyPress, ord(text.upper()), Modifier.NoModifier, 0, place, 0, text
    for is_repeat in False, True, True:
        QApplication.sendEvent(mac_window.windowHandle(), QKeyEvent(*key, is_repeat))
    assert triggered == [shortcut]


@pytest.mark.parametrize(
    ("asked", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "fcitx;ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx"}, "wayland;fcitx;ibus"),
        ({"QT_IM_MODULE": "ibus"}, None),
        ({}, None),
    ],
)
def test_ibus_stands_in_for_fcitx_alone(monkeypatch, asked, modules):
    monkeypatch.setattr(os, "environ", asked)
    keyboard.reach_fcitx()
    assert asked.get("QT_IM_MODULES") == modules
