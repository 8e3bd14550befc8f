"""How one player has finished against each of the others."""

from collections import Counter, defaultdict
from typing import NamedTuple

from dicegui.game.record import Identity, identity, is_forgotten
from dicegui.history.players import Player
from dicegui.stats.careers import Seats


class Rivalry(NamedTuple):
    """Counts the finished matches of two players, by who had more points at the end."""

    opponent: Player
    ahead: int
    level: int
    behind: int

    @property
    def matches(self) -> int:
        return self.ahead + self.level + self.behind


def rivalries(seats: Seats) -> list[Rivalry]:
    """Return one for each opponent, starting with the one who was met most often."""
    outcomes = Counter(
        (opponent, (match.points[own] > points) - (match.points[own] < points))
        for match, own in reversed(seats)
        if match.is_over
        for seat, (opponent, points) in enumerate(zip(match.players, match.points, strict=True))
        if seat != own
    )
    latest: dict[Identity, Player] = {}
    sums: dict[Player, Counter[int]] = defaultdict(Counter)
    for (opponent, sign), count in outcomes.items():
        if not is_forgotten(opponent.name):
            who = identity(opponent.name, opponent.level)
            sums[latest.setdefault(who, opponent)][sign] += count
    found = (Rivalry(opponent, signs[1], signs[0], signs[-1]) for opponent, signs in sums.items())
    return sorted(found, key=lambda each: -each.matches)
