"""The part of history.py that runs in a process of its own, free of the tests' libraries."""

import re
import sys
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicegui import tasks
from dicegui.game.dice import Dice
from dicegui.history.edits import Delete, Forget, Rename
from tests.driver import Driver, wait, wait_until

_ACTIONS = {"matches": "history", "players": "statistics", "practice": "practice"}


def timed(label, work):
    start, cpu = time.perf_counter(), time.process_time()
    result = work()
    took, cpu = time.perf_counter() - start, time.process_time() - cpu
    print(f"  {label}: {took * 1000:,.0f} ms ({cpu * 1000:,.0f} of CPU)", flush=True)
    return result


def _in_the_window(part, home):
    app = QApplication([])
    driver = Driver(home, Dice(1))
    wait(0.5)
    driver.dialog.reject()
    ticks, pulse = [], QTimer(app, interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    pulse.start()

    def watched(label, work):
        wait(0.5)
        ticks[:] = [time.perf_counter()]
        timed(label, work)
        wait(0.1)
        print(f"    longest stall {max(b - a for a, b in pairwise(ticks)) * 1000:.0f} ms")

    def edit(change):
        ended = []
        driver.window.autosave.edit(change, lambda: ended.append(None), ended.append)
        assert wait_until(lambda: ended, 120) == [None]

    def open_screen(action):
        action.trigger()
        for _ in range(3):  # a result may start more work
            QApplication.processEvents()
            wait_until(lambda: not tasks._pool.activeThreadCount())
        QApplication.processEvents()

    if part == "edits":
        watched("a rename", lambda: edit(Rename("Ann", "Anne")))
        watched("a merge", lambda: edit(Rename("Anne", "Annie")))
        watched("a forget", lambda: edit(Forget("Annie")))
        watched("a delete", lambda: edit(Delete(driver.record["id"])))
    else:
        action = getattr(driver.menus, _ACTIONS[part])
        watched(f"{part.title()} opens, with all work done", lambda: open_screen(action))
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    print(f"    peak memory {peak / 1024:.0f} MiB")
    driver.quit()


if __name__ == "__main__":
    _in_the_window(sys.argv[1], Path(sys.argv[2]))
