import shutil
import sys

import pytest

from dicegui.ui.platform import single_instance
from dicegui.ui.platform.single_instance import SingleInstance
from tests.driver import wait, wait_until


@pytest.fixture
def copies(qapp, home, monkeypatch):
    monkeypatch.setattr(single_instance, "_TIME_TO_QUIT", 0)
    home.mkdir()
    (home / "running.lock").write_bytes(b"\xfejunk")  # which must keep nobody out
    yield (both := [SingleInstance(None, home / "running.lock") for _ in range(2)])
    for each in both:
        each.release()


def test_the_second_calls_the_first_and_takes_over_once_that_has_gone(copies):
    (first, second), calls = copies, []
    first.called.connect(lambda: calls.append(True))
    assert first.claim()
    wait(0.05)
    assert not calls
    assert not second.claim()
    wait_until(lambda: calls)
    first.release()
    assert second.claim()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in its place")
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda home: home.rename(f"{home}.old")])
@pytest.mark.parametrize("has_noticed", [False, True])
def test_there_is_still_one_after_the_folder_is_deleted(copies, home, remove, has_noticed):
    (first, second), calls = copies, []
    first.called.connect(lambda: calls.append(True))
    first.claim()
    remove(home)
    wait(0.05)
    home.mkdir()
    assert not has_noticed or first.claim()
    assert not calls
    assert not second.claim()
    wait_until(lambda: calls)


def test_another_user_of_the_folder_is_kept_out_too(copies, home, tmp_path, monkeypatch):
    assert copies[0].claim()
    (tmp_path / "theirs").mkdir()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path / "theirs"))
    assert not SingleInstance(None, home / "running.lock").claim()
    assert not list((tmp_path / "theirs").iterdir())
