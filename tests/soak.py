"""Kills the program at random moments of play: `uv run python -m tests.soak [TIMES]`."""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from dicegui import rules
from dicegui.history.store import Store, readable
from tests.robot import Robot


def soak(home, kills):
    """Check that all that was shown is stored, and resumed. Return where the kills fell."""
    damaged, moments, timing = [], Counter(), random.Random(9)
    store = Store(home / "history.sqlite", damaged.append)
    last = None
    for _ in range(kills):
        with Robot() as robot:
            first = robot.next("shown", lambda shown: shown["moves"])
            time.sleep(timing.uniform(0, 0.5))
        assert last is None or first == {"id": last["id"], **last["match"]}
        rows = store.page()
        stored = {record["id"]: record["match"] for _, record in readable(rows)}
        assert (len(stored), damaged) == (len(rows), [])
        for shown in robot.all("shown"):
            if shown["moves"]:
                positions = list(rules.positions(stored[shown["id"]]))
                assert shown == {"id": shown["id"], **positions[len(shown["moves"])]}
        last = store.newest()
        is_in_the_air = robot.all("shown")[-1]["moves"] != last["match"]["moves"]
        moments["dice in the air" if is_in_the_air else rules.phase(last["match"])] += 1
    return moments


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DICEGUI_HOME=folder, QT_QPA_PLATFORM="offscreen")
        moments = soak(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 200)
    print(f"{moments.total()} kills, and nothing lost or counted twice: {dict(moments)}")
