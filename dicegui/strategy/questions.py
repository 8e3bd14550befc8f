"""Deals the positions that Practice asks about, from matches that it plays for the purpose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import add, ne
from random import Random
from typing import NamedTuple

from dicegui.rules import FACES, TARGET, ends_match
from dicegui.strategy.book import Rule, rule_for
from dicegui.strategy.position import (
    LAST_SAFE_TOTAL,
    Choice,
    Position,
    Standing,
    rival,
    standing,
    with_total,
)
from dicegui.strategy.solver import after_turns, lead_of

CLEAR_GAP = 0.03  # between the chances after Roll and after Miss; less is a near tie
_WIDE_GAP = 0.2  # wider ones count as this, or most questions would be too easy to teach anything
_MOST_DEALT = 3000  # in one search
_PLAYERS, _START_POINTS, _LIMITS = (3, 3, 3, 4), (2, 2, 4, 6), (7, 8, 9, 9, 10)

Suits = Callable[[Position], bool]


class Kind(NamedTuple):
    """Questions of one kind look alike, fall under the same rule, and have the same answer."""

    total: int
    standing: Standing
    rule: Rule
    best: Choice


def kind_of(position: Position, best: Choice) -> Kind:
    return Kind(position.total, standing(position), rule_for(position), best)


def clear_choice(position: Position) -> Choice | None:
    lead = lead_of(position, "roll")
    return "roll" if lead >= CLEAR_GAP else "miss" if lead <= -CLEAR_GAP else None


class Dealer:
    """Fills one round. It takes no near tie, nothing `asked` before, and no two near twins."""

    def __init__(self, source: Random, asked: Iterable[Position]) -> None:
        self.taken: list[Position] = []
        self._source, self._asked, self._met = source, set(asked), _real_choices(source)

    def take(self, position: Position) -> bool:
        is_new = position not in self._asked and not any(
            _are_twins(position, each) for each in self.taken
        )
        if is_fit := is_new and clear_choice(position) is not None:
            self.taken.append(position)
        return is_fit

    def take_kind(self, kind: Kind) -> None:
        self.take_on(
            [kind.total],
            lambda each: kind_of(each, kind.best) == kind and clear_choice(each) == kind.best,
        )

    def take_on(self, totals: Sequence[int], *tests: Suits) -> None:
        """Take a position on one of the `totals` that passes. A rare one may not be found."""
        for met in islice(self._met, _MOST_DEALT):
            position = with_total(met, self._source.choice(totals))
            if all(suits(position) for suits in tests) and self.take(position):
                return

    def take_by_cost(self, suits: Suits) -> None:
        """Take a position as often as it is met in play, times what a wrong choice costs there."""
        for each in self._met:
            if each.total > LAST_SAFE_TOTAL:
                is_drawn = abs(lead_of(each, "roll")) > self._source.uniform(0, _WIDE_GAP)
                if is_drawn and suits(each) and self.take(each):
                    return


def looks_like(one: Position, other: Position) -> bool:
    """Tell whether they have the same standing, and differ in at most one thing at a glance."""
    return standing(one) == standing(other) and sum(map(ne, _glance(one), _glance(other))) <= 1


def _are_twins(one: Position, other: Position) -> bool:
    """Tell whether they ask the same at a glance, or differ only in points or a number or two."""
    changes = sum(map(ne, one.points + one.totals, other.points + other.totals))
    asks_the_same = _glance(one) == _glance(other) and rule_for(one) == rule_for(other)
    is_near = len(one.points) == len(other.points) and changes < 3
    return asks_the_same or is_near or one.totals == other.totals


def _glance(position: Position) -> tuple[int, ...]:
    """Return the total, the one to catch if any, how many have still to choose, and the points."""
    points, totals, turn = position
    seat = rival(position)
    to_catch = 0 if seat is None or standing(position) == "ahead" else totals[seat]
    return position.total, to_catch, len(totals) - turn, points[turn]


def _real_choices(source: Random) -> Iterator[Position]:
    """Play matches without end, boldly and timidly as people do, and yield each choice."""
    while True:
        points = [source.choice(_START_POINTS)] * source.choice(_PLAYERS)
        while not ends_match(points):
            source.shuffle(points)
            totals = [sum(source.choices(FACES, k=2)) for _ in points]
            for turn in range(len(points)):
                while totals[turn] < TARGET:
                    yield Position(points, totals, turn)
                    if totals[turn] > source.choice(_LIMITS):
                        break
                    totals[turn] += source.choice(FACES)
            points = list(map(add, points, after_turns(tuple(totals))[1]))
