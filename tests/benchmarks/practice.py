"""How soon Practice shows its verdict and its next question, and what reopening it costs."""

import gc
import re
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from PySide6.QtWidgets import QApplication

from dicegui.game.dice import Dice
from dicegui.strategy.practice import QUESTIONS
from tests.driver import Driver, settle, wait, wait_until
from tests.matches import random_match, recorded


def practice(folder, rounds=20, openings=300):
    app = QApplication.instance() or QApplication([])
    driver = Driver(folder, Dice(1), [recorded(random_match(seed)) for seed in range(50)])
    driver.press("Esc", "Ctrl+Shift+P")
    screen, window = driver.screen, driver.front

    def milliseconds(button, until):
        start = time.perf_counter()
        button.click()
        wait_until(until.isEnabled)
        app.processEvents()  # which paints
        return (time.perf_counter() - start) * 1000

    for size in window.size().toTuple(), (1920, 1080):
        window.resize(*size)
        wait(0.3)
        times = defaultdict(list)
        for number in range(1, rounds * QUESTIONS + 1):
            times["the verdict"].append(milliseconds(screen.roll, until=screen.next))
            is_last = number % QUESTIONS == 0
            wait(0.5 if is_last else 0.05)  # nobody reads their score in less
            step = "a new round" if is_last else "the next question"
            times[step].append(milliseconds(screen.next, until=screen.roll))
        for step, each in times.items():
            print(f"At {size}, {step}: median {median(each):.0f} ms, longest {max(each):.0f} ms")

    before = _megabytes()
    for _ in range(openings):
        window.close()
        driver.window.side.open_learn("practice")
        settle()
    print(f"{openings} openings of Practice: {_megabytes() - before:+.1f} MB")
    driver.quit()


def _megabytes():
    gc.collect()
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        practice(Path(folder), *map(int, sys.argv[1:]))
