import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints

from dicegui.ui.services.settings import Settings


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.ini"


@pytest.mark.parametrize("value", ["a, b", "@Size(1 2)", ["a"], [["Zoë 李", 9, 10]], True, 7])
def test_what_is_remembered_comes_back_as_it_was(file, value):
    Settings(file).remember("key", value)
    copy = file.with_name("copy.ini")  # or Qt would answer from its memory
    copy.write_bytes(file.read_bytes())
    assert Settings(copy).recall("key", type(value)()) == value


@pytest.mark.parametrize("junk", ["[1,", "7", "@Size(1 2)", "[" * 100_000], ids=range(4))
def test_junk_is_recalled_as_the_default(file, junk):
    file.write_text(f"[General]\nkey={junk}\n[format]\nversion=1\n")
    assert Settings(file).recall("key", ["default"]) == ["default"]


def test_a_desktop_that_wants_no_motion_gets_none_until_the_player_chooses(file, monkeypatch):
    settings = Settings(file)
    assert settings["speed"] == "normal"
    wish = Qt.MotionPreference.ReducedMotion  # which no desktop here can be made to ask for
    monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda hints: wish)
    settings["theme"] = "dark"
    assert settings["speed"] == Settings(file)["speed"] == "none"
    settings["speed"] = "normal"
    assert Settings(file)["speed"] == "normal"
