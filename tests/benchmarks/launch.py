"""The bundle's size, and its start-up beside Kiriki's."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from select import select
from statistics import median

BUNDLE = Path("dist/dicegui/dicegui").resolve()
MIB = 2**20


def size(folder):
    files = [path for path in BUNDLE.parent.rglob("*") if path.is_file()]
    print(f"Folder: {sum(path.stat().st_size for path in files) / MIB:.1f} MiB")
    for archive in Path("dist/release").glob("*.tar.xz"):
        print(f"Archive: {archive.stat().st_size / MIB:.1f} MiB")
    symbols = subprocess.run(["objdump", "-T", *files], capture_output=True, text=True).stdout
    print(f"Needs glibc 2.{max(map(int, re.findall(r'GLIBC_2.([0-9]+)', symbols)))}")


def launch(folder):
    """Set EARLIER to the program of another release, to time that too."""
    programs = {"Kiriki": ["/usr/games/kiriki"], "The bundle": [BUNDLE]}
    for code in "de", "ar", "ja":  # one for each kind of script
        programs[f"The bundle, in {code}"] = ["env", f"LANGUAGE={code}", BUNDLE]
    if "EARLIER" in os.environ:
        programs["The earlier bundle"] = [os.environ["EARLIER"]]
    programs["From source"] = [sys.executable, "-m", "dicegui"]
    if (one_file := Path("dist/single/dicegui").resolve()).exists():
        programs["The single file"] = [one_file]
    results = alternately(
        {name: (each, folder / name) for name, each in programs.items()}, rounds=21
    )
    time_of_kiriki, memory_of_kiriki = results["Kiriki"]
    for name, (milliseconds, resident) in results.items():
        print(
            f"{name}: {milliseconds:.0f} ms ({milliseconds / time_of_kiriki:.2f} of Kiriki's), "
            f"{resident:.0f} MiB ({resident / memory_of_kiriki:.3f} of Kiriki's)"
        )


def alternately(programs, rounds):
    """Return each program's medians: ms until it takes keys, and MiB at rest."""
    runs = {name: [] for name in programs}
    for round_ in range(rounds + 1):
        # In changing order, so that none always starts in the wake of the same other one.
        for name in Random(round_).sample(list(programs), len(programs)):
            runs[name].append(_launched(*programs[name]))
    return {name: [*map(median, zip(*each[1:], strict=True))] for name, each in runs.items()}


def _launched(command, home):
    """Keys go to the last window that becomes active: the name dialog, or Kiriki's only one."""
    home.mkdir(exist_ok=True)
    environment = os.environ | {"DICEGUI_HOME": str(home), "HOME": str(home), "TMPDIR": str(home)}
    watch = ["xprop", "-spy", "-root", "_NET_ACTIVE_WINDOW"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, bufsize=0) as spy:
        while select([spy.stdout], [], [], 0.2)[0]:  # until the last window has gone
            spy.stdout.readline()
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
            active = []
            while select([spy.stdout], [], [], 0.7 if active else 30)[0]:
                if re.search(rb"0x[1-9a-f]", spy.stdout.readline()):
                    active.append((time.perf_counter() - start) * 1000)
            family = ["ps", "-o", "rss=", "--pid", str(program.pid), "--ppid", str(program.pid)]
            resident = sum(map(int, subprocess.check_output(family).split())) / 1024
            program.terminate()
        spy.kill()
    assert active, f"{command[0]} showed no window. Kiriki needs a session bus."
    return active[-1], resident
