"""Finds matches by who played in them, and when."""

from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple, Self

from dicegui import names
from dicegui.game.record import Record, identity
from dicegui.history.edits import Edit
from dicegui.history.matches import players_of
from dicegui.history.players import Player
from dicegui.history.store import Contents
from dicegui.history.summary import Summary
from dicegui.stats import recent

Evening = list[Summary]


class When(Enum):
    ANY_TIME = auto()
    THIS_EVENING = auto()
    LAST_30_DAYS = auto()
    THIS_YEAR = auto()


class Filter(NamedTuple):
    when: When = When.ANY_TIME
    people: tuple[str, ...] = ()  # who must all have sat at the table

    @property
    def is_on(self) -> bool:
        return self != Filter()

    def after(self, edit: Edit) -> Self:
        left = filter(None, map(edit.name_after, self.people))
        return self._replace(people=tuple({names.key(name): name for name in left}.values()))


class Catalogue:
    """The history with the match on the table, arranged once so that each search is quick."""

    def __init__(self, stored: Contents, table: Record | None = None) -> None:
        self.history = recent.with_table(stored, table)
        self.evenings = recent.evenings(self.history.matches)
        self._everyone = recent.everyone(self.history._replace(rounds=[]))
        self._tables = {match.players for match in self.history.matches}

    @property
    def people(self) -> list[str]:
        return [name for name, level, _ in self._everyone.values() if not level]

    def colour_of(self, player: Player) -> int:
        """Return the colour of their latest match, which stands for them in all the others."""
        return self._everyone.get(identity(player.name, player.level), player).colour

    def recoloured(self, record: Record) -> Record:
        return {**record, "colours": {p.name: self.colour_of(p) for p in players_of(record)}}

    def find(self, wanted: Filter, now: datetime) -> list[Evening]:
        """Return the matches that fit, oldest first. A match belongs to its latest move's time."""
        evenings = self._evenings_of(wanted.when, now)
        seats = {player for table in self._tables for player in table}
        tables = self._tables
        for name in wanted.people:
            own = {each for each in seats if _is_person(each, name)}
            tables = {table for table in tables if not own.isdisjoint(table)}
        if wanted.people:
            evenings = [[match for match in each if match.players in tables] for each in evenings]
        return [each for each in evenings if each]

    def narrowed(self, found: list[Evening]) -> Contents:
        """Return the history with only these matches, in its own order."""
        ids = {match.id for evening in found for match in evening}
        return self.history._replace(matches=[m for m in self.history.matches if m.id in ids])

    def _evenings_of(self, when: When, now: datetime) -> list[Evening]:
        match when:
            case When.ANY_TIME:
                return self.evenings
            case When.THIS_EVENING:
                since = now - timedelta(seconds=recent.BREAK)
                return [each for each in self.evenings if since < each[-1].last_played][:1]
            case When.LAST_30_DAYS:
                since = now - timedelta(days=30)
            case When.THIS_YEAR:
                since = datetime(now.year, 1, 1, tzinfo=now.tzinfo)
        return [[match for match in each if match.last_played >= since] for each in self.evenings]


def _is_person(player: Player, name: str) -> bool:
    return identity(player.name, player.level) == identity(name, None)
