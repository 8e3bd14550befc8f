"""A match in the exact words of the game log."""

from collections.abc import Iterable
from itertools import pairwise

from dicegui import rules
from dicegui.rules import Match, Player

__all__ = ["lines", "question", "transcript"]


def transcript(match: Match) -> list[str]:
    """Return the log so far, one line an item."""
    steps = pairwise(rules.positions(match))
    opening = f"{len(match['players'])} Players playing"
    return [opening, *(line for before, after in steps for line in lines(before, after))]


def question(match: Match) -> str | None:
    """Return what the players are being asked, if anything."""
    match rules.phase(match):
        case "playing":
            return f"{rules.turn(match)}, roll or miss? (r/m)? "
        case "between":
            return "Continue next game (y/n)? "
    return None


def lines(before: Match, after: Match) -> list[str]:
    """Return what one move adds to the log, starting with the question that it answers."""
    if len(after["moves"]) != len(before["moves"]) + 1:
        raise ValueError("The two matches must be one move apart.")
    move = after["moves"][-1]
    answer = {"deal": "y", "stop": "n", "roll": "r", "miss": "m"}[move["kind"]]
    told = [asked + answer] if (asked := question(before)) else []
    if move["kind"] == "deal":
        told.append(f"Playing in this order: {_listed(after['players'])}")
        told.append("Start game. Roll 2 dice per player")
        told += (_hand(name, player) for name, player in after["players"].items())
    elif move["kind"] == "roll":
        player = after["players"][move["player"]]
        told.append(_hand(move["player"], player) + (". Bust!" if rules.is_bust(player) else ""))
    if rules.turn(before) is not None and rules.turn(after) is None:
        told += _summary(after)
    return told


def _summary(match: Match) -> list[str]:
    told = []
    for name, gain in rules.gains(match).items():
        player = match["players"][name]
        verdict = "Winner! " if gain > 0 else "Bust! " if gain < 0 else ""
        change = f"{player['points'] - gain}{gain:+} = " if gain else ""
        told.append(f"{_hand(name, player)}. {verdict}Points: {change}{player['points']}")
    points = {player["points"] for player in match["players"].values()}
    if 0 in points:
        told.append("Player bust. End game")
    if rules.WINNING_POINTS in points:
        told.append(f"Player has {rules.WINNING_POINTS} points. End game")
    return told


def _hand(name: str, player: Player) -> str:
    return f"{name}, dice: {_listed(player['dice'])}, total {rules.total(player)}"


def _listed(items: Iterable[object]) -> str:
    return f"({', '.join(map(str, items))})"
