"""How one person stands against a line-up of computers."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from dicegui.game import stand_ins
from dicegui.game.record import Record, identity, is_forgotten
from dicegui.history.matches import players_of
from dicegui.history.players import Players
from dicegui.history.store import Contents
from dicegui.stats import recent


class Standing(NamedTuple):
    won: int  # alone or shared
    played: int
    fair_share: Fraction  # the wins of an average seat in those same matches

    @property
    def is_ahead(self) -> bool:
        return self.won > self.fair_share


def is_alone(record: Record) -> bool:
    """Tell whether it is a match of one person against computers."""
    people = stand_ins.people(record)
    return len(people) == 1 and not is_forgotten(people[0])


def standing(history: Contents, record: Record) -> Standing:
    """Count this match, and the person's other finished ones against the same levels."""
    wanted, every = _line_up(players_of(record)), recent.with_table(history, record).matches
    tables = {table for table in {match.players for match in every} if _line_up(table) == wanted}
    matches = [match for match in every if match.is_over and match.players in tables]
    won = sum(any(not player.level for player in match.winners) for match in matches)
    all_wins = sum(len(match.winners) for match in matches)
    return Standing(won, len(matches), Fraction(all_wins, wanted.total()))


def _line_up(table: Players) -> Counter[object]:
    """A computer counts by its level, whatever it is called and wherever it sits."""
    return Counter(level or identity(name, None) for name, level, _ in table)
