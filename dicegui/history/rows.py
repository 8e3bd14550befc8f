"""An entry as a row of the history, and the queries that read and write one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple, Self
from zlib import crc32

from dicegui.game.record import steps
from dicegui.history import costs, entries, matches, summary
from dicegui.history.costs import Costs
from dicegui.history.entries import BadEntry, Entry, as_json, id_of, refusing_junk
from dicegui.history.players import Players, checked_players
from dicegui.history.rounds import Round


class Row(NamedTuple):
    kind: bytes
    id: bytes
    players: bytes
    details: bytes
    summary: bytes  # only a match has these two
    costs: bytes
    checksum: int = 0

    @property
    def is_intact(self) -> bool:
        return self.checksum == crc32(b"\n".join(self[:-1]))

    def sealed(self) -> Self:
        return self._replace(checksum=crc32(b"\n".join(self[:-1])))


# Damage can change the type of any value, so each text is cast to the one that we expect.
_TEXTS = ", ".join(f"CAST(coalesce({column}, '') AS BLOB)" for column in Row._fields[:-1])
_UPSERT = (
    f"INSERT INTO entries VALUES ({'CAST(? AS TEXT), ' * 6}?) ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in Row._fields if column != "id")
)


def row_of(entry: Entry, known: Costs | None = None) -> Row:
    """Solves a match's choices, unless their costs are `known`."""
    kind, id_, players, details = entries.encode(entry)
    row = Row(kind.encode(), id_.encode(), as_json(players), as_json(details), b"", b"")
    if isinstance(entry, dict):
        known = costs.solve(entry) if known is None else known
        summed_up = summary.as_stored(summary.summary_of(entry, known))
        row = row._replace(summary=as_json(summed_up), costs=as_json(costs.as_stored(known)))
    return row.sealed()


def entry_of(row: Row) -> Entry:
    """Return all of the entry, or raise `BadEntry`."""
    if not row.is_intact:
        raise BadEntry("It does not fit its checksum.")
    with refusing_junk():
        players, details = json.loads(row.players), json.loads(row.details)
        return entries.decode(row.kind.decode(), row.id.decode(), players, details)


def summary_in(row: Row) -> summary.Summary:
    with refusing_junk():
        return summary.from_stored(
            row.id.decode(), players_in(row.players), json.loads(row.summary.decode())
        )


@lru_cache(maxsize=4096)  # the same few people sit down thousands of times
def players_in(column: bytes) -> Players:
    with refusing_junk():
        return checked_players(json.loads(column))


def numbered(db: Connection) -> Iterator[tuple[int, Row]]:
    """Yield every row, as it lies in the table itself."""
    for each in db.execute(f"SELECT rowid, {_TEXTS}, checksum FROM entries NOT INDEXED"):
        yield each[0], Row._make(each[1:])


def count(db: Connection) -> int:
    """SQLite counts the index, so this is a second opinion."""
    return int(db.execute("SELECT count(*) FROM entries").fetchone()[0])


def find(db: Connection, id_: str) -> Row | None:
    found = db.execute(f"SELECT {_TEXTS}, checksum FROM entries WHERE id = ?", [id_]).fetchone()
    return Row._make(found) if found and found[1] == id_.encode() else None


def load(db: Connection, id_: str) -> Entry | None:
    """Return None if it is missing or damaged."""
    with suppress(BadEntry):
        return entry_of(row) if (row := find(db, id_)) else None
    return None


def write(db: Connection, row: Row) -> None:
    db.execute(_UPSERT, row)


def remove(db: Connection, id_: str) -> None:
    db.execute("DELETE FROM entries WHERE id = ?", [id_])


def add(db: Connection, entry: Entry, known: Costs | None = None) -> bool:
    """Store an entry, unless a copy that got as far is there. Tell whether it was stored.

    A match or a round that is there already keeps the names that it has here.
    """
    stored = load(db, id_of(entry))
    if isinstance(stored, dict) and isinstance(entry, dict):
        players = matches.players_of(stored)
        # A match that was taken up again may have seen a hint, and no further move.
        had, has = ((steps(each), len(each["coached"])) for each in (stored, entry))
        if had >= has or len(players) != len(entry["match"]["names"]):
            return False
        entry = matches.with_players(entry, players)
    elif isinstance(stored, Round) and isinstance(entry, Round):
        if len(stored.answers) >= len(entry.answers):
            return False
        entry = entry._replace(name=stored.name)
    elif stored == entry:
        return False
    write(db, row_of(entry, known))
    return True
