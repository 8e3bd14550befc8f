"""How long the window stalls while the Strategy Lab runs, and how soon Stop acts."""

import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicegui import tasks
from dicegui.game.dice import Dice
from tests.benchmarks.frames import run_for
from tests.driver import Driver


def lab(folder, seconds=30):
    app = QApplication.instance() or QApplication([])
    driver = Driver(folder, Dice(1), theme="dark")
    driver.press("Esc", "Ctrl+Shift+L")
    dialog = driver.dialog
    dialog.resize(1920, 1080)
    dialog.matches.setCurrentIndex(dialog.matches.count() - 1)
    dialog.points.setCurrentIndex(1)
    run_for(0.5)
    for strategy in "Roll up to 9", "Expert computer":
        for seat in dialog.seats:
            seat.setCurrentText(strategy)
        print(f"Five of {strategy}: {measure(dialog, seconds)}")
    driver.quit()
    app.processEvents()


def measure(dialog, seconds):
    beats = [time.perf_counter()]
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    dialog.start.click()
    run_for(seconds)
    pulse.stop()
    assert not dialog.verdict.text(), "the run ended before it could be stopped"
    pressed = time.perf_counter()
    dialog.start.click()
    dialog.repaint()
    shown = time.perf_counter()
    tasks._pool.waitForDone()
    ended = time.perf_counter()
    stall = max(later - earlier for earlier, later in pairwise(beats))
    return (
        f"longest stall {stall * 1000:.0f} ms; Stop shows in {(shown - pressed) * 1000:.0f} ms, "
        f"and the work has ended in {(ended - pressed) * 1000:.0f} ms"
    )
