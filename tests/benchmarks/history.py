"""Launch, History, Statistics and a rescue with many stored matches."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicegui.game.dice import Dice
from dicegui.history.database import PAGE_SIZE
from dicegui.history.store import Store
from dicegui.stats.players import gather
from tests.benchmarks.frames import run_for
from tests.benchmarks.launch import BUNDLE, alternately
from tests.driver import Driver
from tests.matches import random_match, recorded
from tests.stored import ignore, overwrite

DIFFERENT_MATCHES = 500  # larger histories repeat these, with their cached figures


def history(folder):
    store = Store(folder / "seed" / "history.sqlite")
    for seed in range(DIFFERENT_MATCHES):
        store.queue(recorded(random_match(seed, 3 + seed % 3, 2 + seed % 2 * 2), Ben="Expert"))
    store.flush()
    print(f"{DIFFERENT_MATCHES} matches with no cache:")
    _in_a_new_process(folder / "seed")
    gather(store, ignore)
    for count in 10_000, 100_000:
        file = shutil.copytree(folder / "seed", folder / str(count)) / "history.sqlite"
        with closing(sqlite3.connect(file)) as db, db:
            for copy in range(1, count // DIFFERENT_MATCHES):
                db.execute(
                    "INSERT INTO matches (id, record, figures, seal)"
                    " SELECT id || ?, record, figures, seal FROM matches WHERE number <= ?",
                    [f"x{copy}", DIFFERENT_MATCHES],
                )
        print(f"{count:,} matches, {file.stat().st_size / 2**20:.0f} MiB:")
        _in_a_new_process(file.parent)
    _rescue(shutil.copytree(folder / "10000", folder / "damaged") / "history.sqlite")
    Store(folder / "1" / "history.sqlite").save(store.newest())
    homes = {name: ([BUNDLE], folder / name) for name in ("none", "1", "10000", "100000")}
    launches = alternately(homes, rounds=61)
    for name, (milliseconds, _) in launches.items():
        print(f"Launch with {name}: {milliseconds / launches['none'][0]:.2f} of an empty history's")


def _rescue(file):
    with closing(sqlite3.connect(file)) as db, db:  # or the copies would count as one match
        db.execute("UPDATE matches SET record = json_set(record, '$.id', id)")
    overwrite(file, file.stat().st_size // PAGE_SIZE // 2 * PAGE_SIZE, bytes(PAGE_SIZE))
    start = time.perf_counter()
    saved, lost, _ = Store(file).rescue(ignore)
    took = time.perf_counter() - start
    print(f"Rescue after a zeroed page: {saved:,} saved and {lost} lost, in {took:.1f} s")


def _in_a_new_process(home):
    subprocess.run([sys.executable, "-m", __name__, home], check=True)


def _open_both(home):
    app = QApplication([])
    driver = Driver(home, Dice(1))
    run_for(0.5)
    driver.dialog.reject()
    ticks, pulse = [], QTimer(app, interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    pulse.start()
    for name, grid in ("history", "matches"), ("statistics", "players"):
        run_for(0.5)
        ticks[:] = [start := time.perf_counter()]
        getattr(driver.menus, name).trigger()
        while not (getattr(driver.dialog, grid).rows and driver.dialog.windowHandle().isExposed()):
            run_for(0.005)
        driver.dialog.repaint()
        took = time.perf_counter() - start
        run_for(0.1)
        stall = max(later - earlier for earlier, later in pairwise(ticks))
        print(f"  {name}: {took * 1000:.0f} ms, longest stall {stall * 1000:.0f} ms")
        driver.dialog.reject()
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    print(f"  peak memory {peak / 1024:.0f} MiB")
    driver.quit()


if __name__ == "__main__":
    _open_both(Path(sys.argv[1]))
