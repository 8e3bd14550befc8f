import shutil
import sys

import pytest

from dicegui.ui.platform.single_instance import SingleInstance
from tests.driver import wait, wait_until


@pytest.fixture
def copies(qapp, home):
    home.mkdir()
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
def test_a_new_folder_is_claimed_and_watched_like_the_old(copies, home, remove):
    (first, second), calls = copies, []
    first.called.connect(lambda: calls.append(True))
    first.claim()
    remove(home)
    wait(0.05)
    home.mkdir()
    assert first.claim()
    assert not calls
    assert not second.claim()
    wait_until(lambda: calls)
