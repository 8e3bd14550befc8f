"""Plays a real window with real input. Run these on a private display and bus:

xvfb-run -a -s "-screen 0 1920x1080x24" dbus-run-session uv run pytest tests/desktop

Set PROGRAM to the path of a built or installed `dicegui` to try that instead of the source.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from dicegui.history.database import Unavailable

del os.environ["FONTCONFIG_FILE"]  # these tests meet the desktop as it is
PROGRAM = [os.environ["PROGRAM"]] if "PROGRAM" in os.environ else [sys.executable, "-m", "dicegui"]


def pytest_xdist_auto_num_workers():
    return 0  # there is one keyboard, so these tests take turns


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        with suppress(Unavailable):  # the game is saving a move
            if result := condition():
                return result
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True)


class Desktop:
    def __init__(self, reader, folder):
        self._reader, self._folder = reader, folder
        self.process = None

    def launch(self, *flags, command=PROGRAM, **environment):
        self.kill()
        environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"} | environment
        del environment["QT_QPA_PLATFORM"]
        self.process = subprocess.Popen([*command, *flags], env=environment, cwd=self._folder)
        until(lambda: any(each["focused"] for each in self.widgets()))

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            until(lambda: not self.widgets())

    def ask(self, button=""):
        print(button, file=self._reader.stdin, flush=True)
        return json.loads(self._reader.stdout.readline())

    def widgets(self):
        return self.ask()

    def buttons(self):
        """The buttons that can be pressed, by name."""
        found = (each for each in self.widgets() if each["role"] == "push button")
        return {each["name"]: each for each in found if each["enabled"]}

    def wait_for(self, *buttons):
        return until(lambda: self.buttons().keys() & buttons).pop()

    def wait_for_window(self, title):
        active = ["xdotool", "getactivewindow", "getwindowname"]
        until(lambda: subprocess.run(active, capture_output=True).stdout.startswith(title.encode()))

    def click(self, button, times=1):
        middle = until(lambda: self.buttons().get(button))["middle"]
        xdotool("mousemove", *middle, "click", "--repeat", times, "--delay", 120, 1)


@pytest.fixture(scope="session")
def window_manager():
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as openbox:
        until(lambda: b"window id" in subprocess.check_output(["xprop", "-root"]))
        yield
        openbox.kill()


@pytest.fixture
def desktop(window_manager, tmp_path):
    command = ["/usr/bin/python3", Path(__file__).with_name("screen_reader.py")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as reader:
        desktop = Desktop(reader, tmp_path)
        desktop.ask()  # it must be ready before the game starts
        yield desktop
        desktop.kill()
