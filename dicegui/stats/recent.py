"""Who has played here, and who has won this evening. Neither waits for the totals."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from dicegui.game.record import COLOURS, Identity, Level, Record, identity, is_forgotten
from dicegui.history import tables
from dicegui.history.format import BadRecord, Row, State, encode, is_intact, read_players
from dicegui.history.old_format import OldRow, decode_old
from dicegui.history.rounds import round_rows
from dicegui.history.store import Store
from dicegui.history.tables import AnyRow

BREAK = timedelta(hours=4)  # between two evenings
_MATCHES_SEARCHED = 1000  # more than fit in an evening
_OLD_MATCHES_SEARCHED = 50  # each needs a replay, and the migration will soon have moved them


class Person(NamedTuple):
    name: str
    colour: int


class KnownPlayer(NamedTuple):
    """As they last sat at the table."""

    name: str
    level: Level | None
    colour: int


def people(store: Store) -> list[Person]:
    return [Person(name, colour) for name, level, colour in everyone(store) if not level]


def everyone(store: Store) -> list[KnownPlayer]:
    """Return people and computers, latest first, and then those who have only practised."""
    with store.reading() as db:
        rows, practised = latest_rows(db), practising(db)
    return players(rows, practised)


def latest_rows(db: Connection) -> list[AnyRow]:
    """Return each player's latest row in the totals, and the latest that are not in them."""
    each_player = """
        WITH RECURSIVE players (key) AS (
            SELECT min(player) FROM seats
            UNION SELECT (SELECT min(player) FROM seats WHERE player > key) FROM players
        ) SELECT (SELECT max(number) FROM seats WHERE player = key) FROM players"""
    latest = "ORDER BY number DESC LIMIT ?"
    return [
        *tables.rows(db, f"WHERE number IN ({each_player})"),
        *tables.rows(db, f"WHERE state = ? {latest}", State.NEW, _MATCHES_SEARCHED),
        *tables.old_rows(db, latest, _OLD_MATCHES_SEARCHED),
    ]


def practising(db: Connection) -> list[str]:
    return [row.name.decode() for row in reversed(round_rows(db))]


def players(rows: list[AnyRow], practised: list[str]) -> list[KnownPlayer]:
    found: dict[Identity, KnownPlayer] = {}
    for row in _intact(sorted(rows, key=lambda row: -row.number)):
        colours = json.loads(row.details)["colours"]
        for (name, level), colour in zip(read_players(row.players), colours, strict=True):
            if not is_forgotten(name):
                found.setdefault(identity(name, level), KnownPlayer(name, level, colour))
    for name in dict.fromkeys(practised):
        used = Counter(player.colour for player in found.values())
        least_used = min(COLOURS, key=used.__getitem__)
        found.setdefault(identity(name, None), KnownPlayer(name, None, least_used))
    return list(found.values())


def evening_wins(store: Store, record: Record) -> Counter[Identity]:
    """Count the matches that each player won before this one, since the last long break."""
    with store.reading() as db:
        rows = tables.newest(db, _MATCHES_SEARCHED)
    ids = [row.id.decode(errors="replace") for row in rows]
    earlier = rows[ids.index(record["id"]) + 1 :] if record["id"] in ids else rows
    wins: Counter[Identity] = Counter()
    started, ended = record["started"], record["last_played"]
    for row in _intact(earlier):
        details, next_started = json.loads(row.details), started
        if ended - started >= BREAK:  # the later match was left on the table overnight
            break
        started, ended = (datetime.fromisoformat(details[at]) for at in ("started", "last_played"))
        if next_started - ended >= BREAK:
            break
        for seat, (name, level) in enumerate(read_players(row.players)):
            if row.winners >> seat & 1 and not is_forgotten(name):
                wins[identity(name, level)] += 1
    return wins


def _intact(rows: Iterable[AnyRow]) -> Iterator[Row]:
    """Yield the rows that can be trusted, in today's format."""
    for row in rows:
        with suppress(BadRecord):
            if isinstance(row, OldRow):
                yield encode(decode_old(row), row.number)
            elif is_intact(row) and read_players(row.players):
                yield row
