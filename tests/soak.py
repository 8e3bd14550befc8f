"""Kills the program at random moments of play, then damages its history in seeded ways."""

import argparse
import os
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from dicegui import rules
from dicegui.history.store import Store, readable
from tests import damage
from tests.robot import Robot


def soak(home, kills):
    """Check that all that was shown is stored, and resumed. Return where the kills fell."""
    moments, timing = Counter(), random.Random(9)
    store = Store(home / "history.sqlite")
    last = None
    for _ in range(kills):
        with Robot() as robot:
            first = robot.next("shown", lambda shown: shown["moves"])
            time.sleep(timing.uniform(0, 0.5))
        assert last is None or first == {"id": last["id"], **last["match"]}
        rows = store.page()
        stored = {record["id"]: record["match"] for _, record in readable(rows)}
        assert len(stored) == len(rows)
        assert not list(home.glob("*-damaged-*"))
        for shown in robot.all("shown"):
            if shown["moves"]:
                positions = list(rules.positions(stored[shown["id"]]))
                assert shown == {"id": shown["id"], **positions[len(shown["moves"])]}
        last = store.newest()
        is_in_the_air = robot.all("shown")[-1]["moves"] != last["match"]["moves"]
        moments["dice in the air" if is_in_the_air else rules.phase(last["match"])] += 1
    return moments


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--damaged", type=int, default=1000, help="how many damaged files")
    parser.add_argument("--workers", type=int, default=1, help="processes for the damaged files")
    flags = parser.parse_args()
    if flags.kills:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(DICEGUI_HOME=folder, QT_QPA_PLATFORM="offscreen")
            moments = soak(Path(folder), flags.kills)
        print(f"{moments.total():,} kills, and nothing lost or counted twice: {dict(moments)}")
    if flags.damaged:
        print(damage.run(flags.damaged, flags.workers))
