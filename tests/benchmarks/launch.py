"""The bundle's size, and its start-up beside Kiriki's."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from select import select
from statistics import median

from dicegui.history._store import Store
from tests.screens import in_mid_game

BUNDLE = Path("dist/dicegui/dicegui").resolve()
MIB = 2**20
_BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QLabel
app = QApplication([]); window = QLabel("13"); window.resize(1200, 840); window.show(); app.exec()
"""
_STAGES = """
import os, pathlib, time
def done(stage, last=[time.perf_counter()]):
    print(stage, (time.perf_counter() - last[0]) * 1000, sep="="); last[0] = time.perf_counter()
import PySide6.QtWidgets; done("importing PySide6")
import dicegui.__main__; from dicegui.ui import _app; done("importing the frame, with Qt's enums")
app = _app._failures.start_qt(); done("starting Qt")
home = pathlib.Path(os.environ["DICEGUI_HOME"]); settings = _app.Settings(home / "settings.ini")
window = _app.frame(app, settings); window.show(); done("showing the frame")
from dicegui.ui._game import Game; done("then: importing the game")
Game(window, settings, home, None).open(); app.processEvents(); done("then: table and name dialog")
"""


def size(folder):
    files = [path for path in BUNDLE.parent.rglob("*") if path.is_file()]
    print(f"Folder: {sum(path.stat().st_size for path in files) / MIB:.1f} MiB")
    for archive in Path("dist/release").glob("*.tar.xz"):
        print(f"Archive: {archive.stat().st_size / MIB:.1f} MiB")
    symbols = subprocess.run(["objdump", "-T", *files], capture_output=True, text=True).stdout
    print(f"Needs glibc 2.{max(map(int, re.findall(r'GLIBC_2.([0-9]+)', symbols)))}")


def launch(folder):
    Store(folder / "resumed" / "history.sqlite", print).save(in_mid_game())
    programs = {
        "Kiriki": (["/usr/games/kiriki"], folder),
        "A bare PySide6 window": ([sys.executable, "-c", _BARE_WINDOW], folder),
        "The bundle": ([BUNDLE], folder),
        "The bundle, resuming a match": ([BUNDLE], folder / "resumed"),
        "From source": ([sys.executable, "-m", "dicegui"], folder),
    }
    if (one_file := Path("dist/single/dicegui").resolve()).exists():
        programs["The single file"] = [one_file], folder
    results = alternately(programs, rounds=15)
    print(f"The bundle, to the name dialog: {results['The bundle'][2]:.0f} ms")
    for name, (milliseconds, resident, _) in results.items():
        times = milliseconds / results["Kiriki"][0], resident / results["Kiriki"][1]
        print(
            f"{name}: {milliseconds:.0f} ms ({times[0]:.2f}), {resident:.0f} MiB ({times[1]:.2f})"
        )


def stages(folder):
    runs = [subprocess.check_output([sys.executable, "-c", _STAGES], text=True) for _ in range(11)]
    for lines in zip(*(run.splitlines() for run in runs), strict=True):
        milliseconds = median(float(line.split("=")[1]) for line in lines)
        print(f"{lines[0].split('=')[0]}: {milliseconds:.0f} ms")


def alternately(programs, rounds):
    """Return each program's medians: ms to its first window, MiB at rest, and ms to its last."""
    runs = {name: [] for name in programs}
    for _ in range(rounds + 1):
        for name, (command, home) in programs.items():
            runs[name].append(_launched(command, home))
    return {name: [*map(median, zip(*each[1:], strict=True))] for name, each in runs.items()}


def _launched(command, home):
    environment = os.environ | {"DICEGUI_HOME": str(home), "HOME": str(home), "TMPDIR": str(home)}
    watch = ["xprop", "-spy", "-root", "_NET_CLIENT_LIST"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, bufsize=0) as spy:
        while b"0x" in spy.stdout.readline():  # until the last window has gone
            pass
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
            mapped = []
            while select([spy.stdout], [], [], 0.7 if mapped else 30)[0]:
                if b"0x" in spy.stdout.readline():
                    mapped.append((time.perf_counter() - start) * 1000)
            family = ["ps", "-o", "rss=", "--pid", str(program.pid), "--ppid", str(program.pid)]
            resident = sum(map(int, subprocess.check_output(family).split())) / 1024
            program.terminate()
        spy.kill()
    assert mapped, f"{command[0]} showed no window. Kiriki needs a session bus."
    return mapped[0], resident, mapped[-1]
