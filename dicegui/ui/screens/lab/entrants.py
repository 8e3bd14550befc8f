"""The strategies that the Lab offers: ready-made ones, and the players' own."""

from dicegui.game.record import LEVELS, Level
from dicegui.history.class_lists import LIMITS as LIMITS
from dicegui.history.class_lists import Pupil as Pupil
from dicegui.strategy.computers import STRATEGIES, roll_up_to
from dicegui.strategy.position import Strategy

Entrant = Pupil | int | Level  # a number is a total to roll up to
READY_MADE: list[Entrant] = [*LIMITS, *LEVELS]


def strategy_of(entrant: Entrant) -> Strategy:
    if isinstance(entrant, Pupil):
        return roll_up_to(entrant.limit, behind=entrant.behind)
    return roll_up_to(entrant) if isinstance(entrant, int) else STRATEGIES[entrant]


def limits_of(entrant: Entrant) -> tuple[int, ...]:
    """Return the usual limit and the one for when it is behind. A computer has none."""
    if isinstance(entrant, Pupil):
        return entrant.limit, entrant.behind
    return (entrant, entrant) if isinstance(entrant, int) else ()
