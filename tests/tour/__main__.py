"""Saves a picture of every screen: `uv run python -m tests.tour --help`."""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dicegui.ui.style.themes import THEMES
from tests.matches import NAMES
from tests.tour import CROWDED, TOURS, screens

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("--tours", nargs="+", choices=TOURS, default=TOURS)
parser.add_argument("--theme", choices=THEMES, default="dark")
parser.add_argument("--size", nargs=2, type=int, default=(800, 560))
parser.add_argument("--language", default="en")
parser.add_argument("--crowded", action="store_true", help="with the most awkward names")
asked = parser.parse_args()

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
app, names = QApplication(["tour", "-style", "fusion"]), CROWDED if asked.crowded else NAMES
asked.folder.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as home:
    states = screens(Path(home), asked.theme, asked.size, names, asked.language, asked.tours)
    for name, window in states:
        window.grab().save(str(asked.folder / f"{name}.png"))
