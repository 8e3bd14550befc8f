"""How much memory stays behind when a screen is opened and closed many times."""

import re
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dicegui.game.dice import Dice
from tests.driver import Driver
from tests.matches import random_match, recorded

KEYS = "Ctrl+N V Ctrl+Shift+H Ctrl+Shift+S Ctrl+Shift+W Ctrl+Shift+P Ctrl+Shift+L F1"


def resident_megabytes():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def openings(folder):
    QApplication.instance() or QApplication([])
    game = Driver(folder, Dice(1), [recorded(random_match(seed)) for seed in range(20)])
    game.press("Esc")
    for key in KEYS.split():
        game.press(*[key, "Esc"] * 5)  # the first openings load the screen's code
        before = resident_megabytes()
        game.press(*[key, "Esc"] * 300)
        print(f"{key}: {resident_megabytes() - before:+.1f} MB after 300 openings", flush=True)
    game.quit()
