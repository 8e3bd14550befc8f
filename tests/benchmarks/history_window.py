"""The part of history.py that runs in a process of its own, free of the tests' libraries."""

import re
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from dicegui import tasks
from dicegui.game.dice import Dice
from dicegui.history.edits import Clear, Forget, Rename
from dicegui.ui.app import make_window


def timed(label, work):
    start, cpu = time.perf_counter(), time.process_time()
    result = work()
    took, cpu = time.perf_counter() - start, time.process_time() - cpu
    print(f"  {label}: {took * 1000:,.0f} ms ({cpu * 1000:,.0f} of CPU)", flush=True)
    return result


def _finish(start):
    """Start some work, and let the window run until the history's worker has no more."""
    start()
    loop, look = QEventLoop(), QTimer(interval=5)
    look.timeout.connect(lambda: tasks._worker.activeThreadCount() or loop.quit())
    look.start()
    for _ in range(3):  # a result may start more work
        loop.exec()


def _beside_saves(window, label, start):
    """Save as a move does, fifty times a second."""

    def save():
        before = time.perf_counter()
        window.controller.to_save.emit()
        saves.append((time.perf_counter() - before) * 1000)

    saves, moves = [], QTimer(interval=20)
    moves.timeout.connect(save)
    moves.start()
    timed(label, partial(_finish, start))
    moves.stop()
    worst = quantiles(saves, n=100, method="inclusive")[-1]
    print(f"    {len(saves):,} saves: median {median(saves):.1f} ms, 99th percentile {worst:.1f}")


def _in_the_window(part, home, backup=None):
    window = make_window(QApplication([]), Path(home), Dice(1))
    autosave = window.autosave
    _finish(window.open)
    if part == "edits":
        for edit in Rename("Ann", "Anne"), Forget("Anne"), Clear():
            _beside_saves(window, type(edit).__name__, partial(autosave.edit, edit, on_error=print))
    elif part == "import":
        work = partial(autosave.history.store.import_file, Path(backup), autosave.unsaved)
        _beside_saves(window, "Import", lambda: autosave.history.run(window, work, bool, print))
    else:
        open_part = partial(window.side.open_history, part)
        timed(f"{part.title()} opens, with all work done", partial(_finish, open_part))
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    print(f"    peak memory {peak * 1024 / 10**6:.0f} MB", flush=True)
    tasks.cancel_all()


if __name__ == "__main__":
    _in_the_window(*sys.argv[1:])
