import os
import shutil

import pytest

from dicegui.ui.platform import single_instance
from dicegui.ui.platform.single_instance import SingleInstance
from tests.driver import wait, wait_until


@pytest.fixture
def runtime(tmp_path, monkeypatch):
    (folder := tmp_path / "run").mkdir()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
    return folder


@pytest.fixture
def copies(qapp, home, runtime, monkeypatch):
    monkeypatch.setattr(single_instance, "_TIME_TO_QUIT", 0)
    home.mkdir()
    yield (both := [SingleInstance(None, home) for _ in range(2)])
    for each in both:
        each.release()


def test_the_second_calls_the_first_and_takes_over_once_that_has_gone(copies, home, runtime):
    (first, second), calls = copies, []
    first.called.connect(lambda: calls.append(True))
    assert first.claim()
    wait(0.05)
    assert not calls
    assert not second.claim()
    wait_until(lambda: calls)
    first.release()
    assert second.claim()
    second.release()
    assert [*home.iterdir(), *runtime.iterdir()] == []


@pytest.mark.parametrize("remove", [shutil.rmtree, lambda home: home.rename(f"{home}.old")])
def test_there_is_still_one_after_the_folder_is_deleted(copies, home, remove):
    (first, second), calls = copies, []
    first.called.connect(lambda: calls.append(True))
    first.claim()
    remove(home)
    wait(0.05)
    home.mkdir()
    assert not calls
    assert not second.claim()
    wait_until(lambda: calls)


def test_each_data_folder_has_a_game_of_its_own(copies, tmp_path):
    assert copies[0].claim()
    assert SingleInstance(None, tmp_path / "other").claim()


@pytest.mark.parametrize("left", [b"", b"\xfejunk", None], ids=["empty", "junk", "a live pid"])
def test_a_lock_that_a_killed_game_left_is_taken_over(copies, runtime, left):
    first, second = copies
    first.claim()
    (lock,) = runtime.iterdir()
    written = lock.read_bytes()
    first.release()
    lock.write_bytes(written if left is None else left)
    assert second.claim()
    assert not first.claim()


def test_a_lock_that_cannot_be_made_keeps_nobody_out(copies, runtime):
    runtime.rmdir()
    assert copies[0].claim()


def test_a_lock_that_is_another_users_keeps_nobody_out(copies, monkeypatch):
    copies[0].claim()
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert copies[1].claim()
