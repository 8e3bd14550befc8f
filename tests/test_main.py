"""The flags, and starting where a window cannot open."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dicegui import __version__
from dicegui.system import desktop_entry

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")


def run(*flags, options=(), **environment):
    command, env = [sys.executable, *options, "-m", "dicegui", *flags], os.environ | environment
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def test_version_and_help():
    assert run("--version").stdout == f"Dice Blackjack {__version__}\n"
    assert "--seed N" in run("--help").stdout
    assert "invalid int value: 'x'" in run("--seed", "x").stderr


def assert_refused(result, *words):
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert all(word in result.stderr for word in words), result.stderr


def test_without_its_python_packages_it_says_how_to_get_them():
    checkout = str(Path(__file__).parent.parent)
    assert_refused(run(options=["-S"], PYTHONPATH=checkout), "needs PySide6", "uv run dicegui")


@linux_only
def test_with_no_display_it_says_what_to_do():
    result = run(QT_QPA_PLATFORM="xcb", DISPLAY="", WAYLAND_DISPLAY="")
    assert_refused(result, "no display", "--text")


@linux_only
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_with_a_library_missing_it_names_that_and_what_to_install(tmp_path, library):
    (tmp_path / library).touch()  # the loader finds this first, and gets no further
    result = run(QT_QPA_PLATFORM="xcb", DISPLAY="none", LD_LIBRARY_PATH=str(tmp_path))
    assert_refused(result, library, "sudo apt install", "--text")


@linux_only
def test_the_menu_entry_is_added_and_removed(tmp_path):
    def files():
        return sorted(path.name for path in (tmp_path / "share").rglob("*.*"))

    assert "is now in" in run("--add-to-menu").stdout
    assert files() == ["dicegui.desktop", "dicegui.png"]
    entry = Path(tmp_path, "share", "applications", "dicegui.desktop")
    assert f'Exec="{sys.executable}" "-m" "dicegui"\n' in entry.read_text(encoding="utf-8")
    if shutil.which("desktop-file-validate"):
        assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    for _ in range(2):
        assert run("--remove-from-menu").returncode == 0
    assert files() == []


@linux_only
def test_a_menu_that_cannot_be_written_gets_a_message(tmp_path):
    (tmp_path / "share").touch()
    assert_refused(run("--add-to-menu"), "Cannot change the applications menu")


@pytest.mark.skipif(not shutil.which("gio"), reason="needs GLib")
@pytest.mark.parametrize("folder", ["100% games", 'a="$b" `c` \\ %f', "Zoë 李"])
def test_the_menu_entry_starts_the_game_from_any_folder(tmp_path, monkeypatch, folder):
    program = tmp_path / folder / "python"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\necho started "$@"\n')
    program.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(program))
    desktop_entry.add()
    assert desktop_entry.is_added()
    entry = tmp_path / "share" / "applications" / "dicegui.desktop"
    assert subprocess.check_output(["gio", "launch", entry]) == b"started -m dicegui\n"


@linux_only
@pytest.mark.parametrize("program", ["/two\nlines/python", "/caf\udce9/python"], ids=ascii)
def test_a_path_that_no_entry_can_hold_is_refused(tmp_path, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    with pytest.raises(desktop_entry.Refused) as raised:
        desktop_entry.add()
    assert raised.value.kind is desktop_entry.Obstacle.BAD_PATH
    assert not (tmp_path / "share").exists()


@linux_only
@pytest.mark.parametrize("change", [desktop_entry.add, desktop_entry.remove])
def test_an_icon_cache_is_outdated_by_each_change(tmp_path, change):
    theme = tmp_path / "share" / "icons" / "hicolor"
    desktop_entry.add()
    os.utime(theme, (0, 0))
    change()
    assert theme.stat().st_mtime > 0
