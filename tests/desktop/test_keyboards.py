"""Other layouts, held keys and an input method. Keys are pressed by their place, as X11 codes."""

import os
import subprocess
import sys
import time

import pytest

from tests.desktop.conftest import until, xdotool
from tests.matches import game, recorded
from tests.stored import leave, on_the_table

ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm"}
PLACES = {key: code for first, row in ROWS.items() for code, key in enumerate(row, first)}
PLACES |= {"ctrl": 37, "shift": 50, "alt": 64, "NumLock": 77, "Keypad3": 89}

# A bare window, which writes down each action that a key triggers.
KEYS_WINDOW = """
from functools import partial
from PySide6.QtWidgets import QApplication, QMainWindow, QPushButton
from dicegui.ui.platform.keyboard import Keyboard

app = QApplication()
Keyboard(app)
window = QMainWindow(windowTitle="Keys")
window.setCentralWidget(QPushButton())
log = open("actions", "w", buffering=1)
for key in *"123456", "Alt+R", "Alt+Ф", "Alt+A", "Ctrl+Q", "Ctrl+Shift+W", "Ctrl+Shift+H":
    action = window.addAction(key, key)
    action.setAutoRepeat(False)
    action.triggered.connect(partial(log.write, f"{key}\\n"))
window.show()
app.exec()
"""


def press(*chords, delay=80):
    """Press what a US keyboard calls `chords`, whatever the layout makes of them."""
    codes = ["+".join(str(PLACES.get(key, key)) for key in chord.split("+")) for chord in chords]
    xdotool("key", "--delay", delay, *codes)


def hold(key):
    xdotool("keydown", PLACES[key], "sleep", 2, "keyup", PLACES[key])


def moves(home):
    return on_the_table(home)["match"]["moves"]


def names(home):
    return until(lambda: on_the_table(home))["match"]["names"]


@pytest.fixture
def layout(window_manager):
    def choose(*name):
        press("shift")  # xdotool's keyboard takes a layout only once it has been used
        subprocess.run(["setxkbmap", *name], check=True)

    yield choose
    choose("us", "-variant", "")


@pytest.fixture(params=["with a screen reader", "without"])
def actions(request, desktop, tmp_path):
    """Open the window of keys, and return a function that tells what they have triggered."""
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    if request.param == "without":
        del environment["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"]
        environment["DBUS_SESSION_BUS_ADDRESS"] = environment["AT_SPI_BUS_ADDRESS"] = "disabled:"

    def triggered():
        time.sleep(0.5)  # for one too many to arrive
        return (tmp_path / "actions").read_text(encoding="utf-8").split()

    command = [sys.executable, "-c", KEYS_WINDOW]
    with subprocess.Popen(command, env=environment, cwd=tmp_path) as window:
        desktop.wait_for_window("Keys")
        yield triggered
        window.kill()


@pytest.mark.parametrize(
    ("name", "roll", "miss", "neither"),
    [("ru", "r", "m", "j"), ("fr", "r", ";", "m"), ("us(dvorak)", "o", "m", "r")],
)
def test_latin_layouts_go_by_letter_and_others_by_place(
    desktop, layout, home, name, roll, miss, neither
):
    layout(name)
    leave(home, [recorded(game((2, 2, 2)))])
    desktop.launch()
    desktop.wait_for("Roll")
    press(neither)
    hold(roll)
    desktop.wait_for("Roll")
    press(miss)
    until(lambda: "face" not in moves(home)[-1])
    assert ["face" in move for move in moves(home)[1:]] == [True, False]


def test_russian_alone_types_russian_names_and_has_its_ctrl_keys(desktop, layout, home):
    layout("ru")
    desktop.launch()
    desktop.wait_for_window("New Match")
    press("shift+z", "y", "ctrl+a", "ctrl+c", "Return")
    press("ctrl+v", "f", "Return")
    press("r", "ctrl+a", "shift+f", "y", "y", "f", "Return", "Return")
    assert names(home) == ["Ян", "Яна", "Анна"]
    desktop.wait_for("Roll")
    press("ctrl+shift+h")
    desktop.wait_for_window("History")


def test_azerty_types_its_own_top_row_into_a_name(desktop, layout, home):
    layout("fr")
    desktop.launch()
    desktop.wait_for_window("New Match")
    press("shift+w", "o", "2", "Return", "shift+q", "Return", "shift+b", "Return", "Return")
    assert names(home) == ["Zoé", "A", "B"]


def test_azerty_has_digits_on_its_top_row_and_keypad(layout, actions):
    layout("fr")
    press(*"123456", "shift+2", "NumLock", "Keypad3", "NumLock")
    assert actions() == [*"12345623"]


def test_a_double_tap_is_two_presses_and_a_held_key_is_one(layout, actions):
    for name in "us", "fr":
        layout(name)
        press("3", "3", delay=12)
        press("4", "4", delay=300)
        hold("5")
    assert actions() == [*"33445" * 2]


def test_a_mnemonic_in_the_layouts_own_alphabet_comes_first(layout, actions):
    layout("ru")
    press("alt+r", "alt+a")
    assert actions() == ["Alt+R", "Alt+Ф"]


def test_ctrl_keys_work_where_a_layout_has_signs_in_place_of_letters(layout, actions):
    for name in "gr", "il", "th":
        layout(name)
        press("ctrl+q", "ctrl+shift+w", "ctrl+shift+h")
    layout("us(dvorak)")  # which has signs there too, but its own Q and W elsewhere
    press("ctrl+q", "ctrl+shift+w")
    assert actions() == ["Ctrl+Q", "Ctrl+Shift+W", "Ctrl+Shift+H"] * 3


def test_a_korean_name_arrives_through_fcitx5(desktop, home, tmp_path):
    (tmp_path / "fcitx5").mkdir()
    (tmp_path / "fcitx5" / "profile").write_text(
        "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n"
        "[Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n"
        "[GroupOrder]\n0=Default\n"
    )
    own_folders = os.environ | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with subprocess.Popen(["fcitx5"], env=own_folders, stderr=subprocess.DEVNULL) as fcitx:
        try:
            bus = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
            bus += ["org.freedesktop.DBus.ListNames"]
            until(lambda: b"portal.IBus" in subprocess.check_output(bus))
            desktop.launch(QT_IM_MODULE="fcitx")
            desktop.wait_for_window("New Match")
            press("a", "Return", "b", "Return", "ctrl+space", *"alstn", "Return", "Return")
            assert names(home) == ["a", "b", "민수"]
        finally:
            fcitx.kill()
