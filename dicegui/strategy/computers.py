"""How each level of computer chooses. They see the position, and never the dice source."""

from dicegui.game.record import Level
from dicegui.rules import TARGET, Match
from dicegui.strategy.position import (
    A_POSITION,
    LAST_SAFE_TOTAL,
    Choice,
    Position,
    Strategy,
    checked_total,
    chooser,
    position_of,
)
from dicegui.strategy.solver import rolls_on
from dicegui.system.arguments import wrong_kind


def roll_up_to(limit: int, behind: int | None = None) -> Strategy:
    """Return the strategy that rolls on `limit` or less, and misses on more.

    `behind` is its limit while another seat, finished or not, shows a higher total that is not
    bust.
    """
    if type(limit) is not int:
        raise ValueError(f"The total to roll up to is a whole number, not {limit!r}.")
    if behind is not None and type(behind) is not int:
        raise ValueError(f"The total to roll up to when behind is a whole number, not {behind!r}.")
    name = f"roll_up_to({limit})" if behind is None else f"roll_up_to({limit}, behind={behind})"
    when_behind = limit if behind is None else behind
    lower, higher = sorted([limit, when_behind])

    def strategy(position: Position) -> Choice:
        try:  # not `checked_total`: the Lab asks millions of times, and this saves two calls
            total = position.totals[position.turn]
        except AttributeError:
            raise wrong_kind(A_POSITION, position) from None
        if total <= lower:
            return "roll"
        if total > higher:
            return "miss"
        is_behind = any(total < other <= TARGET for other in position.totals)
        return "roll" if total <= (when_behind if is_behind else limit) else "miss"

    strategy.__name__ = name
    return strategy


def easy(position: Position) -> Choice:
    """Roll on 7 or less, and so never bust."""
    return "roll" if checked_total(position) <= LAST_SAFE_TOTAL else "miss"


def casual(position: Position) -> Choice:
    """Roll on 8 or less, and on 9 when behind a player who has finished."""
    total = checked_total(position)
    chases = total == 9 and any(9 < kept <= TARGET for kept in position.totals[: position.turn])
    return "roll" if total <= 8 or chases else "miss"


def expert(position: Position) -> Choice:
    """Make the choice with the higher chance. If they are equal, roll only if that cannot bust."""
    return "roll" if checked_total(position) in rolls_on(position) else "miss"


STRATEGIES: dict[Level, Strategy] = {"Easy": easy, "Casual": casual, "Expert": expert}


def choose(match: Match, levels: dict[str, Level]) -> Choice:
    """Choose for the player whose turn it is, by that player's level."""
    return STRATEGIES[levels[chooser(match)]](position_of(match))
