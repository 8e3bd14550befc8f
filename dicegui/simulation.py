"""Many matches between strategies.

For speed, a match is stepped here as a few numbers instead of through `rules`. The tests hold the
two to the same result.
"""

import math
import random
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import chain, permutations, product, repeat
from typing import TypeVar

from dicegui.rules import (
    FACES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAKE,
    START_POINTS,
    TARGET,
    WINNING_POINTS,
)
from dicegui.strategy.position import POINTS, Position, Strategy

__all__ = ["run"]

_T = TypeVar("_T")
_Deal = tuple[tuple[int, ...], tuple[int, ...]]  # the strategies in playing order; their openings
_Shares = tuple[float, ...]  # one for each strategy

_STEP_SECONDS = 0.02
_FEWEST_TO_JUDGE = 30
_Z_95 = 1.959964  # 95% of a normal distribution is within so many standard deviations


@dataclass(frozen=True)
class Result:
    shares: _Shares  # each strategy's share of first place; they add up to 1
    margins: _Shares  # half the width of each share's 95% interval


class Lead(Enum):
    TOO_FEW_MATCHES = auto()
    COULD_BE_LUCK = auto()
    REAL = auto()


@dataclass(frozen=True)
class Tally:
    """A run so far. Strategies are numbered from 0, in the order in which they were given."""

    outcomes: dict[_Shares, int]  # how many matches had first place shared in each way
    games: int
    busts: tuple[int, ...]

    @cached_property
    def matches(self) -> int:
        return sum(self.outcomes.values())

    @property
    def games_per_match(self) -> float:
        return self.games / self.matches

    @property
    def bust_rates(self) -> _Shares:
        return tuple(busts / self.games for busts in self.busts)

    @cached_property
    def shares(self) -> _Shares:
        return tuple(_mean(self._shares_of(player)) for player in range(len(self.busts)))

    @cached_property
    def margins(self) -> _Shares:
        return tuple(_margin(self._shares_of(player), 0, 1) for player in range(len(self.busts)))

    @property
    def ranking(self) -> list[int]:
        """The strategies, the leader first."""
        return sorted(range(len(self.busts)), key=self.shares.__getitem__, reverse=True)

    @property
    def lead(self) -> Lead:
        """Whether the leader is ahead of every other strategy, with 95% confidence."""
        if self.matches < _FEWEST_TO_JUDGE:
            return Lead.TOO_FEW_MATCHES
        leader, *others = self.ranking
        gaps = [self.gap(leader, other) for other in others]
        return Lead.REAL if all(gap > margin for gap, margin in gaps) else Lead.COULD_BE_LUCK

    def gap(self, one: int, other: int) -> tuple[float, float]:
        """Return one share minus another, and the margin of that difference.

        The two margins cannot tell this, as one strategy's win is the other's loss. So the
        difference is taken match by match.
        """
        differences = [(each[one] - each[other], count) for each, count in self.outcomes.items()]
        return _mean(differences), _margin(differences, -1, 1)

    def _shares_of(self, player: int) -> list[tuple[float, int]]:
        return [(shares[player], count) for shares, count in self.outcomes.items()]


def run(
    strategies: Iterable[Strategy],
    matches: int = 10_000,
    seed: int | None = None,
    start_points: int = START_POINTS,
) -> Result:
    """Play whole matches between 3 to 5 strategies. The same seed gives the same result.

    A strategy is any function from a `strategy.Position` to "roll" or "miss". Raises `ValueError`
    for any other answer, and for a wrong number of strategies, matches or points.
    """
    (last,) = deque(steps(strategies, matches, seed, start_points), maxlen=1)
    return Result(last.shares, last.margins)


def steps(
    strategies: Iterable[Strategy],
    matches: int,
    seed: int | None = None,
    start_points: int = START_POINTS,
) -> Iterator[Tally]:
    """Play as `run` does, and yield the tally often. To stop the run, stop asking for more."""
    players = list(strategies)
    _check(players, matches, start_points)
    source = random.Random(seed)
    orders = _draws(source, list(permutations(range(len(players)))))
    openings = _draws(source, [a + b for a, b in product(FACES, FACES)])
    deals = zip(orders, zip(*[openings] * len(players), strict=True), strict=True)
    table = _Table(players, start_points, deals, _draws(source, FACES))
    while table.matches < matches:
        # The first steps are a few matches each, so that a chart can show the shares settle.
        goal = min(matches, table.matches + 1 + table.matches // 10)
        deadline = time.perf_counter() + _STEP_SECONDS
        while table.matches < goal:
            table.play_game()
            if table.matches and time.perf_counter() > deadline:
                break
        yield table.tally()


class _Table:
    """Plays match after match with the given dice. It counts a match when it is over."""

    def __init__(
        self, players: list[Strategy], points: int, deals: Iterator[_Deal], faces: Iterator[int]
    ) -> None:
        self._players = players
        self._start_points = points
        self._deals = deals
        self._faces = faces
        self.matches = 0
        self._outcomes: dict[_Shares, int] = defaultdict(int)
        self._games = 0
        self._busts = [0] * len(players)
        self._start_match()

    def tally(self) -> Tally:
        return Tally(dict(self._outcomes), self._games, tuple(self._busts))

    def play_game(self) -> None:
        points = self._points
        order, openings = next(self._deals)
        totals, best = self._play_turns(order, tuple([points[p] for p in order]), openings)
        for seat, player in enumerate(order):
            if totals[seat] == best:
                points[player] += STAKE
            elif totals[seat] > TARGET:
                points[player] -= STAKE
                self._gone_bust.append(player)
        self._game_number += 1
        if 0 in points or WINNING_POINTS in points:
            self._count_match()
            self._start_match()

    def _start_match(self) -> None:
        self._points = [self._start_points] * len(self._players)
        self._game_number = 0
        self._gone_bust: list[int] = []

    def _count_match(self) -> None:
        self.matches += 1
        self._outcomes[_first_place(*self._points)] += 1
        self._games += self._game_number
        for player in self._gone_bust:
            self._busts[player] += 1

    def _play_turns(
        self, order: tuple[int, ...], points: tuple[int, ...], openings: tuple[int, ...]
    ) -> tuple[list[int], int]:
        """Return each seat's final total, and the one that wins."""
        totals, best = list(openings), 0
        for seat, player in enumerate(order):
            strategy, total = self._players[player], totals[seat]
            while total < TARGET:
                # Play makes only valid positions, and checking them would take most of the time.
                choice = strategy(tuple.__new__(Position, (points, tuple(totals), seat)))
                if choice == "miss":
                    break
                if choice != "roll":
                    raise ValueError(
                        f'Strategy {player} answered {choice!r}, not "roll" or "miss".'
                    )
                totals[seat] = total = total + next(self._faces)
            if best < total <= TARGET:
                best = total
        return totals, best


def _check(players: list[Strategy], matches: int, start_points: int) -> None:
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise ValueError(f"A match has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(players)}.")
    for number, strategy in enumerate(players):
        if not callable(strategy):
            raise ValueError(f"Strategy {number} must be a function, not {strategy!r}.")
    if type(matches) is not int or matches < 1:
        raise ValueError(f"The number of matches is a whole number from 1 up, not {matches!r}.")
    if type(start_points) is not int or start_points not in POINTS:
        raise ValueError(f"A match starts on 2, 4, 6 or 8 points, not {start_points!r}.")


def _draws(source: random.Random, choices: Sequence[_T]) -> Iterator[_T]:
    """Draw without end. A thousand at a time is much faster than one by one."""
    return chain.from_iterable(source.choices(choices, k=size) for size in repeat(1000))


@cache
def _first_place(*points: int) -> _Shares:
    most = max(points)
    share = 1 / points.count(most)
    return tuple([share if own == most else 0.0 for own in points])


def _mean(counted: list[tuple[float, int]]) -> float:
    return sum(value * count for value, count in counted) / sum(count for _, count in counted)


def _margin(counted: list[tuple[float, int]], lowest: float, highest: float) -> float:
    """Return half the width of the 95% interval for the mean of these values.

    Two of each extreme are added (the "plus four" rule), or a few matches that happened to end
    alike would look like a certainty.
    """
    counted = [*counted, (lowest, 2), (highest, 2)]
    mean = _mean(counted)
    variance = _mean([((value - mean) ** 2, count) for value, count in counted])
    return _Z_95 * math.sqrt(variance / sum(count for _, count in counted))
