"""What cannot be tried on a real desktop here: events as Qt's source says that macOS sends them."""

import os
import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton

from dicegui.ui.platform import keyboard

Modifier = Qt.KeyboardModifier


@pytest.fixture
def mac_window(qtbot, monkeypatch):
    window = QMainWindow()
    qtbot.addWidget(window)
    window.setCentralWidget(QPushButton())
    monkeypatch.setattr(sys, "platform", "darwin")
    return window


@pytest.mark.parametrize(
    ("modifier", "is_taken"),
    [
        (Modifier.NoModifier, True),
        (Modifier.KeypadModifier, True),
        (Modifier.ControlModifier, False),
    ],
)
def test_plain_keys_are_taken_from_the_native_menu_bar(mac_window, modifier, is_taken):
    keyboard.NativeMenuGuard(mac_window)
    question = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_3, modifier)
    question.ignore()
    QApplication.sendEvent(mac_window.centralWidget(), question)
    assert question.isAccepted() == is_taken


@pytest.mark.parametrize(
    ("place", "text", "shortcut"), [(15, "к", "R"), (46, "ь", "M"), (22, "§", "6")]
)
def test_a_macs_keys_work_by_place_and_once_when_held(
    qapp, qtbot, mac_window, place, text, shortcut
):
    mended = keyboard.Keyboard(qapp)
    keyboard.NativeMenuGuard(mac_window)
    triggered = []
    action = mac_window.addAction("", shortcut, lambda: triggered.append(shortcut))
    action.setAutoRepeat(False)
    with qtbot.waitActive(mac_window):
        mac_window.show()
    key = QEvent.Type.KeyPress, ord(text.upper()), Modifier.NoModifier, 0, place, 0, text
    for is_repeat in False, True, True:
        QApplication.sendEvent(mac_window.windowHandle(), QKeyEvent(*key, is_repeat))
    mended.deleteLater()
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
