import shutil
from pathlib import Path

import pytest
from PySide6 import QtGui
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.controller import PACES
from dicegui.ui.services.settings import Settings
from tests.driver import settle


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.ini"


@pytest.mark.parametrize("value", ["a, b", "@Size(1 2)", ["a"], [["Zoë 李", 9, 10]], True, 7])
def test_what_is_remembered_comes_back_as_it_was(file, value):
    Settings(file).remember("key", value)
    assert reopened(file).recall("key", type(value)()) == value


@pytest.mark.parametrize("junk", ["[1,", "7", "@Size(1 2)", "[" * 100_000], ids=range(4))
def test_junk_is_recalled_as_the_default(file, junk):
    file.write_text(f"[General]\nkey={junk}\n[format]\nversion=1\n")
    assert Settings(file).recall("key", ["default"]) == ["default"]


def reopened(file):
    copy = file.with_name("copy.ini")  # or Qt would answer from its memory
    return Settings(shutil.copy(file, copy))


def choices(settings):
    names = "coach", "log", "sound", "language", "speed", "theme", "volume"
    return [getattr(settings, name) for name in names]


def test_the_file_of_an_earlier_release_keeps_its_meaning(qtbot, file):
    shutil.copy(Path(__file__).with_name("earlier_settings.ini"), file)
    Settings(file).remember("anything", 1)
    settings = reopened(file)
    assert choices(settings) == [True, False, False, "de", "fast", "contrast", "quiet"]
    assert settings.recall("what_if_hides", False) is True
    assert settings.recall("lab_strategies", []) == [["Zoë 李", 8, 10]]
    qtbot.addWidget(window := QWidget())
    settings.restore_geometry(window)
    assert window.geometry() == QRect(40, 60, 610, 430)


def test_a_switch_is_a_bool_in_this_launch_and_the_next(file):
    settings = Settings(file)
    settings.coach, settings.log = True, False
    for each in settings, reopened(file):
        assert choices(each) == [True, False, True, "system", "normal", "system", "loud"]
    with pytest.raises(ValueError, match="log is one of"):
        settings.log = "off"


def test_what_is_discarded_leaves_the_file_and_the_rest_stays(file):
    settings = Settings(file)
    settings.remember("people", ["Ann"])
    settings.remember("page", "keys")
    settings.discard("people")
    assert settings.recall("people", []) == []
    assert b"Ann" not in file.read_bytes()
    assert reopened(file).recall("page", "") == "keys"


def test_deleting_the_folder_changes_no_setting(home):
    settings = Settings(home / "settings.ini")
    settings.language = "de"
    shutil.rmtree(home)
    settle()
    settings.theme = "dark"
    for each in settings, reopened(home / "settings.ini"):
        assert (each.language, each.theme) == ("de", "dark")


@pytest.mark.skipif(not hasattr(Qt, "MotionPreference"), reason="Qt has it from 6.12")
def test_the_desktops_wish_for_no_motion_is_followed_until_the_player_chooses(
    qapp, launch, monkeypatch
):
    def wish(name):  # which no desktop here can be made to have
        preference, hints = Qt.MotionPreference[name], qapp.styleHints()
        monkeypatch.setattr(QtGui.QAccessibilityHints, "motionPreference", lambda _: preference)
        hints.accessibility().motionPreferenceChanged.emit(preference)

    def assert_speed(speed, item):
        assert (app.controller.pace, app.table.beat) == (PACES[speed], PACES[speed].tumble)
        assert item in [each.text() for each in app.menus.findChildren(QAction) if each.isChecked()]

    app = launch(pace=None)
    wish("ReducedMotion")
    assert_speed("none", "No &Animation")
    wish("NoPreference")
    assert_speed("normal", "&Normal")
    app.choose("Normal")
    wish("ReducedMotion")
    assert_speed("normal", "&Normal")


def test_a_qt_that_knows_nothing_of_motion_is_not_asked(file, monkeypatch):
    monkeypatch.setattr("dicegui.ui.services.settings._QT_KNOWS_MOTION", False)
    monkeypatch.setattr(QApplication, "styleHints", None)
    assert Settings(file).speed == "normal"
