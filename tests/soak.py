"""Kills the program at random moments of play, of edits, of imports and of migrations. Then
damages its history in seeded ways, and flips single bits of both files."""

import argparse
import logging
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from dicegui import rules
from dicegui.history import database, matches, rows, running
from dicegui.history.store import Store
from tests import damage
from tests.matches import game, random_match, recorded
from tests.robot import BACKUP, EDITS, Robot, logged
from tests.stored import (
    class_of,
    files_in,
    ignore,
    leave,
    on_the_table,
    practised,
    repeat,
    saved_in,
    write_version_2,
)


def _robot(home, *options):
    return Robot(*options, DICEGUI_HOME=str(home), QT_QPA_PLATFORM="offscreen")


def _copy(home, name):
    """Checks look at a copy, so that the next launch meets the folder as the kill has left it."""
    shutil.rmtree(copy := home.with_name(name), ignore_errors=True)
    return shutil.copytree(home, copy)


def _store(home):
    return Store(home / "history.sqlite")


def _seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def _without_names(match):
    return matches.details_of(recorded(match))["moves"]


def _earlier_rows(home):
    """Return all that play does not change. The id of a match that is played has no "m"."""
    _store(home).mend()
    with database.opened(_store(home).path) as db:
        database.check_soundness(db, home)
        found = [row for _, row in rows.numbered(db)]
    assert all(row.is_intact for row in found)
    return [row for row in found if row.kind != b"match" or row.id.startswith(b"m")]


def _earlier_records():
    """Xan plays in nearly all. Xanthe, with whom the robot merges him, plays in the first."""
    tables = [["Xanthe", "Yara", "Zed"]] + [["Xan", "Yara", "Zed"]] * 9
    return [recorded(random_match(seed, names=names)) for seed, names in enumerate(tables)]


def _running_record():
    return recorded(game((5, 6, 7), names=["Xan", "Ben", "Cleo"]))


def check_that_all_shown_is_saved(robot, home):
    assert not _store(home).set_aside_files()
    assert "CRITICAL" not in logged(home)
    for id_, last in {each["id"]: each for each in robot.all("shown") if each["moves"]}.items():
        then = list(rules.positions(saved_in(home, id_)["match"]))[len(last["moves"])]
        assert _without_names(then) == _without_names(last)


def kill_in_play(home, kills, timing):
    """Check that all that was shown is saved, and resumed. Return where the kills fell."""
    moments, last, ids = Counter(), None, set()
    for _ in range(kills):
        with _robot(home) as robot:
            first = robot.next("shown", lambda shown: shown["moves"])
            time.sleep(timing.uniform(0, 0.2))
        assert last is None or first == {"id": last["id"], **last["match"]}
        check_that_all_shown_is_saved(robot, checked := _copy(home, "checked"))
        last = on_the_table(home)
        ids |= {last["id"], *(each["id"] for each in robot.all("shown") if each["moves"])}
        is_in_the_air = robot.all("shown")[-1]["moves"] != last["match"]["moves"]
        moments["dice in the air" if is_in_the_air else rules.phase(last["match"])] += 1
    if kills:
        _store(checked).add([last, *running.read(home / "running.dice").waiting])
        assert sorted(each.id for each in _store(checked).contents().matches) == sorted(ids)
    return moments


def kill_in_edits(folder, kills, timing, count=3000):
    """Check that each edit is all or nothing, and that the next launch finishes it."""
    repeat(_store(original := folder / "before edits"), _earlier_records(), count)
    _store(original).add([practised("Xan", True), class_of("Xan", "Zed")])
    leave(original, [_running_record()])
    before, after, seconds, moments = _earlier_rows(original), {}, {}, Counter()
    for name, edit in EDITS.items():
        seconds[name] = _seconds(_store(home := _copy(original, "edited")).apply, edit)
        after[name] = _earlier_rows(home)
    for name in timing.choices(list(EDITS), k=kills):
        with _robot(home := _copy(original, "edited"), name) as robot:
            robot.next("begun")
            time.sleep(timing.uniform(0, 2 * seconds[name]))
        is_unfinished = bool(running.read(home / "running.dice").edits)
        state = _earlier_rows(checked := _copy(home, "checked"))
        assert state == after[name] or (state == before and is_unfinished), name
        assert not (is_unfinished and robot.all("done")), name
        if name != "clear":
            check_that_all_shown_is_saved(robot, checked)
        if is_unfinished:
            with _robot(home, "idle") as next_launch:
                next_launch.next("done")
            assert _earlier_rows(home) == after[name], name
        if name == "forget":
            assert not any(b'"Xan"' in content for content in files_in(home).values())
        moments[f"inside a {name}" if is_unfinished else "just after an edit"] += 1
    return moments


def kill_in_imports(folder, kills, timing, count=100):
    """Check that each import is all or nothing, and that play was saved meanwhile."""
    repeat(backup := Store(folder / BACKUP), _earlier_records(), count)
    repeat(_store(original := folder / "before imports"), _earlier_records(), count // 10)
    leave(original, [_running_record()])
    seconds = _seconds(
        _store(home := _copy(original, "importing")).import_file, backup.path, [], ignore
    )
    before, after, moments = _earlier_rows(original), _earlier_rows(home), Counter()
    content = backup.path.read_bytes()
    for _ in range(kills):
        with _robot(home := _copy(original, "importing"), "import") as robot:
            robot.next("begun")
            time.sleep(timing.uniform(0, 2 * seconds))
        state = _earlier_rows(home)
        assert state == after or (state == before and not robot.all("done"))
        assert backup.path.read_bytes() == content
        check_that_all_shown_is_saved(robot, home)
        moments["inside an import" if state == before else "just after an import"] += 1
    return moments


def kill_in_migration(folder, kills, timing, count=150):
    """Kill each migration again and again until it is done, and check that no match changes."""
    records = _earlier_records() * (count // 10)
    numbered = [record | {"id": f"m{number}"} for number, record in enumerate(records)]
    old = write_version_2(folder / "before migration" / "history.sqlite", numbered)
    seconds = _seconds(_store(home := _copy(old.parent, "migrated")).mend)
    expected, moments, is_done = _earlier_rows(home), Counter(), True
    for _ in range(kills):
        if is_done:
            _copy(old.parent, "migrated")
        with _robot(home) as robot:
            robot.next("opened")
            time.sleep(timing.uniform(0, 2 * seconds))
        is_done = _store(home).path.read_bytes() != old.read_bytes()
        checked = _copy(home, "checked")
        assert _earlier_rows(checked) == expected
        check_that_all_shown_is_saved(robot, checked)
        moments["just after a migration" if is_done else "inside a migration"] += 1
    return moments


def _kill(kills, seed):
    timing, fifth, tenth = random.Random(seed), kills // 5, kills // 10
    with tempfile.TemporaryDirectory() as name:
        return (
            kill_in_play(Path(name, "play"), kills - fifth - 2 * tenth, timing)
            + kill_in_edits(Path(name), fifth, timing)
            + kill_in_imports(Path(name), tenth, timing)
            + kill_in_migration(Path(name), tenth, timing)
        )


def _shared_out(work, count, workers):
    shares = [len(range(n, count, workers)) for n in range(workers)]
    with ProcessPoolExecutor(workers, initializer=logging.disable) as pool:
        return sum(pool.map(work, shares, range(workers)), Counter())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--damaged", type=int, default=1000, help="how many damaged files")
    parser.add_argument("--flips", type=int, default=10_000, help="how many flipped bits")
    parser.add_argument("--workers", type=int, default=1)
    flags = parser.parse_args()
    if flags.kills:
        moments = _shared_out(_kill, flags.kills, flags.workers)
        print(f"{moments.total():,} kills, and nothing lost or counted twice: {dict(moments)}")
    if flags.damaged:
        print(damage.run(flags.damaged, flags.workers))
    if flags.flips:
        outcomes = _shared_out(damage.flips, flags.flips, flags.workers)
        print(f"{outcomes.total():,} flipped bits: {dict(outcomes.most_common())}")
        sys.exit(any("FAILED" in each for each in outcomes))
