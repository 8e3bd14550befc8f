"""What the table shows of each player, worked out once for the lanes and for speech."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from dicegui import rules
from dicegui.game.record import Level, Record, awaited
from dicegui.rules import TARGET, Match


class Status(Enum):
    WAITING = auto()
    BEING_DEALT = auto()  # their opening dice are awaited, in a match with real dice
    TO_PLAY = auto()
    NEXT = auto()
    HIGHEST = auto()  # shows the highest total, but has yet to play
    KEPT_HIGHEST = auto()  # has finished on it: a later player wins by equalling it, too
    BEHIND = auto()
    BUST = auto()
    WON_GAME = auto()


class Seat(NamedTuple):
    name: str
    colour: int  # its place in the theme's list of colours
    points: int
    total: int
    status: Status
    dice: tuple[int, ...] = ()
    gain: int = 0  # from the game, once it is scored
    level: Level | None = None
    stand_in: Level | None = None  # the computer that is playing for this person


class Highest(NamedTuple):
    """The highest total showing that is not bust."""

    total: int
    is_final: bool  # somebody has kept it


def seats(record: Record) -> list[Seat]:
    """Return the seats in playing order."""
    match = record["match"]
    hands = record["opening"] or {name: each["dice"] for name, each in match["players"].items()}
    gains = {} if awaited(record) else rules.gains(match)
    return [
        Seat(
            name=name,
            colour=record["colours"][name],
            points=match["players"][name]["points"],
            total=sum(hand),
            status=_status(record, name),
            dice=tuple(hand),
            gain=gains.get(name, 0),
            level=record["computers"].get(name),
            stand_in=record["stand_ins"].get(name),
        )
        for name, hand in hands.items()
    ]


def seats_at(
    points: Sequence[int], totals: Sequence[int], turn: int, colours: dict[str, int]
) -> list[Seat]:
    """Return the seats of a position, which has totals but no dice. Spare names are left out."""
    return [
        Seat(name, colours[name], points[seat], totals[seat], _status_in_play(totals, turn, seat))
        for seat, name in zip(range(len(totals)), colours, strict=False)
    ]


def highest(seated: Sequence[Seat]) -> Highest | None:
    """Return None unless somebody is choosing."""
    statuses = {seat.status for seat in seated}
    if Status.TO_PLAY not in statuses:
        return None
    return Highest(_top([seat.total for seat in seated]), Status.KEPT_HIGHEST in statuses)


def _status_in_play(totals: Sequence[int], turn: int, seat: int) -> Status:
    is_top = totals[seat] == _top(totals)
    if seat < turn:
        is_bust = totals[seat] > TARGET
        return Status.BUST if is_bust else Status.KEPT_HIGHEST if is_top else Status.BEHIND
    if seat == turn:
        return Status.TO_PLAY
    if is_top and totals[seat] not in totals[:turn]:
        return Status.HIGHEST
    return Status.NEXT if seat == turn + 1 else Status.WAITING


def _top(totals: Sequence[int]) -> int:
    return max(total for total in totals if total <= TARGET)


def _status(record: Record, name: str) -> Status:
    match, order = record["match"], list(record["match"]["players"])
    if record["opening"] or not match["moves"]:
        return Status.BEING_DEALT if name == awaited(record) else Status.WAITING
    if turn := rules.turn(match):
        totals = [rules.total(player) for player in match["players"].values()]
        return _status_in_play(totals, order.index(turn), order.index(name))
    return _status_after_game(match, name)


def _status_after_game(match: Match, name: str) -> Status:
    if name in rules.leaders(match):
        return Status.WON_GAME
    return Status.BUST if rules.is_bust(match["players"][name]) else Status.BEHIND
