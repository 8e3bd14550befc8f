"""The solved game, and ways to play it. A strategy is a function from a `Position` to a choice."""

from dicegui.rules import A_MATCH, Match, check_match
from dicegui.strategy import solver
from dicegui.strategy.book import by_the_book
from dicegui.strategy.computers import casual, easy, expert, roll_up_to
from dicegui.strategy.position import Choice, Position, position_of

__all__ = [
    "Position",
    "by_the_book",
    "casual",
    "chances",
    "chances_by_face",
    "easy",
    "expert",
    "roll_up_to",
]


def chances(match: Match | Position) -> dict[Choice, float]:
    """Return the chance after "roll" and after "miss" for the player whose turn it is.

    A chance is the expected share of first place when the match ends at 0 or 10 points, if
    everyone plays for their own chance from here on. Raises `rules.IllegalMove` for a match in
    which it is nobody's turn.
    """
    return solver.own_options(_as_position(match))


def chances_by_face(position: Match | Position) -> dict[int, float]:
    """Return that player's chance after rolling each face. Their mean is the chance of "roll"."""
    return solver.own_faces(_as_position(position))


def _as_position(given: Match | Position) -> Position:
    if isinstance(given, Position):
        return given
    check_match(given, wanted="a strategy.Position or " + A_MATCH)
    return position_of(given)
