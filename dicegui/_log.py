"""Which lines the game log has. `narration` words them in English, and the window translates."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple

from dicegui import rules
from dicegui.rules import STAKE, Match


class Line(Enum):
    PLAYERS = auto()
    ORDER = auto()
    START = auto()
    HAND = auto()
    BUST = auto()
    # A question with its answer
    ROLL = auto()
    MISS = auto()
    CONTINUE = auto()
    STOP = auto()
    # The summary of a game
    WON = auto()
    LOST = auto()
    UNCHANGED = auto()
    OUT_OF_POINTS = auto()
    FULL_POINTS = auto()


class Entry(NamedTuple):
    line: Line
    facts: dict[str, Any]


def whole(match: Match) -> list[Entry]:
    entries = [Entry(Line.PLAYERS, {"count": len(match["players"])})]
    for before, after in pairwise(rules.positions(match)):
        entries += of_move(before, after)
    return entries


def of_move(before: Match, after: Match) -> Iterator[Entry]:
    move = after["moves"][-1]
    if move["kind"] == "deal":
        if before["moves"]:
            yield Entry(Line.CONTINUE, {})
        yield Entry(Line.ORDER, {"names": ", ".join(after["players"])})
        yield Entry(Line.START, {})
        yield from (Entry(Line.HAND, _hand(after, name)) for name in after["players"])
    elif move["kind"] == "roll":
        yield Entry(Line.ROLL, {"name": move["player"]})
        is_bust = rules.is_bust(after["players"][move["player"]])
        yield Entry(Line.BUST if is_bust else Line.HAND, _hand(after, move["player"]))
    elif move["kind"] == "miss":
        yield Entry(Line.MISS, {"name": move["player"]})
    else:
        yield Entry(Line.STOP, {})
    if rules.turn(before) and not rules.turn(after):
        yield from _summary(after)


def _summary(match: Match) -> Iterator[Entry]:
    points = {name: player["points"] for name, player in match["players"].items()}
    for name, gain in rules.gains(match).items():
        line = {STAKE: Line.WON, -STAKE: Line.LOST, 0: Line.UNCHANGED}[gain]
        yield Entry(
            line, _hand(match, name) | {"before": points[name] - gain, "points": points[name]}
        )
    if 0 in points.values():
        yield Entry(Line.OUT_OF_POINTS, {})
    if rules.WINNING_POINTS in points.values():
        yield Entry(Line.FULL_POINTS, {})


def _hand(match: Match, name: str) -> dict[str, Any]:
    player = match["players"][name]
    return {"name": name, "dice": ", ".join(map(str, player["dice"])), "total": rules.total(player)}
