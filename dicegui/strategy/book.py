"""The book: a few rules that a person can remember, and that win nearly as often as the solver."""

from dicegui.rules import STAKE, TARGET, ends_match
from dicegui.strategy.between_games import shares
from dicegui.strategy.position import LAST_SAFE_TOTAL, Choice, Position, standing
from dicegui.strategy.solver import after_turns


def by_the_book(position: Position) -> Choice:
    """Make the choice of the first rule of the book that fits."""
    points, totals, turn = position
    if position.total <= LAST_SAFE_TOTAL:
        return "roll"
    after = tuple(own + gain for own, gain in zip(points, after_turns(totals)[1], strict=True))
    share = shares(after)[turn] if ends_match(after) else None
    if share == 1 and turn == len(totals) - 1:
        return "miss"
    if share == 0:
        return "roll"
    is_out = any(own == STAKE and total > TARGET for own, total in zip(points, totals, strict=True))
    if TARGET in totals and not is_out and position.total >= 9:
        return "miss"
    return "roll" if position.total <= (10 if standing(position) == "behind" else 9) else "miss"
