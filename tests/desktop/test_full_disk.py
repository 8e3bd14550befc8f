"""Apart from the plain tests, because it mounts a small disk."""

import subprocess

import pytest

from tests.matches import game, recorded
from tests.robot import Robot
from tests.stored import leave
from tests.test_survival import plays_on_and_then_saves_everything


@pytest.fixture
def fill(home):
    """Put the data folder on a small disk, and return what fills that with a file `filler`."""

    def fill():
        with pytest.raises(OSError, match="No space"):
            (home / "filler").write_bytes(bytes(2**20))

    home.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", home]).returncode:
        pytest.skip("mounting a small disk needs root")
    yield fill
    subprocess.run(["umount", home], check=True)


@pytest.mark.parametrize("was_killed", [False, True])
def test_a_full_disk(home, store, fill, was_killed):
    leave(home, [recorded(game((5, 6, 7)))])
    if was_killed:
        with Robot("idle") as killed:
            killed.next("opened")
    fill()
    with Robot() as robot:
        plays_on_and_then_saves_everything(robot, store, "full", (home / "filler").unlink)


def test_an_export_to_a_full_disk_says_so_and_leaves_nothing(home, store, fill):
    leave(home, [recorded(game((5, 6, 7)))])
    fill()
    with Robot("tour") as robot:
        assert robot.next("message") == "Nothing was written to moves.csv. The disk is full."
    assert not list(home.glob("moves*"))
