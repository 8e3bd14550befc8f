"""A record is a match plus the facts about it that the rules do not need, such as its date."""

import os
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, TypedDict

from dicegui import names, rules
from dicegui.rules import Match

Level = Literal["Easy", "Casual", "Expert"]  # as stored; what the players read is in ui/text
LEVELS: tuple[Level, ...] = ("Easy", "Casual", "Expert")
Identity = tuple[str, Level | None]
COLOURS = range(8)
MOVE_LIMIT = 5000  # careful players could go on for ever, and each move is saved with all before it


class Record(TypedDict):
    """Read-only, like a match: a change makes a new record with the same `id`."""

    id: str
    started: datetime  # local time, with its offset
    last_played: datetime  # when its latest move was made
    computers: dict[str, Level]
    colours: dict[str, int]  # each player's place in the theme's list of colours
    stand_ins: dict[str, Level]  # the people whose seats a computer is playing just now
    stand_in_moves: list[int]  # where in the moves a computer chose for a person
    stand_in_deals: list[tuple[int, str]]  # where the program rolled opening dice, and for whom
    coached: list[str]  # who saw the coach
    real_dice: bool  # the people roll their own, and type them in
    taken_back: int  # how many moves and typed dice were taken back
    opening: dict[str, list[int]]  # the hands of a deal that is being typed, in playing order
    match: Match


def new_record(match: Match, computers: dict[str, Level], real_dice: bool = False) -> Record:
    now = datetime.now().astimezone()
    return {
        "id": os.urandom(8).hex(),
        "started": now,
        "last_played": now,
        "computers": computers,
        "coached": [],
        "colours": {name: number for number, name in enumerate(match["names"])},
        "stand_ins": {},
        "stand_in_moves": [],
        "stand_in_deals": [],
        "real_dice": real_dice,
        "taken_back": 0,
        "opening": {},
        "match": match,
    }


def identity(name: str, level: Level | None) -> Identity:
    """Return what makes a player the same from one match to the next."""
    return names.key(name), level


def forgotten_name(number: int) -> str:
    """Return what stands on the seat of a forgotten person: the first at a table, the second..."""
    return f"({'?' * number})"


def is_forgotten(name: str) -> bool:
    return re.fullmatch(r"\(\?+\)", name) is not None


def is_at_limit(record: Record) -> bool:
    """Tell whether the match is too long for another game."""
    return rules.phase(record["match"]) == "between" and len(record["match"]["moves"]) >= MOVE_LIMIT


def awaited(record: Record) -> str | None:
    """Return who must type an opening die or make a choice now, if anyone must."""
    short = (name for name, hand in record["opening"].items() if len(hand) < 2)
    return next(short, None) or rules.turn(record["match"])


def game_number(record: Record) -> int:
    """Return how many games have begun, counting one that is still being dealt."""
    return rules.game_number(record["match"]) + bool(record["opening"])


def steps(record: Record) -> tuple[int, int]:
    """Return how far a copy of a match has got. Taking a move back is a step onward too."""
    moves = len(record["match"]["moves"]) + 2 * record["taken_back"]
    return moves, sum(map(len, record["opening"].values()))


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
