"""A habit is a rule of the book that someone keeps breaking."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dicegui.history.costs import MILLION, Chosen
from dicegui.strategy.book import Rule, rule_behind
from dicegui.strategy.position import Choice, Position, opposite

FEWEST_MISTAKES = 3
SMALLEST_SHARE = 1 / 3  # of the opportunities to make that mistake


class Habit(NamedTuple):
    rule: Rule
    best: Choice  # the rule of thumb can be broken both ways
    opportunities: int  # on the totals on which it was ever broken
    mistakes: list[Position]
    given_up: float  # the chance of winning that the mistakes cost, added up


def habits(choices: Iterable[Chosen]) -> list[Habit]:
    """Return them with the costliest first."""
    cases: dict[tuple[Rule, Choice], list[Chosen]] = defaultdict(list)
    for each in choices:
        best = opposite(each.choice) if each.cost else each.choice
        if rule := rule_behind(each.position, best):
            cases[rule, best].append(each)
    found = []
    for (rule, best), met in cases.items():
        mistakes = [each.position for each in met if each.cost]
        totals = {each.total for each in mistakes}
        opportunities = sum(each.position.total in totals for each in met)
        if len(mistakes) >= max(FEWEST_MISTAKES, opportunities * SMALLEST_SHARE):
            given_up = sum(each.cost for each in met) / MILLION
            found.append(Habit(rule, best, opportunities, mistakes, given_up))
    return sorted(found, key=lambda habit: -habit.given_up)
