"""Which of a player's mistakes deserve to be called habits."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dicegui.history.costs import MILLION, Chosen
from dicegui.strategy.position import Choice, Position, Standing, standing

FEWEST_MISTAKES = 3
SMALLEST_SHARE = 1 / 3  # of the opportunities to make that mistake


class Situation(NamedTuple):
    total: int
    standing: Standing
    best: Choice  # where both are as good, the one that was chosen


class Habit(NamedTuple):
    situation: Situation
    opportunities: int
    mistakes: list[Position]
    given_up: float  # the chance of winning that the mistakes cost, added up


def habits(choices: Iterable[Chosen]) -> list[Habit]:
    """Return them with the costliest first."""
    situations: dict[Situation, list[Chosen]] = defaultdict(list)
    for each in choices:
        other: Choice = "miss" if each.choice == "roll" else "roll"
        best = other if each.cost else each.choice
        situations[Situation(each.position.total, standing(each.position), best)].append(each)
    found = []
    for situation, met in situations.items():
        mistakes = [each.position for each in met if each.cost]
        if len(mistakes) >= max(FEWEST_MISTAKES, len(met) * SMALLEST_SHARE):
            given_up = sum(each.cost for each in met) / MILLION
            found.append(Habit(situation, len(met), mistakes, given_up))
    return sorted(found, key=lambda habit: -habit.given_up)
