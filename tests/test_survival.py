"""Real processes, on real files, in trouble."""

import os
import random
import re
import signal
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from tests import damage, soak
from tests.matches import game, recorded
from tests.robot import Robot, logged
from tests.stored import files_in, leave, locked, on_the_table

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's own tools")
IS_ROOT = sys.platform == "linux" and os.geteuid() == 0
LIKE_ANY_USER = ["setpriv", "--bounding-set=-dac_override"] if IS_ROOT else []


def test_kill_9_loses_no_die_and_counts_no_points_twice(home):
    assert soak.kill_in_play(home, 2, random.Random(1)).total() == 2


@pytest.mark.parametrize("kill", [soak.kill_in_edits, soak.kill_in_imports, soak.kill_in_migration])
def test_kill_9_in_an_edit_an_import_or_a_migration_loses_nothing(tmp_path, kill):
    assert kill(tmp_path, 1, random.Random(1), count=20).total() == 1


def plays_on_and_then_saves_everything(robot, store, cause, mend):
    assert cause in robot.next("warning")
    for _ in range(2):  # whole matches
        robot.next("shown", lambda shown: not shown["moves"])
    assert robot.all("warning")[-1]
    mend()
    robot.next("warning", lambda warning: not warning)
    robot.kill()
    soak.check_that_all_shown_is_saved(robot, store.path.parent)


def test_every_move_that_is_shown_is_saved_while_the_history_is_locked(home, store):
    store.add([])
    with locked(store.path), Robot() as robot:
        for _ in range(3):  # whole matches
            robot.next("shown", lambda shown: not shown["moves"])
    assert store.contents().matches == []
    soak.check_that_all_shown_is_saved(robot, home)


@linux_only
def test_a_read_only_folder(home, store):
    home.mkdir()
    home.chmod(0o500)
    with Robot(prefix=LIKE_ANY_USER) as robot:
        plays_on_and_then_saves_everything(robot, store, "folder", lambda: home.chmod(0o700))


def test_the_window_lists_adds_up_and_exports_a_damaged_history(tmp_path):
    damage.build(healthy := tmp_path / "history.sqlite", 120)
    assert damage.survive_in_the_window(healthy, seed=5).lost <= 2 * damage.FEW


def assert_that_a_second_copy_leaves_quietly():
    with Robot() as second:
        assert second.process.wait(30) == 0
    assert second.reports == []


def test_a_second_copy_leaves_quietly_and_changes_nothing(home):
    leave(home, [recorded(game((5, 6, 7)))])
    with Robot("idle") as first:
        first.next("opened")
        before = files_in(home)
        assert_that_a_second_copy_leaves_quietly()
        assert files_in(home) == before


CLEAR = """
import pathlib, sys
from dicegui.history.edits import Clear
from dicegui.history.store import Store
Store(pathlib.Path(sys.argv[1])).apply(Clear())
"""


@linux_only
def test_a_read_only_history_is_not_cleared(home, store):
    store.add([recorded(game((5, 6, 7)))])
    store.path.chmod(0o444)
    (home / "history-set-aside-1.sqlite").touch()
    before, command = files_in(home), [sys.executable, "-c", CLEAR, store.path]
    assert b"is read-only" in subprocess.run(LIKE_ANY_USER + command, capture_output=True).stderr
    assert files_in(home) == before


@linux_only
def test_a_killed_copy_keeps_nobody_out_even_of_a_read_only_folder(home):
    with Robot() as killed:
        killed.next("shown")
    home.chmod(0o500)
    with Robot(prefix=LIKE_ANY_USER) as robot:
        assert "will keep trying" in robot.next("warning")


@linux_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_the_size_is_remembered_at_logout(home, name):
    with Robot("idle") as robot:
        robot.next("opened")
        robot.process.send_signal(getattr(signal, name))
        assert robot.process.wait(30) == 0
    assert "geometry=" in (home / "settings.ini").read_text(encoding="utf-8")


def test_play_is_silent_if_the_sound_library_cannot_load(home, tmp_path):
    (tmp_path / f"_miniaudio{EXTENSION_SUFFIXES[0]}").write_bytes(b"junk")
    with Robot("sound", PYTHONPATH=str(tmp_path)) as robot:
        for _ in range(2):  # from the start of a match to the start of the next
            robot.next("shown", lambda shown: not shown["moves"])
    assert not robot.all("message")
    assert "There is no sound.\n  ImportError" in logged(home)


@pytest.mark.parametrize("where", ["slot", "thread", "paint"])
def test_an_unexpected_exception_is_logged_and_told_and_the_match_is_kept(home, where):
    with Robot(where) as robot:
        message = robot.next("message")
        assert robot.process.wait() == 1
    assert str(home / "errors.log") in message
    assert "Traceback" not in message
    assert re.search(r"CRITICAL.*\n  RuntimeError\n    tests/robot.py:\d+ in fail", logged(home))
    assert "a fault put there" not in logged(home)  # a message could name a player
    assert on_the_table(home)["id"] == robot.all("shown")[-1]["id"]


@linux_only
def test_with_sound_on_and_no_audio_device_a_match_is_played(home, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    monkeypatch.setenv("JACK_DEFAULT_SERVER", "none")
    with Robot("sound") as robot:
        for _ in range(2):  # from the start of a match to the start of the next
            robot.next("shown", lambda shown: not shown["moves"])
    assert not robot.all("message")
    assert "CRITICAL" not in logged(home)
