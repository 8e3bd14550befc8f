"""Kills the program at random moments of play, of edits and of a migration. Then damages its
history in seeded ways, and flips single bits of it."""

import argparse
import json
import random
import shutil
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from dicegui import rules
from dicegui.history import tables
from dicegui.history.format import encode, is_intact
from dicegui.history.store import Store
from dicegui.stats import careers
from tests import damage
from tests.matches import game, random_match, recorded
from tests.robot import EDITS, Robot
from tests.stats.simulated import choices_over
from tests.stored import fill, ignore, practised, stored, write_version_2

EARLIER_MATCHES = 1500


def _robot(home, *options):
    return Robot(*options, DICEGUI_HOME=str(home), QT_QPA_PLATFORM="offscreen")


def _without_names(match):
    return json.loads(encode(recorded(match)).details)["moves"]


def _check_that_all_shown_is_stored(robot, store):
    assert not list(store.path.parent.glob("*-damaged-*"))
    assert not store.path.with_name("errors.log").exists()
    shown = [each for each in robot.all("shown") if each["moves"]]
    for id_, last in {each["id"]: each for each in shown}.items():
        with store.reading() as db:
            (row,) = [
                *tables.rows(db, "WHERE id = ?", id_),
                *tables.old_rows(db, "WHERE id = ?", id_),
            ]
        then = list(rules.positions(tables.record_of(row)["match"]))[len(last["moves"])]
        assert _without_names(then) == _without_names(last)


def kill_in_play(home, kills, timing, *options):
    """Check that all that was shown is stored, and resumed. Return where the kills fell."""
    moments, store, last, ids = Counter(), Store(home / "history.sqlite"), None, set()
    for _ in range(kills):
        with _robot(home, *options) as robot:
            first = robot.next("shown", lambda shown: shown["moves"])
            time.sleep(timing.uniform(0, 0.2))
        assert last is None or first == {"id": last["id"], **last["match"]}
        _check_that_all_shown_is_stored(robot, store)
        last = store.newest()
        ids |= {last["id"], *(each["id"] for each in robot.all("shown") if each["moves"])}
        is_in_the_air = robot.all("shown")[-1]["moves"] != last["match"]["moves"]
        moments["dice in the air" if is_in_the_air else rules.phase(last["match"])] += 1
    records = stored(store)
    assert sorted(record["id"] for record in records) == sorted(ids)
    for name, level, *_ in careers.overview(store, ignore).players:  # nothing is added up twice
        expected = choices_over(records, name, level)
        assert careers.choices_of(store, ignore, name, level) == expected
    return moments


def _earlier_records(count):
    """Xan plays in nearly all, and in the running one. Zed plays only in those before it."""
    names = [["Xan", "Yara", "Zed"]] * (count - 1) + [["Xanthe", "Yara", "Zed"]]
    matches = [random_match(seed, names=each) for seed, each in enumerate(names)]
    matches.append(game((5, 6, 7), names=["Xan", "Ben", "Cleo"]))
    return [recorded(match) | {"id": f"m{number}"} for number, match in enumerate(matches)]


def _earlier_state(store, count):
    """Return all that play does not change."""
    with store.reading() as db:
        rows = tables.rows(db, "WHERE number <= ? AND id LIKE 'm%' AND id != ?", count, f"m{count}")
        has_xan = bool(tables.rows(db, "WHERE players LIKE '%\"Xan\"%' LIMIT 1"))
    assert all(map(is_intact, rows))
    zed = [each for each in careers.overview(store, ignore).players if each.name == "Zed"]
    return [row.without_cache() for row in rows], store.rounds(), zed, has_xan and bool(rows)


def kill_in_edits(folder, kills, timing, *options, count=EARLIER_MATCHES):
    """Check that each edit is all or nothing, and that play was saved meanwhile."""
    original, moments = Store(folder / "original" / "history.sqlite"), Counter()
    original.queue_round(practised("Xan", True))
    fill(original, _earlier_records(count))
    before = _earlier_state(original, count)

    def copy():
        shutil.rmtree(home := folder / "edited", ignore_errors=True)
        return Store(shutil.copytree(original.path.parent, home) / original.path.name)

    after = {}
    for name, edit in EDITS.items():
        (store := copy()).edit(edit)
        after[name] = _earlier_state(store, count)
    for name in timing.choices(list(EDITS), k=kills):
        home = (store := copy()).path.parent
        with _robot(home, name, *options) as robot:
            robot.next("editing")
            time.sleep(timing.uniform(0, 0.04))
        has_draft = bool(list(home.glob("*.draft*")))
        state = _earlier_state(store, count)
        assert state == after[name] or (state == before and not robot.all("edited")), name
        if (name, state) != ("clear", after["clear"]):
            _check_that_all_shown_is_stored(robot, store)
        if (name, state) == ("forget", after["forget"]):
            assert not any(b'"Xan"' in file.read_bytes() for file in home.iterdir())
        moments[f"inside a {name}" if has_draft else "just before or after an edit"] += 1
    return moments


def kill_in_migration(folder, kills, timing, *options, count=EARLIER_MATCHES):
    """Kill each migration again and again until it is done, and check that no match changes."""
    original = Store(write_version_2(folder / "old.sqlite", _earlier_records(count)))
    expected = {number: encode(record, number) for number, record in original.every_record()}
    del expected[count + 1]  # the running match
    store, moments, left = Store(folder / "migrated" / "history.sqlite"), Counter(), 0
    store.path.parent.mkdir()
    with original.reading() as db:
        old = {row.number: row for row in tables.old_rows(db, "")}
    for _ in range(kills):
        if not left:
            shutil.copy(original.path, store.path)
        with _robot(store.path.parent, *options) as robot:
            robot.next("shown")
            time.sleep(timing.uniform(0, 0.6))
        _check_that_all_shown_is_stored(robot, store)
        with store.reading() as db:
            waiting = tables.old_rows(db, "WHERE number <= ?", count)
            moved = tables.rows(db, "WHERE number <= ?", count)
        assert sorted(row.number for row in waiting + moved) == list(expected)
        assert all(row == old[row.number] for row in waiting)
        assert all(row.without_cache() == expected[row.number] for row in moved)
        left = len(waiting)
        moments["inside the migration" if left else "just after the migration"] += 1
    return moments


def _kill(kills, seed):
    timing, in_edits, in_migration = random.Random(seed), kills // 4, kills // 10
    with tempfile.TemporaryDirectory() as name:
        return (
            kill_in_play(Path(name, "play"), kills - in_edits - in_migration, timing)
            + kill_in_edits(Path(name), in_edits, timing)
            + kill_in_migration(Path(name), in_migration, timing)
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--damaged", type=int, default=1000, help="how many damaged files")
    parser.add_argument("--flips", type=int, default=10_000, help="how many flipped bits")
    parser.add_argument("--workers", type=int, default=1, help="for kills and damaged files")
    flags = parser.parse_args()
    if flags.kills:
        shares = [len(range(n, flags.kills, flags.workers)) for n in range(flags.workers)]
        with ProcessPoolExecutor(flags.workers) as pool:
            moments = sum(pool.map(_kill, shares, range(flags.workers)), Counter())
        print(f"{moments.total():,} kills, and nothing lost or counted twice: {dict(moments)}")
    if flags.damaged:
        print(damage.run(flags.damaged, flags.workers))
    if flags.flips:
        print(damage.run_flips(flags.flips))
