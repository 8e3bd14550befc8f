"""How each level of computer chooses. They see the position, and never the dice source."""

from dicegui.game.record import Level
from dicegui.rules import TARGET, Match
from dicegui.strategy.position import (
    LAST_SAFE_TOTAL,
    Choice,
    Position,
    Strategy,
    chooser,
    position_of,
)
from dicegui.strategy.solver import rolls_on


def roll_up_to(limit: int) -> Strategy:
    """Return the strategy that rolls on `limit` or less, and misses on more."""
    if type(limit) is not int:
        raise ValueError(f"The total to roll up to is a whole number, not {limit!r}.")

    def strategy(position: Position) -> Choice:
        return "roll" if position.totals[position.turn] <= limit else "miss"

    return strategy


def easy(position: Position) -> Choice:
    """Roll on 7 or less, and so never bust."""
    return "roll" if position.total <= LAST_SAFE_TOTAL else "miss"


def casual(position: Position) -> Choice:
    """Roll on 8 or less, and on 9 when behind a player who has finished."""
    is_behind = any(position.total < kept <= TARGET for kept in position.totals[: position.turn])
    return "roll" if position.total <= (9 if is_behind else 8) else "miss"


def expert(position: Position) -> Choice:
    """Make the choice with the higher chance. If they are equal, roll only if that cannot bust."""
    return "roll" if position.total in rolls_on(position) else "miss"


STRATEGIES: dict[Level, Strategy] = {"Easy": easy, "Casual": casual, "Expert": expert}


def choose(match: Match, levels: dict[str, Level]) -> Choice:
    """Choose for the player whose turn it is, by that player's level."""
    return STRATEGIES[levels[chooser(match)]](position_of(match))
