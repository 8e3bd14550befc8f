"""The strategies that the Lab offers: ready-made ones, and the players' own."""

from contextlib import suppress
from typing import NamedTuple

from dicegui import names
from dicegui.game.record import LEVELS, Level
from dicegui.rules import TARGET
from dicegui.simulation import MAX_IN_TOURNAMENT
from dicegui.strategy.computers import STRATEGIES, roll_up_to
from dicegui.strategy.position import LAST_SAFE_TOTAL, Strategy
from dicegui.ui.services.settings import Settings

LIMITS = range(LAST_SAFE_TOTAL, TARGET)  # a lower limit would refuse rolls that cannot bust
_KEY = "lab_strategies"


class OwnStrategy(NamedTuple):
    name: str
    limit: int
    behind: int  # its limit when it is behind


Entrant = OwnStrategy | int | Level  # a number is a total to roll up to
READY_MADE: list[Entrant] = [*LIMITS, *LEVELS]


def strategy_of(entrant: Entrant) -> Strategy:
    if isinstance(entrant, OwnStrategy):
        return roll_up_to(entrant.limit, behind=entrant.behind)
    return roll_up_to(entrant) if isinstance(entrant, int) else STRATEGIES[entrant]


def limits_of(entrant: Entrant) -> tuple[int, ...]:
    """Return the usual limit and the one for when it is behind. A computer has none."""
    if isinstance(entrant, OwnStrategy):
        return entrant.limit, entrant.behind
    return (entrant, entrant) if isinstance(entrant, int) else ()


def remember(settings: Settings, own: list[OwnStrategy]) -> None:
    settings.remember(_KEY, own)


def recall(settings: Settings) -> list[OwnStrategy]:
    """Return what was remembered, without any item that is junk."""
    own: list[OwnStrategy] = []
    for stored in settings.recall(_KEY, list[object]()):
        match stored:
            case [str(name), int(limit), int(behind)] if limit in LIMITS and behind in LIMITS:
                with suppress(names.InvalidName):
                    name = names.clean(name, taken=[each.name for each in own])
                    own.append(OwnStrategy(name, limit, behind))
        if len(own) == MAX_IN_TOURNAMENT:
            break
    return own
