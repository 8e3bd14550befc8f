"""The strategies that the Lab offers: ready-made ones, and the players' own."""

from typing import Final, Literal

from dicegui import names
from dicegui.game.record import LEVELS, Level
from dicegui.history.class_lists import LIMITS, Pupil
from dicegui.strategy.book import by_the_book
from dicegui.strategy.computers import STRATEGIES, roll_up_to
from dicegui.strategy.position import Strategy

BOOK: Final = "The book"
ReadyMade = int | Literal["The book"] | Level  # a number is a total to roll up to
Entrant = Pupil | ReadyMade
READY_MADE: list[ReadyMade] = [*LIMITS, BOOK, *LEVELS]


def strategy_of(entrant: Entrant) -> Strategy:
    if isinstance(entrant, Pupil):
        return roll_up_to(entrant.limit, behind=entrant.behind)
    if isinstance(entrant, int):
        return roll_up_to(entrant)
    return by_the_book if entrant == BOOK else STRATEGIES[entrant]


def in_english(entrant: ReadyMade) -> str:
    return f"Roll up to {entrant}" if isinstance(entrant, int) else entrant


def has_ready_made_name(pupil: Pupil) -> bool:
    return names.key(pupil.name) in (in_english(each).lower() for each in READY_MADE)


def limits_of(entrant: Entrant) -> tuple[int, ...]:
    """Return the usual limit and the one for when behind. The book and a computer have none."""
    if isinstance(entrant, Pupil):
        return entrant.limit, entrant.behind
    return (entrant, entrant) if isinstance(entrant, int) else ()
