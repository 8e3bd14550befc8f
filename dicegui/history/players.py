"""Who is in a stored entry. Names stand nowhere else, so an edit has one place to look."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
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
    return tuple([_checked(*each) for each in stored])


@lru_cache(maxsize=4096, typed=True)  # the same few people sit down thousands of times
def _checked(name: str, level: Level | None, colour: int) -> Player:
    if level not in (None, *LEVELS) or type(colour) is not int or colour not in COLOURS:
        raise ValueError("A player has no known level or colour.")
    return Player(names.clean(name), level, colour)
