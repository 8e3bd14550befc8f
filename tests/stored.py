"""Ways to make the stored files, look into them and tamper with them."""

import json
import sqlite3
import zlib
from contextlib import closing
from datetime import UTC, datetime

from dicegui.history.rounds import Answer, new_round
from dicegui.history.tables import OLD_TABLE
from dicegui.strategy import Position
from dicegui.strategy.review import review

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "junk": lambda content: b"\xfe\x00junk\n" * 999,
}


def execute(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def overwrite(file, place, content):
    with file.open("r+b") as opened:
        opened.seek(place)
        opened.write(content)


def ignore(share):
    """Stands where progress is reported."""


def stored(store):
    """Return every record, oldest first, with None for a damaged one."""
    return [record for _, record in store.every_record()]


def practised(name, *verdicts):
    round_, now = new_round(name), datetime.now(UTC)
    for is_right in verdicts:
        position = Position((2, 2, 2), (10, 6, 7), 0)
        round_ = round_.with_answer(Answer(now, position, "roll", is_right, "a point"))
    return round_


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
