"""Rename, merge, forget, delete and clear: what each does to an entry, and to the whole history.

Making an edit twice is harmless, so one that a kill has interrupted is simply made again.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from sqlite3 import Connection
from typing import ClassVar, NamedTuple

from dicegui import names
from dicegui.game.record import Record, forgotten_name, is_forgotten
from dicegui.history import rows
from dicegui.history.class_lists import ClassList
from dicegui.history.entries import BadEntry, Entry, as_json, id_of
from dicegui.history.matches import players_of, with_players
from dicegui.history.players import Players
from dicegui.history.rounds import Round


@dataclass
class Edit:
    """Its methods return a name or an entry as the edit leaves it, or None if it is gone."""

    leaves_no_trace: ClassVar[bool] = False  # so all that is damaged or set aside goes too

    def name_after(self, name: str) -> str | None:
        return name

    def record_after(self, record: Record) -> Record | None:
        return record

    def list_after(self, class_list: ClassList) -> ClassList | None:
        return class_list

    def after(self, entry: Entry) -> Entry | None:
        if isinstance(entry, Round):
            name = self.name_after(entry.name)
            return entry._replace(name=name) if name else None
        return self.list_after(entry) if isinstance(entry, ClassList) else self.record_after(entry)

    def apply(self, db: Connection) -> None:
        raise NotImplementedError


@dataclass
class Clear(Edit):
    spared: str = ""  # the id of the match in progress, which stays even if it ends meanwhile

    leaves_no_trace = True

    def name_after(self, name: str) -> None:
        return None

    def record_after(self, record: Record) -> Record | None:
        return record if record["id"] == self.spared else None

    def list_after(self, class_list: ClassList) -> None:
        return None

    def apply(self, db: Connection) -> None:
        db.execute("DELETE FROM entries WHERE id IS NOT ?", [self.spared])


@dataclass
class Delete(Edit):
    id: str  # of a match or a list

    def record_after(self, record: Record) -> Record | None:
        return None if record["id"] == self.id else record

    def list_after(self, class_list: ClassList) -> ClassList | None:
        return None if class_list.id == self.id else class_list

    def apply(self, db: Connection) -> None:
        rows.remove(db, self.id)


class SatTogether(Exception):
    """A rename would give two players of one match the same name."""


class Reach(NamedTuple):
    """What a rename or a forget would touch."""

    matches: int
    shared_matches: int  # with a player of the new name; if there are any, it is refused


@dataclass
class PersonEdit(Edit):
    name: str

    def is_about(self, name: str) -> bool:
        return names.key(name) == names.key(self.name) and not is_forgotten(name)

    def seats_in(self, players: Players) -> list[int]:
        """There can be two in an old match, whose names have since come to count as one."""
        return [n for n, each in enumerate(players) if not each.level and self.is_about(each.name)]

    def new_names(self, others: list[str]) -> Iterator[str]:
        """Yield names for the person's seats, at a table where the `others` sit too."""
        raise NotImplementedError

    def players_after(self, players: Players) -> Players:
        if not (seats := self.seats_in(players)):
            return players
        new = self.new_names([each.name for n, each in enumerate(players) if n not in seats])
        return tuple(
            each._replace(name=next(new)) if n in seats else each for n, each in enumerate(players)
        )

    def record_after(self, record: Record) -> Record:
        return with_players(record, self.players_after(players_of(record)))

    def reach(self, tables: Iterable[Players]) -> Reach:
        own = [players for players in tables if self.seats_in(players)]
        return Reach(len(own), sum(map(cache(self._is_refused_at), own)))

    def apply(self, db: Connection) -> None:
        players_after = cache(lambda column: as_json(self.players_after(rows.players_in(column))))
        damaged = []
        for number, row in rows.numbered(db):
            try:
                if row.kind == b"match" and row.is_intact:  # no replay: its details know no names
                    if (players := players_after(row.players)) != row.players:
                        rows.write(db, row._replace(players=players).sealed())
                elif not (after := self.after(entry := rows.entry_of(row))):
                    rows.remove(db, id_of(entry))
                elif after != entry:
                    rows.write(db, rows.row_of(after))
            except BadEntry:
                damaged.append([number])
        if self.leaves_no_trace:
            db.executemany("DELETE FROM entries WHERE rowid = ?", damaged)

    def _is_refused_at(self, players: Players) -> bool:
        try:
            self.players_after(players)
        except SatTogether:
            return True
        return False


@dataclass
class Rename(PersonEdit):
    """If another person has the new name already, the two become one, with that one's `colour`."""

    new_name: str
    colour: int | None = None

    def name_after(self, name: str) -> str:
        return self.new_name if self.is_about(name) else name

    def new_names(self, others: list[str]) -> Iterator[str]:
        is_taken = names.key(self.new_name) in map(names.key, others)
        if self.new_name in others or (is_taken and not self.is_about(self.new_name)):
            raise SatTogether
        # A second seat of the same person (see `seats_in`) is told apart by an unseen mark.
        return (self.new_name + "\N{ZERO WIDTH JOINER}" * twin for twin in count())

    def players_after(self, players: Players) -> Players:
        seats, after = self.seats_in(players), super().players_after(players)
        if not seats or self.colour is None:
            return after
        if any(each.colour == self.colour and not each.level for each in players):
            return after  # another person has that colour at this table, and keeps it
        own = players[seats[0]].colour
        swap = {own: self.colour, self.colour: own}
        return tuple(each._replace(colour=swap.get(each.colour, each.colour)) for each in after)


@dataclass
class Forget(PersonEdit):
    """The person's seats stay in their matches, without a name, so the others lose nothing."""

    leaves_no_trace = True

    def name_after(self, name: str) -> str | None:
        return None if self.is_about(name) else name

    def list_after(self, class_list: ClassList) -> ClassList:
        others = (pupil for pupil in class_list.pupils if not self.is_about(pupil.name))
        return class_list._replace(pupils=tuple(others))

    def new_names(self, others: list[str]) -> Iterator[str]:
        return (name for name in map(forgotten_name, count(1)) if name not in others)
