"""Who is in a stored entry. Names stand nowhere else, so an edit has one place to look."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from dicegui import names
from dicegui.game.record import COLOURS, LEVELS, Level


class Player(NamedTuple):
    name: str
    level: Level | None = None  # of a computer
    colour: int = 0


Players = tuple[Player, ...]  # of a match, in the order of entry


def checked_players(stored: Iterable[Sequence[Any]]) -> Players:
    """Each name is judged alone: two that count as one today may have been two when stored."""
    players = tuple(Player(names.clean(name), level, colour) for name, level, colour in stored)
    for _, level, colour in players:
        if level not in (None, *LEVELS) or type(colour) is not int or colour not in COLOURS:
            raise ValueError("A player has no known level or colour.")
    return players
