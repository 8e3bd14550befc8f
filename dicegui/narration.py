"""A match in the exact words of the game log."""

from dicegui import _log, rules
from dicegui._log import Entry, Line
from dicegui.rules import Match

__all__ = ["lines", "question", "transcript"]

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
    return _worded(_log.whole(match))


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
    if len(after["moves"]) != len(before["moves"]) + 1:
        raise ValueError("The two matches must be one move apart.")
    return _worded(list(_log.of_move(before, after)))


def _worded(entries: list[Entry]) -> list[str]:
    return [_WORDS[line].format_map(facts) for line, facts in entries]
