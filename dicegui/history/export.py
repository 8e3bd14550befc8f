"""Every move of every match, as CSV for a spreadsheet."""

import csv
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TextIO

import regex

from dicegui import names, rules
from dicegui._record import Record
from dicegui.history.store import Store, readable

ENCODING = "utf-8-sig"  # Excel reads UTF-8 only after a byte-order mark
_HEADER = "match,started,game,player,computer,coached,move,die_1,die_2,total,points"
_NOT_READ_AS_TEXT = regex.compile(
    r"""[=+\-@#']                   # a formula, an error, or our own mark
      | [\p{Sc}%(.,\s]*\d           # a number, a date or a time
      | (true|false)$
      | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)  # a date that starts with its month
        (uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\W*\d""",
    regex.VERBOSE,
)


def export(store: Store, file: TextIO, progress: Callable[[float], None]) -> int:
    """Write the moves to a file opened with `newline=""`. Return how many matches were skipped."""
    # All text is quoted, because LibreOffice would also split a name at a semicolon.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADER.split(","))
    count, done, written = store.count(), 0, 0
    for rows in store.pages():
        for row, record in readable(rows):
            writer.writerows([row.number, *cells] for cells in _moves(record))
            written += 1
        done += len(rows)
        progress(done / max(count, done))
    return done - written


def _moves(record: Record) -> Iterator[list[object]]:
    started = f"{record['started']:%Y-%m-%d %H:%M:%S}"
    shown = {name: _as_text(name) for name in record["match"]["names"]}
    for after in islice(rules.positions(record["match"]), 1, None):
        move, game = after["moves"][-1], rules.game_number(after)
        if move["kind"] == "stop":
            yield [started, game, "", "", "", "stop", "", "", "", ""]
            continue
        if move["kind"] == "deal":
            thrown = move["hands"]
        else:
            thrown = {move["player"]: [move["face"]] if move["kind"] == "roll" else []}
        for name, dice in thrown.items():
            player = after["players"][name]
            yield [
                started,
                game,
                shown[name],
                record["computers"].get(name, ""),
                "yes" if name in record["coached"] else "no",
                move["kind"],
                *[*dice, "", ""][:2],
                rules.total(player),
                player["points"],
            ]


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would calculate or convert."""
    return f"'{name}" if _NOT_READ_AS_TEXT.match(names.key(name)) else name
