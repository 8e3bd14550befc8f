"""A match together with what its moves cannot tell."""

import os
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import TypedDict

from dicegui import names, rules
from dicegui.rules import Match
from dicegui.strategy.computers import Level

Identity = tuple[str, Level | None]


class Record(TypedDict):
    """Read-only, like a match: a change makes a new record with the same `id`."""

    id: str
    started: datetime  # local time, with its offset
    computers: dict[str, Level]
    coached: list[str]  # who saw the coach
    earlier_wins: dict[str, int]  # the tally before this match
    real_dice: bool  # the people throw their own, and type them in
    opening: dict[str, list[int]]  # the hands of a deal that is being typed, in playing order
    match: Match


def new_record(
    match: Match,
    computers: dict[str, Level],
    earlier: Iterable[Record] = (),
    real_dice: bool = False,
) -> Record:
    """Start a record. The tally goes on from the first `earlier` match of the same players."""
    wins: dict[Identity, int] = {}
    for record in earlier:
        levels = record["computers"]
        if group(record["match"]["names"], levels) == group(match["names"], computers):
            wins = {identity(name, levels.get(name)): won for name, won in tally(record).items()}
            break
    return {
        "id": os.urandom(8).hex(),
        "started": datetime.now().astimezone().replace(microsecond=0),
        "computers": computers,
        "coached": [],
        "earlier_wins": {n: wins.get(identity(n, computers.get(n)), 0) for n in match["names"]},
        "real_dice": real_dice,
        "opening": {},
        "match": match,
    }


def tally(record: Record) -> dict[str, int]:
    """Return the matches that each player has won or shared in this group, this one included."""
    winners = rules.match_winners(record["match"])
    return {name: wins + (name in winners) for name, wins in record["earlier_wins"].items()}


def identity(name: str, level: Level | None) -> Identity:
    """Return what makes a player the same from one match to the next."""
    return names.key(name), level


def group(players: Iterable[str], computers: dict[str, Level]) -> frozenset[Identity]:
    return frozenset(identity(name, computers.get(name)) for name in players)


def awaited(record: Record) -> str | None:
    """Return who must type an opening die or make a choice now, if anyone must."""
    short = (name for name, hand in record["opening"].items() if len(hand) < 2)
    return next(short, None) or rules.turn(record["match"])


def game_number(record: Record) -> int:
    """Return how many games have begun, counting one that is still being dealt."""
    return rules.game_number(record["match"]) + bool(record["opening"])


def with_hands(record: Record, hands: Mapping[str, Sequence[int]]) -> Record:
    """Deal a game, or hold on to its hands while some are still short of two dice."""
    if any(len(hand) < 2 for hand in hands.values()):
        return {**record, "opening": {name: list(hand) for name, hand in hands.items()}}
    return {**record, "opening": {}, "match": rules.deal(record["match"], hands)}


def with_die(record: Record, face: int) -> Record:
    """Give one more die to the player who is awaited."""
    if (hands := record["opening"]) and (name := awaited(record)):
        return with_hands(record, hands | {name: [*hands[name], face]})
    return {**record, "match": rules.roll(record["match"], face)}
