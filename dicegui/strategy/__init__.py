"""The solved game. `chances` is public; computer players, coach and review are internal."""

from typing import Literal

from dicegui.rules import Match
from dicegui.strategy import _solver
from dicegui.strategy._solver import Choice as Choice

__all__ = ["chances"]


def chances(match: Match) -> dict[Literal["roll", "miss"], float]:
    """Return the chance after each choice for the player whose turn it is.

    A chance is the expected share of first place when the match ends at 0 or 10 points, if
    everyone plays for their own chance from here on. Raises `rules.IllegalMove` when it is
    nobody's turn.
    """
    return _solver.own_options(match)
