"""Prints the figures that the manual quotes. resources/docs/figures.md says how to run it."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import (
    book,
    finding,
    frames,
    hints,
    history,
    lab,
    launch,
    learners,
    openings,
    play,
    practice,
    what_if,
)

SECTIONS = {
    "size": launch.size,
    "launch": launch.launch,
    "frames": frames.frames,
    "openings": openings.openings,
    "history": history.history,
    "finding": finding.finding,
    "solver": play.solver,
    "simulator": lab.simulator,
    "lab": lab.lab,
    "what-if": what_if.what_if,
    "hints": hints.hints,
    "practice": practice.practice,
    "book": book.worth,
    "reasons": book.reasons,
    "learners": learners.learners,
    "levels": play.levels,
    "lengths": play.lengths,
    "habits": play.habits,
}

if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # players have their bytecode cached
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as openbox:
        time.sleep(1)
        try:
            for name in sys.argv[1:] or SECTIONS:
                print(f"\n# {name}", flush=True)
                with tempfile.TemporaryDirectory() as folder:
                    os.environ["DICEGUI_HOME"] = folder
                    SECTIONS[name](Path(folder))
        finally:
            openbox.kill()
