"""Apart from the plain tests, because it mounts a small disk."""

import subprocess

import pytest

from tests.matches import game, recorded
from tests.robot import Robot
from tests.test_survival import plays_on_and_then_saves_everything


def test_a_full_disk(home, store):
    home.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", home]).returncode:
        pytest.skip("mounting a small disk needs root")
    try:
        store.save(recorded(game((5, 6, 7))))
        with pytest.raises(OSError, match="No space"):
            (home / "filler").write_bytes(bytes(2**20))
        with Robot() as robot:
            plays_on_and_then_saves_everything(robot, store, "full", (home / "filler").unlink)
    finally:
        subprocess.run(["umount", home], check=True)
