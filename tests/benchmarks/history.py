"""The history's screens, its edits, a migration, a rescue and the launch, with many matches.

`python -m tests.benchmarks.history COUNT` runs all but the launch, and needs no bundle.
"""

import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from dicegui.history import costs, tables, totals
from dicegui.history.database import PAGE_SIZE
from dicegui.history.edits import Rename
from dicegui.history.format import State, checksum_of, encode
from dicegui.history.store import Store
from dicegui.stats import careers, match_list, recent
from tests.benchmarks import history_window
from tests.benchmarks.history_window import timed
from tests.benchmarks.launch import BUNDLE, alternately
from tests.matches import NAMES, random_match, recorded
from tests.stored import execute, ignore, overwrite, write_version_2

DIFFERENT_MATCHES = 500  # larger histories repeat these


def history(folder, count=100_000, with_launch=True):
    records = [_match(seed) for seed in range(DIFFERENT_MATCHES)]
    file = _build(folder / "long" / "history.sqlite", records, count)
    print(f"{count:,} matches, {file.stat().st_size / 2**20:.0f} MiB, with Ann in all but one:")
    _queries(Store(file))
    for part in "matches", "players", "practice", "edits":
        home = shutil.copytree(file.parent, folder / part)
        subprocess.run([sys.executable, "-m", history_window.__name__, part, home], check=True)
        shutil.rmtree(home)
    _rescue(_build(folder / "damaged" / "history.sqlite", records, count // 10))
    old = _build_old(folder / "old" / "history.sqlite", records, count // 10)
    _migrate(shutil.copytree(old.parent, folder / "migrated") / old.name)
    if with_launch:
        _build(folder / "short" / "history.sqlite", records, 1)
        homes = {name: ([BUNDLE], folder / name) for name in ("short", "long")}
        (short, _), (long, _) = alternately(homes, rounds=21).values()
        print(f"Launch with {count:,} matches: {long / short:.2f} of the time with one")


def _match(seed):
    return recorded(random_match(seed, 3 + seed % 3, 2 + seed % 2 * 2), Ben="Expert")


def _build(file, records, count):
    """Write the rows and totals that playing would leave, without solving each match again."""
    store, worked_out = Store(file), []
    store.save(recorded(random_match(0, names=["Annie", *NAMES[1:]])))  # for a merge
    for record in records[:count]:
        row = costs.with_costs(encode(record), known := costs.solve(record))
        worked_out.append((row._replace(state=State.ADDED_UP), totals.sums_of(record, known)))
    with closing(sqlite3.connect(file)) as db, db:
        added = []
        for number in range(2, count + 1):
            row, sums = worked_out[number % len(worked_out)]
            row = row._replace(number=number, id=b"%016x" % (number * 0x9E3779B97F4A7C15 % 2**64))
            tables.insert(db, row._replace(checksum=checksum_of(row)))
            seats = [(player, seat._replace(number=number)) for player, seat in sums.seats]
            added.append(sums._replace(seats=seats))
        totals.add(db, added)
    store.add_up_latest()
    return file


def _build_old(file, records, count):
    write_version_2(file, records[:count], is_cached=True)
    copy = (
        "INSERT INTO matches SELECT NULL, id || 'x{}', record, figures, seal FROM matches LIMIT {};"
    )
    execute(file, "".join(copy.format(n, len(records)) for n in range(1, count // len(records))))
    return file


def _queries(store):
    latest = timed("the last match", store.newest)
    timed("recent people", lambda: recent.people(store))
    timed("the evening's score", lambda: recent.evening_wins(store, latest))
    timed("all players", lambda: careers.overview(store, ignore))
    timed("one player's choices", lambda: careers.choices_of(store, ignore, "Ann"))
    timed("their costliest", lambda: careers.costliest(store, ignore, "Ann"))
    timed("what a merge touches", lambda: store.reach(Rename("Ann", "Annie")))
    for by in "date", "players", "winners", "games":
        timed(f"the matches by {by}", lambda by=by: match_list.order(store, ignore, by))


def _rescue(file):
    overwrite(file, file.stat().st_size // PAGE_SIZE // 4 * PAGE_SIZE, bytes(PAGE_SIZE))
    print("After a zeroed page:")
    saved, lost, _ = timed("the rescue", Store(file).rescue)
    print(f"  {saved:,} matches saved, and {lost} lost")


def _migrate(file):
    store = Store(file)
    print(f"{store.count():,} matches of format version 2:")
    timed("the last match", store.newest)
    timed("the migration", store.migrate)
    timed("the first look at the players", lambda: careers.overview(store, ignore))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        history(Path(folder), int(sys.argv[1]), with_launch=False)
