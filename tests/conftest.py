"""Gives every test, and every process that it starts, the same machine to run on."""

import os
import time
from pathlib import Path

import pytest
from hypothesis import settings

from dicegui.history.store import Store

FONTS = Path(__file__).with_name("fonts")

for name in [each for each in os.environ if each.startswith(("QT_", "LC_"))]:
    del os.environ[name]
os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8", TZ="UTC")
os.environ.update(QT_QPA_FONTDIR=str(FONTS), FONTCONFIG_FILE=str(FONTS / "fonts.conf"))
if hasattr(time, "tzset"):  # Windows has none
    time.tzset()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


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
