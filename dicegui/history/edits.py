"""Rename, merge, forget, delete and clear: what each does to a record, and to a whole file."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from dicegui import names
from dicegui.game.record import Record, forgotten_name, is_forgotten
from dicegui.history import tables, totals
from dicegui.history.format import (
    BadRecord,
    Players,
    State,
    as_json,
    players_of,
    read_players,
    with_players,
)
from dicegui.history.rounds import Round, round_rows
from dicegui.history.tables import TEXT


class Edit:
    """Its methods return a name, record or round as the edit leaves it. This one changes none."""

    def name_after(self, name: str) -> str | None:
        """Return the name that a person's practice is kept under now, or None if it is gone."""
        return name

    def record_after(self, record: Record) -> Record | None:
        return record

    def round_after(self, round_: Round) -> Round | None:
        name = self.name_after(round_.name)
        return round_._replace(name=name) if name else None

    def apply(self, db: Connection) -> None:
        """Change a copy of the history."""


@dataclass
class Clear(Edit):
    """The store begins with an empty file, and saves the running match again."""

    def name_after(self, name: str) -> None:
        return None

    def record_after(self, record: Record) -> None:
        return None


@dataclass
class Delete(Edit):
    match_id: str

    def record_after(self, record: Record) -> Record | None:
        return None if record["id"] == self.match_id else record

    def apply(self, db: Connection) -> None:
        tables.remove(db, self.match_id)
        db.execute("INSERT INTO deleted VALUES (?)", [self.match_id])


class SatTogether(Exception):
    """A rename would give two players of one match the same name."""


class Reach(NamedTuple):
    """What a rename or a forget would touch."""

    matches: int
    is_merge: bool  # another person has the new name
    shared_matches: int  # with a player of the new name; if there are any, it is refused
    set_aside: list[Path]  # damaged files that may hold the name, and that no edit changes


@dataclass
class PersonEdit(Edit):
    name: str

    def is_about(self, name: str) -> bool:
        return names.key(name) == names.key(self.name) and not is_forgotten(name)

    def seats_in(self, players: Players) -> list[int]:
        """There can be two in an old match, whose names have since come to count as one."""
        return [n for n, (name, level) in enumerate(players) if not level and self.is_about(name)]

    def new_names(self, others: list[str]) -> Iterator[str]:
        """Yield names for the person's seats, at a table where the `others` sit too."""
        raise NotImplementedError

    def players_after(self, players: Players) -> Players:
        if not (seats := self.seats_in(players)):
            return players
        new = self.new_names([name for seat, (name, _) in enumerate(players) if seat not in seats])
        return tuple((next(new), None) if n in seats else each for n, each in enumerate(players))

    def record_after(self, record: Record) -> Record:
        players = self.players_after(players_of(record))
        return record if players == players_of(record) else with_players(record, players)

    def apply(self, db: Connection) -> None:
        _change_names(db, "records", "players", self._players_after)
        _change_names(db, "rounds", "name", self._name_after)
        totals.transfer(db, self.name, self.name_after(self.name))

    def _players_after(self, stored: bytes) -> bytes:
        with suppress(BadRecord):
            players = read_players(stored)
            return as_json(self.players_after(players)) if self.seats_in(players) else stored
        return stored

    def _name_after(self, stored: bytes) -> bytes:
        name = stored.decode(errors="replace")
        return (self.name_after(name) or "").encode() if self.is_about(name) else stored

    def reach(self, db: Connection, set_aside: list[Path]) -> Reach:
        new_name = self.name_after(self.name)
        own = shared = 0
        people = {row.name.decode() for row in round_rows(db)}

        def is_other(name: str) -> bool:
            return names.key(name) == names.key(new_name or "") and not self.is_about(name)

        query = f"SELECT {TEXT('players')}, count(*) FROM records WHERE state != ? GROUP BY 1"
        for stored, matches in db.execute(query, [State.DAMAGED]):
            with suppress(BadRecord):
                players = read_players(stored)
                people.update(name for name, level in players if not level)
                if self.seats_in(players):
                    own += matches
                    shared += matches if any(is_other(name) for name, _ in players) else 0
        return Reach(own, any(map(is_other, people)), shared, set_aside)


@dataclass
class Rename(PersonEdit):
    """If another person has the new name already, the two become one."""

    new_name: str

    def name_after(self, name: str) -> str:
        return self.new_name if self.is_about(name) else name

    def new_names(self, others: list[str]) -> Iterator[str]:
        is_taken = names.key(self.new_name) in map(names.key, others)
        if self.new_name in others or (is_taken and not self.is_about(self.new_name)):
            raise SatTogether
        # A second seat of the same person (see `seats_in`) is told apart by an unseen mark.
        return (self.new_name + "\N{ZERO WIDTH JOINER}" * twin for twin in count())


@dataclass
class Forget(PersonEdit):
    """The person's seats stay in their matches, without a name, so the others lose nothing."""

    def name_after(self, name: str) -> str | None:
        return None if self.is_about(name) else name

    def new_names(self, others: list[str]) -> Iterator[str]:
        return (name for name in map(forgotten_name, count(1)) if name not in others)

    def apply(self, db: Connection) -> None:
        super().apply(db)  # which leaves their rounds with an empty name
        db.execute("INSERT INTO deleted SELECT id FROM rounds WHERE name = ''")
        db.execute("DELETE FROM rounds WHERE name = ''")
        self._blot_out_of_damaged_rows(db)

    def _blot_out_of_damaged_rows(self, db: Connection) -> None:
        """These cannot be read, so the name is looked for as plain text."""
        spellings = self.name, names.key(self.name), as_json(self.name).decode()[1:-1]
        pattern = re.compile("|".join(map(re.escape, spellings)), re.IGNORECASE)

        def blotted(stored: bytes) -> bytes:
            text = pattern.sub("?", stored.decode(errors="surrogateescape"))
            return text.encode(errors="surrogateescape")

        query = f"SELECT DISTINCT {TEXT('players')} FROM records"
        for (players,) in db.execute(query).fetchall():
            try:
                read_players(players)
            except BadRecord:
                for row in tables.rows(db, f"WHERE {TEXT('players')} = ?", players):
                    db.execute(
                        "UPDATE records SET players = ?, details = ? WHERE number = ?",
                        [blotted(row.players), blotted(row.details), row.number],
                    )


def _change_names(db: Connection, table: str, column: str, after: Callable[[bytes], bytes]) -> None:
    """Change the column that holds the names, and its part of the checksum."""
    after, old = cache(after), TEXT(column)
    db.create_function("edited", 1, after)
    db.create_function("shift", 1, cache(lambda stored: crc32(after(stored)) - crc32(stored)))
    for (stored,) in db.execute(f"SELECT DISTINCT {old} FROM {table}"):
        after(stored)  # to raise `SatTogether` here, as SQLite would hide which error it was
    db.execute(
        f"UPDATE {table} SET {column} = CAST(edited({old}) AS TEXT),"
        f" checksum = checksum + shift({old}) WHERE edited({old}) != {old}"
    )
