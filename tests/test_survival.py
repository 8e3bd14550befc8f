"""Real processes, on real files, in trouble."""

import os
import sys

import pytest

from dicegui.history.store import readable
from tests.matches import game, recorded
from tests.robot import Robot
from tests.soak import soak

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's own tools")


def test_kill_9_loses_no_die_and_counts_no_points_twice(home):
    assert soak(home, kills=5).total() == 5


def plays_on_and_then_saves_everything(robot, store, cause, mend):
    assert cause in robot.next("warning")
    for _ in range(2):  # whole matches
        robot.next("shown", lambda shown: not shown["moves"])
    assert robot.all("warning")[-1]
    mend()
    robot.next("warning", lambda warning: not warning)
    robot.kill()
    stored = {record["id"]: record["match"]["moves"] for _, record in readable(store.page())}
    for shown in robot.all("shown"):
        assert stored.get(shown["id"], [])[: len(shown["moves"])] == shown["moves"]


@linux_only
@pytest.mark.parametrize("has_history", [False, True])
def test_a_read_only_folder(home, store, has_history):
    if has_history:
        store.save(recorded(game((5, 6, 7))))
    home.mkdir(exist_ok=True)
    home.chmod(0o500)
    like_any_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    with Robot(prefix=like_any_user) as robot:
        plays_on_and_then_saves_everything(robot, store, "folder", lambda: home.chmod(0o700))


def test_a_second_copy_says_so_and_changes_nothing(home):
    with Robot("idle") as first:
        first.next("opened")
        before = {path.name: path.stat().st_mtime_ns for path in home.iterdir()}
        with Robot() as second:
            assert "already open" in second.next("message")
            assert second.process.wait() == 1
        assert {path.name: path.stat().st_mtime_ns for path in home.iterdir()} == before


@pytest.mark.parametrize("content", [b"", b"\xfejunk"])
def test_a_damaged_lock_file_does_not_keep_the_game_shut(home, content):
    home.mkdir()
    (home / "running.lock").write_bytes(content)
    with Robot() as robot:
        assert robot.next("shown")


@pytest.mark.parametrize("where", ["slot", "thread", "paint"])
def test_an_unexpected_exception_is_logged_and_told_and_the_match_resumes(home, store, where):
    with Robot(where) as robot:
        message = robot.next("message")
        assert robot.process.wait() == 1
    assert str(home / "errors.log") in message
    assert "Traceback" not in message
    assert "a fault put there" in (home / "errors.log").read_text(encoding="utf-8")
    saved = store.newest()
    with Robot() as robot:
        assert robot.next("shown") == {"id": saved["id"], **saved["match"]}


@linux_only
def test_with_sound_on_and_no_audio_device_a_match_is_played(home, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    monkeypatch.setenv("JACK_DEFAULT_SERVER", "none")
    with Robot("sound") as robot:
        for _ in range(3):
            robot.next("shown", lambda shown: not shown["moves"])
    assert not robot.all("message")
    assert not (home / "errors.log").exists()
