import os

import pytest
from hypothesis import settings

from dicegui.history.store import Store

os.environ.update(QT_QPA_PLATFORM="offscreen", LANGUAGE="en", LC_ALL="C.UTF-8", TZ="UTC")
if windows := os.environ.get("WINDIR"):  # where Qt finds no font by itself without a screen
    os.environ.setdefault("QT_QPA_FONTDIR", f"{windows}/Fonts")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, away from the user's own files."""
    folder = tmp_path / "Zoë 李"
    monkeypatch.setenv("DICEGUI_HOME", str(folder))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return folder


@pytest.fixture
def store(home):
    return Store(home / "history.sqlite")
