"""The game log: which lines it has, and their exact English words."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NamedTuple

from dicegui import rules
from dicegui.rules import STAKE, Match

__all__ = ["lines", "question", "transcript"]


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


_ROLL_OR_MISS = "{name}, roll or miss? (r/m)? "
_GO_ON = "Continue next game (y/n)? "
_HAND = "{name}, dice: ({dice}), total {total}"
_WORDS = {
    Line.PLAYERS: "{count} Players playing",
    Line.ORDER: "Playing in this order: ({names})",
    Line.START: "Start game. Roll 2 dice per player",
    Line.ROLL: _ROLL_OR_MISS + "r",
    Line.MISS: _ROLL_OR_MISS + "m",
    Line.CONTINUE: _GO_ON + "y",
    Line.STOP: _GO_ON + "n",
    Line.HAND: _HAND,
    Line.BUST: _HAND + ". Bust!",
    Line.WON: _HAND + ". Winner! Points: {before}+2 = {points}",
    Line.LOST: _HAND + ". Bust! Points: {before}-2 = {points}",
    Line.UNCHANGED: _HAND + ". Points: {points}",
    Line.OUT_OF_POINTS: "Player bust. End game",
    Line.FULL_POINTS: "Player has 10 points. End game",
}


def transcript(match: Match) -> list[str]:
    """Return the log so far, one line an item."""
    rules.check_match(match)
    return _worded(entries_of(match))


def question(match: Match) -> str | None:
    """Return what the players are being asked, if anything."""
    match rules.phase(match):
        case "playing":
            return _ROLL_OR_MISS.format(name=rules.turn(match))
        case "between":
            return _GO_ON
    return None


def lines(before: Match, after: Match) -> list[str]:
    """Return what one move adds to the log, starting with the question that it answers."""
    rules.check_match(before)
    rules.check_match(after)
    if len(after["moves"]) != len(before["moves"]) + 1:
        raise ValueError("The two matches must be one move apart.")
    return _worded(list(_of_move(before, after)))


def _worded(entries: list[Entry]) -> list[str]:
    return [_WORDS[line].format_map(facts) for line, facts in entries]


def entries_of(match: Match) -> list[Entry]:
    """Return the log as kinds of line with their facts, for the window to translate."""
    entries = [Entry(Line.PLAYERS, {"count": len(match["players"])})]
    for before, after in pairwise(rules.positions(match)):
        entries += _of_move(before, after)
    return entries


def _of_move(before: Match, after: Match) -> Iterator[Entry]:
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
    if rules.out_of_points(match):
        yield Entry(Line.OUT_OF_POINTS, {})
    if rules.on_winning_points(match):
        yield Entry(Line.FULL_POINTS, {})


def _hand(match: Match, name: str) -> dict[str, Any]:
    player = match["players"][name]
    return {"name": name, "dice": ", ".join(map(str, player["dice"])), "total": rules.total(player)}
