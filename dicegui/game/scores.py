"""A match in figures: what each game gave each player, and who is ahead."""

from typing import NamedTuple

from dicegui import rules
from dicegui.rules import Match


class Result(NamedTuple):
    """What one player made of one game."""

    total: int
    gain: int


def scored_games(match: Match) -> list[dict[str, Result]]:
    """Return everyone's result in each game that has been played to its end."""
    ends = (
        each
        for each in rules.positions(match)
        if each["moves"] and not rules.turn(each) and not rules.was_stopped(each)
    )
    return [
        {n: Result(rules.total(end["players"][n]), gain) for n, gain in rules.gains(end).items()}
        for end in ends
    ]


def points(match: Match) -> dict[str, int]:
    """Return everyone's points, in the order of entry."""
    return {name: match["players"][name]["points"] for name in match["names"]}
