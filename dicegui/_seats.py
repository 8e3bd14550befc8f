"""What the table shows of each player, worked out once for painters and speakers alike."""

from dataclasses import dataclass
from enum import Enum, auto

from dicegui import rules
from dicegui._record import Record, tally
from dicegui.rules import Match
from dicegui.strategy.computers import Level


class Status(Enum):
    WAITING = auto()
    NEXT = auto()
    TO_PLAY = auto()
    TO_BEAT = auto()
    BEHIND = auto()
    BUST = auto()
    WINNER = auto()
    WON_GAME = auto()  # the last one, but not the match


@dataclass(frozen=True)
class Seat:
    name: str
    number: int  # the place in the order of entry, which gives the colour
    level: Level | None
    matches_won: int
    has_won_match: bool
    points: int
    gain: int  # from the game, once it is scored
    dice: tuple[int, ...]
    status: Status

    @property
    def total(self) -> int:
        return sum(self.dice)


def seats(record: Record) -> list[Seat]:
    """Return the seats in playing order."""
    match, wins = record["match"], tally(record)
    gains = rules.gains(match) if rules.turn(match) is None else {}
    return [
        Seat(
            name=name,
            number=match["names"].index(name),
            level=record["computers"].get(name),
            matches_won=wins[name],
            has_won_match=name in rules.match_winners(match),
            points=player["points"],
            gain=gains.get(name, 0),
            dice=tuple(player["dice"]),
            status=_status(match, name),
        )
        for name, player in match["players"].items()
    ]


def standings(record: Record) -> list[tuple[int, Seat]]:
    """Return the seats by points, each with its place. Equal points share a place."""
    ranked = sorted(seats(record), key=lambda seat: (-seat.points, seat.number))
    points = [seat.points for seat in ranked]
    return [(points.index(seat.points) + 1, seat) for seat in ranked]


def _status(match: Match, name: str) -> Status:
    player, turn, order = match["players"][name], rules.turn(match), list(match["players"])
    if rules.is_bust(player):
        return Status.BUST
    if name in rules.leaders(match):
        has_lost_match = rules.phase(match) == "over" and name not in rules.match_winners(match)
        return Status.TO_BEAT if turn else Status.WON_GAME if has_lost_match else Status.WINNER
    if player["missed"]:
        return Status.BEHIND
    if name == turn:
        return Status.TO_PLAY
    return Status.NEXT if turn and order.index(name) == order.index(turn) + 1 else Status.WAITING
