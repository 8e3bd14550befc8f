"""Ways to make the stored files, look into them and tamper with them."""

import json
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest

from dicegui import rules
from dicegui.game.record import steps
from dicegui.history import database, rows, running
from dicegui.history.class_lists import ClassList, Pupil
from dicegui.history.rounds import Answer, new_round
from dicegui.history.store import Store
from dicegui.history.trouble import Unavailable
from dicegui.strategy import Position
from dicegui.strategy.review import review

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "junk": lambda content: b"\xfe\x00junk\n" * 999,
}
OLD_TABLE = """CREATE TABLE matches (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL,
    figures TEXT,
    seal INTEGER
)"""
_HALF_WRITTEN = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN;" + sys.argv[2])
db.execute("UPDATE entries SET details = replace(details, 'miss', 'MISS')")
os._exit(9)
"""
_WRITING_CALLS = {"execute", "close", "utime", "open", "rename", "replace", "unlink"}


def execute(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def overwrite(file, place, content):
    with file.open("r+b") as opened:
        opened.seek(place)
        opened.write(content)


@contextmanager
def locked(file):
    """Hold the file, as another program would."""
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


def ignore(share):
    """Stands where progress is reported."""


def stored(store):
    """Return every match of the history, oldest first."""
    return [record for record, _ in store.records([each.id for each in store.contents().matches])]


def on_the_table(folder):
    """Return the match that the running file holds."""
    found = running.read(folder / "running.dice")
    return found and found.table


def saved_in(folder, id_):
    """Return the furthest copy of a match that either file holds, if any."""
    table, waiting, _ = running.read(folder / "running.dice")
    copies = [each for each in [table, *waiting] if isinstance(each, dict) and each["id"] == id_]
    return max(
        filter(None, [*copies, Store(folder / "history.sqlite").record(id_)]),
        key=steps,
        default=None,
    )


def leave(folder, records):
    """Leave a folder as if these matches had been played in it, with the last on the table."""
    *earlier, last = records
    if before := on_the_table(folder):
        earlier.insert(0, before)
    ended = [last] if rules.phase(last["match"]) == "over" else []
    Store(folder / "history.sqlite").add(earlier + ended)
    running.write(folder / "running.dice", running.Running(last, [], []))


def practised(name, *verdicts):
    round_, now = new_round(name), datetime.now(UTC)
    for is_right in verdicts:
        position = Position((2, 2, 2), (10, 6, 7), 0)
        round_ = round_.with_answer(Answer(now, position, "roll", is_right))
    return round_


def class_of(*names, id_="list1"):
    return ClassList(id_, "Class 4", tuple(Pupil(name, 9, 10) for name in names))


def all_in(store):
    """Return the matches, the rounds, the lists, and how many entries are damaged."""
    return stored(store), *store.contents()[1:]


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def kill_half_way(file, first_change="PRAGMA user_version = 4"):
    """Leave a history of 100 matches or more half changed, with its journal beside it."""
    subprocess.run([sys.executable, "-S", "-c", _HALF_WRITTEN, file, first_change])
    assert b"MISS" in file.read_bytes()


def old_row(record, is_cached=False):
    """Return the columns `record`, `figures` and `seal` as format version 2 has them."""
    match = record["match"]
    fields = {key: record[key] for key in ("id", "computers", "coached", "real_dice", "opening")}
    fields |= {key: match[key] for key in ("names", "start_points", "moves")}
    fields |= {"started": record["started"].isoformat(), "earlier_wins": {}}
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    if not is_cached:
        return text, None, None
    mistakes = [
        [round(each.cost, 6), each.choice, "level", *each.position]
        for each in review(match).decisions
        if not each.was_best
    ]
    cache = json.dumps({"players": [{"mistakes": mistakes}]})  # all of it that is carried over
    return text, cache, zlib.crc32((text + cache).encode(), 2)


def write_version_2(file, records, is_cached=False):
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript(f"PRAGMA user_version = 2; {OLD_TABLE}")
        rows = [(record["id"], *old_row(record, is_cached)) for record in records]
        db.executemany("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?)", rows)
    return file


def fill(store, entries):
    store.add(entries)
    return entries


def repeat(store, records, count):
    """Make a long history quickly: these matches over and over, as m0, m1 and so on."""
    solved = [rows.row_of(record) for record in records]
    store.add([])
    with database.opened(store.path) as db, database.transaction(db):
        for number in range(count):
            rows.write(db, solved[number % len(solved)]._replace(id=b"m%d" % number).sealed())


def trouble(work, *arguments):
    with pytest.raises(Unavailable) as raised:
        work(*arguments)
    return raised.value.kind


def killed_at_each_step(store, work):
    """Do the work, and return a store for each state in which a kill could have left the folder.

    The folder is copied around each call that can write. Kills inside such a call are the soak's.
    """
    home, seen = store.path.parent, {}

    def look(frame=None, event="c_return", call=open):
        if event == "c_return" and call.__name__ in _WRITING_CALLS:
            seen[tuple((file.name, file.read_bytes()) for file in sorted(home.iterdir()))] = None

    look()
    sys.setprofile(look)
    try:
        work(store)
    finally:
        sys.setprofile(None)
    for number, files in enumerate(seen):
        (copy := home.with_name(f"kill {number}")).mkdir()
        for name, content in files:
            (copy / name).write_bytes(content)
    return [Store(home.with_name(f"kill {n}") / store.path.name) for n in range(len(seen))]
