"""A second launch, and the end of the session."""

import os
import subprocess

import pytest

from tests.desktop.conftest import PROGRAM, until, xdotool
from tests.matches import game, recorded
from tests.stored import leave, on_the_table


def active():
    return subprocess.run(["xdotool", "getactivewindow"], capture_output=True, text=True).stdout


def on_the_desktop(**environment):
    return os.environ | {"QT_QPA_PLATFORM": "xcb"} | environment


@pytest.fixture
def window(desktop, home):
    leave(home, [recorded(game((5, 6, 7)))])
    desktop.launch()
    desktop.wait_for_window("Dice Blackjack")
    return active().strip()


@pytest.mark.parametrize("has_dialog", [False, True])
@pytest.mark.parametrize("is_minimised", [False, True])
def test_a_second_launch_brings_the_first_to_the_front(
    desktop, window, tmp_path, is_minimised, has_dialog
):
    if has_dialog:
        xdotool("key", "ctrl+n")
        desktop.wait_for("Keep Playing")
    front = active()
    if is_minimised:
        xdotool("windowminimize", "--sync", window)
    with subprocess.Popen(PROGRAM, env=on_the_desktop(DICEGUI_HOME=str(tmp_path))) as other:
        try:
            desktop.wait_for_window("New Match")
            xdotool("type", "Ann")  # a window in use is the hardest to take the focus from
            second = subprocess.run(PROGRAM, env=on_the_desktop(), capture_output=True, timeout=30)
            assert (second.returncode, second.stdout, second.stderr) == (0, b"", b"")
            until(lambda: active() == front, seconds=10)
            assert "Normal" in subprocess.check_output(
                ["xprop", "-id", window, "WM_STATE"], text=True
            )
        finally:
            other.kill()


def test_the_size_is_remembered_after_sigterm(desktop, window):
    xdotool("windowsize", "--sync", window, 901, 603)
    until(lambda: desktop.widgets())  # it has answered, so it has also heard of its new size
    desktop.process.terminate()
    assert desktop.process.wait(30) == 0
    desktop.launch()
    desktop.wait_for_window("Dice Blackjack")
    assert "901x603" in xdotool("getactivewindow", "getwindowgeometry")


def test_a_first_launch_has_the_name_dialog_in_the_middle_below_the_title(desktop):
    desktop.launch()
    desktop.wait_for_window("New Match")
    lines = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    place = {name: int(value) for name, value in (line.split("=") for line in lines)}
    assert abs(place["X"] + place["WIDTH"] / 2 - 1920 / 2) < 30
    assert place["Y"] + place["HEIGHT"] / 2 > 1080 / 2 + 50


def test_a_minimised_dialog_of_a_side_window_holds_up_nothing(desktop, window, home):
    xdotool("key", "ctrl+shift+s")
    desktop.wait_for_window("History")
    desktop.click("Export Results…")
    desktop.wait_for_window("Save As")
    xdotool("windowminimize", "--sync", active().strip())
    subprocess.run(PROGRAM, env=on_the_desktop(), timeout=30)
    until(lambda: active().strip() == window)
    desktop.click("Miss")
    until(lambda: len(on_the_table(home)["match"]["moves"]) > 1)
    xdotool("key", "ctrl+q")
    assert desktop.process.wait(30) == 0
