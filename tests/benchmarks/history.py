"""History's parts, saving beside an edit and an import, a migration and the launch.

`python -m tests.benchmarks.history [PART...]` runs all but the launch, and needs no bundle.
"""

import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from functools import cache
from pathlib import Path
from zlib import crc32

from dicegui.history import costs, database, rows
from dicegui.history.entries import as_json
from dicegui.history.store import Store
from tests.benchmarks import history_window
from tests.benchmarks.history_window import timed
from tests.benchmarks.launch import BUNDLE, alternately
from tests.matches import game, random_match, recorded
from tests.stored import leave, overwrite

DIFFERENT_MATCHES = 500  # a history repeats these, under other dates and names
PEOPLE = [f"Pupil {number}" for number in range(30)]
MANY, VERY_MANY = 10_000, 100_000


def history(folder):
    for part in PARTS.values():
        part(folder)
    homes = {count: ([BUNDLE], _home(folder, count)) for count in (1, VERY_MANY)}
    (short, _), (long, _) = alternately(homes, rounds=21).values()
    print(f"Launch with {VERY_MANY:,} matches: {long / short:.2f} of the time with one")


def _parts(folder):
    for count in MANY, VERY_MANY:
        size = (_home(folder, count) / "history.sqlite").stat().st_size
        print(f"{count:,} matches, {size / 10**6:.0f} MB:", flush=True)
        for part in "matches", "players", "dice":
            _in_the_window(part, _home(folder, count))


def _edits(folder):
    print(f"Edits of {VERY_MANY:,} matches, with Ann in all:", flush=True)
    _in_the_window("edits", shutil.copytree(_home(folder, VERY_MANY), folder / "edited"))


def _import(folder):
    print(f"An import of {VERY_MANY:,} matches:", flush=True)
    home = shutil.copytree(_home(folder, 1), folder / "importing")
    _in_the_window("import", home, _home(folder, VERY_MANY) / "history.sqlite")


def _migration(folder):
    print(f"{MANY:,} matches of format 3:", flush=True)
    (home := folder / "old").mkdir()
    file = shutil.copy(
        Path(__file__).parents[1] / "history" / "version-3.sqlite", home / "history.sqlite"
    )
    with closing(sqlite3.connect(file)) as db, db:
        old = (_as_format_3(number, row) for number, row in enumerate(_rows(MANY), 10))
        db.executemany(f"INSERT INTO records VALUES ({', '.join('?' * 10)})", old)
    assert timed("the migration", Store(file).mend).lost == 0
    leave(home, [recorded(game((5, 6, 7)))])
    _in_the_window("players", home)
    overwrite(file, 1000 * database.PAGE_SIZE, bytes(database.PAGE_SIZE))
    rescue = timed("then a rescue after a zeroed page", lambda: Store(file).mend(is_suspect=True))
    print(f"    {rescue.saved:,} matches saved, and {rescue.lost} lost")


PARTS = {"parts": _parts, "edits": _edits, "import": _import, "migration": _migration}


def _in_the_window(*arguments):
    os.sync()  # or the first save would wait for the files that were just built
    subprocess.run([sys.executable, "-m", history_window.__name__, *arguments], check=True)


@cache
def _solved():
    matches = (random_match(n, 3 + n % 3, 2 + n % 2 * 2) for n in range(DIFFERENT_MATCHES))
    return [rows.row_of(recorded(match, Ben="Expert")) for match in matches]


def _rows(count):
    """One match an hour, of Ann and a computer against some of a class."""
    chance = random.Random(1)
    for number in range(count):
        row = _solved()[number % DIFFERENT_MATCHES]
        ann, ben, *others = rows.players_in(row.players)
        pupils = zip(others, chance.sample(PEOPLE, len(others)), strict=True)
        started = rows.summary_in(row).started
        now, then = (
            each.isoformat().encode()
            for each in (started, started - timedelta(hours=count - number))
        )
        yield row._replace(
            id=chance.randbytes(8).hex().encode(),
            players=as_json([ann, ben, *(seat._replace(name=name) for seat, name in pupils)]),
            details=row.details.replace(now, then),
            summary=row.summary.replace(now, then),
        ).sealed()


def _as_format_3(number, row):
    players = json.loads(row.players)
    details = as_json(json.loads(row.details) | {"colours": [each[2] for each in players]})
    players, cached = as_json([each[:2] for each in players]), as_json(costs.from_stored(row.costs))
    checksum = number + crc32(players) + crc32(b"%b %b 0 0" % (row.id, details))
    return number, row.id, players, details, 0, 0, checksum, cached, crc32(details + cached, 1), 1


def _home(folder, count):
    if not (home := folder / str(count)).exists():
        leave(home, [recorded(game((5, 6, 7)))])
        with database.opened(home / "history.sqlite") as db, database.transaction(db):
            for row in _rows(count):
                rows.write(db, row)
    return home


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or PARTS:
            PARTS[name](Path(folder))
