"""Tries the built program, then packs it with a checksum into dist/release/.

uv run python resources/packaging/release.py
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dicegui import __version__, rules
from dicegui.game.dice import Dice
from dicegui.game.record import new_record
from dicegui.history import running
from dicegui.system.files import ERRORS_LOG

DIST = Path("dist").resolve()
# The system's name, the folder to pack, the program in it, and an archive that suits the system.
SYSTEM, FOLDER, PROGRAM, FORMAT = {
    "linux": ("linux", "dicegui", "dicegui", "xztar"),
    "win32": ("windows", "dicegui", "dicegui.exe", "zip"),
    "darwin": ("macos", "Dice Blackjack.app", "Contents/MacOS/dicegui", "gztar"),
}[sys.platform]


def launch(home: Path) -> None:
    """Open the program on a game between computers, and see that they finish it."""
    match = rules.deal(rules.new_match("ABC"), Dice(1).opening(list("ABC")))
    dealt = new_record(match, {"A": "Easy", "B": "Casual", "C": "Expert"})
    running.write(home / "running.dice", running.Running(dealt, [], []))
    environment = os.environ | {"DICEGUI_HOME": str(home)}
    deadline, is_finished = time.monotonic() + 120, False
    with subprocess.Popen([DIST / FOLDER / PROGRAM, "--seed", "1"], env=environment) as program:
        while not is_finished and program.poll() is None and time.monotonic() < deadline:
            time.sleep(5)
            saved = running.read(home / "running.dice")
            is_finished = bool(saved and saved.table and not rules.turn(saved.table["match"]))
        has_ended = program.poll() is not None
        program.kill()
    # A warning is no failure: a machine that builds may well have no sound.
    logged = (home / ERRORS_LOG).read_text("utf-8") if (home / ERRORS_LOG).exists() else ""
    if has_ended or "CRITICAL" in logged or not is_finished:
        sys.exit(f"The built program did not play its game.\n{logged}")


def pack() -> Path:
    name = f"dicegui-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    archive = Path(shutil.make_archive(str(DIST / "release" / name), FORMAT, DIST, FOLDER))
    checksum = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    Path(f"{archive}.sha256").write_bytes(checksum.encode())
    return archive


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        launch(Path(folder))
    print(pack())
