"""Gives every test, and every process that it starts, the same machine to run on."""

import os
import time
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import settings
from PySide6.QtGui import QKeySequence

from dicegui.history.store import Store

FONTS = Path(__file__).with_name("fonts")


def only_fonts_in(folder):
    """Return a FONTCONFIG_FILE. Ubuntu 22.04's fontconfig finds a folder only by its whole path."""
    rules = (FONTS / "fonts.conf").read_text("utf-8").format(folder=escape(str(folder)))
    file = folder / "__pycache__" / "fonts.conf"  # where git ignores it
    if not file.exists() or file.read_text("utf-8") != rules:  # other processes may be reading it
        file.parent.mkdir(exist_ok=True)
        file.write_text(rules, "utf-8")
    return str(file)


for name in [each for each in os.environ if each.startswith(("QT_", "LC_"))]:
    del os.environ[name]
os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8", TZ="UTC")
os.environ.update(QT_QPA_FONTDIR=str(FONTS), FONTCONFIG_FILE=only_fonts_in(FONTS))
if hasattr(time, "tzset"):  # Windows has none
    time.tzset()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def swept(cases, quick):
    """Return a test's cases. All but the `quick` ones are slow sweeps, which .ci/run runs."""
    return [pytest.param(each, marks=[] if each in quick else pytest.mark.sweep) for each in cases]


@pytest.fixture
def alt_letters(qapp):
    if QKeySequence.mnemonic("&A").isEmpty():
        pytest.skip("macOS has no Alt letters")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Return the game's data folder. No test sees the user's own files."""
    folder = tmp_path / "Zoë 李"
    monkeypatch.setenv("DICEGUI_HOME", str(folder))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path.parent / "cache"))
    return folder


@pytest.fixture
def store(home):
    return Store(home / "history.sqlite")
