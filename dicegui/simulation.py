"""Many matches between strategies: all at one table, or three at a time in a tournament.

For speed, a match is played here as a few numbers instead of through `rules`. The tests hold the
two to the same result.
"""

import math
import random
import reprlib
import time
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, combinations, permutations, product, repeat
from operator import itemgetter
from statistics import NormalDist
from typing import TypeVar

from dicegui.rules import (
    FACES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    STAKE,
    START_POINTS,
    TARGET,
    ends_match,
)
from dicegui.strategy.position import POINTS, Position, Strategy

__all__ = ["run", "tournament"]

MAX_IN_TOURNAMENT = 40

_T = TypeVar("_T")
_Shares = tuple[float, ...]
_Deal = tuple[tuple[int, ...], tuple[int, ...]]  # the seats in playing order; their opening totals
_Outcome = tuple[_Shares, int]  # how a match's seats shared first place; one strategy's seat
_Counted = list[tuple[float, int]]  # values, each with how often it came up

_STEP_SECONDS = 0.01
_FEWEST_TO_JUDGE = 30
_Z_95 = 1.959964  # 95% of a normal distribution is within so many standard deviations
_unchecked = tuple.__new__  # play makes only valid positions, and checking takes most of the time


@dataclass(frozen=True)
class Result:
    """Each tuple has a number for each strategy, in the order in which they were given."""

    shares: _Shares  # of first place, in the matches that the strategy sat in
    margins: _Shares  # half the width of each share's 95% interval
    bust_rates: _Shares  # busts per game
    games_per_match: float
    leader: int | None  # the one that is really ahead, or None if it could be luck


def run(
    strategies: Iterable[Strategy],
    matches: int = 10_000,
    seed: int | None = None,
    start_points: int = START_POINTS,
) -> Result:
    """Play whole matches between 3 to 5 strategies. The same seed gives the same result.

    A strategy is any function from a `strategy.Position` to "roll" or "miss". One that answers
    anything else, or raises, is named in a `ValueError` (or a `TypeError`, if it raised one).
    """
    return _result(run_in_steps(strategies, matches, seed, start_points))


def tournament(
    strategies: Iterable[Strategy],
    matches: int = 100_000,
    seed: int | None = None,
    start_points: int = START_POINTS,
) -> Result:
    """As `run`, for 3 to 40 strategies. Each match seats three different ones, drawn at random."""
    return _result(tournament_in_steps(strategies, matches, seed, start_points))


def run_in_steps(
    strategies: Iterable[Strategy], matches: int, seed: int | None, start_points: int
) -> Iterator["Snapshot"]:
    """Play as `run` does, and yield a snapshot often. To stop, stop asking for more."""
    players = _checked(strategies, "match", MAX_PLAYERS)
    return _steps(players, len(players), matches, seed, start_points)


def tournament_in_steps(
    strategies: Iterable[Strategy], matches: int, seed: int | None, start_points: int
) -> Iterator["Snapshot"]:
    players = _checked(strategies, "tournament", MAX_IN_TOURNAMENT)
    return _steps(players, MIN_PLAYERS, matches, seed, start_points)


@dataclass(frozen=True)
class Snapshot:
    """What has been played so far. Each list has an item for each strategy."""

    seats: int  # in one match
    outcomes: list[dict[_Outcome, int]]  # how many of its matches ended in each way
    games: list[int]
    busts: list[int]

    @cached_property
    def matches_of(self) -> list[int]:
        return [sum(outcomes.values()) for outcomes in self.outcomes]

    @property
    def matches(self) -> int:
        return sum(self.matches_of) // self.seats

    @property
    def games_per_match(self) -> float:
        return sum(self.games) / sum(self.matches_of)

    @property
    def bust_rates(self) -> _Shares:
        return tuple(
            busts / (games or 1) for busts, games in zip(self.busts, self.games, strict=True)
        )

    @cached_property
    def shares(self) -> _Shares:
        return tuple(_mean(own) if own else 0.0 for own in self._own_shares())

    @cached_property
    def margins(self) -> _Shares:
        return tuple(_margin(own, 0, 1) if own else 1.0 for own in self._own_shares())

    @cached_property
    def ranking(self) -> list[int]:
        """The strategies, the highest share first."""
        return sorted(range(len(self.shares)), key=self.shares.__getitem__, reverse=True)

    @property
    def is_too_early(self) -> bool:
        return min(self.matches_of) < _FEWEST_TO_JUDGE

    @cached_property
    def leader(self) -> int | None:
        """The first strategy, if its gap to every other is larger than that gap's 95% margin."""
        first, *others = self.ranking
        return first if all(self._is_ahead(first, other, 1) for other in others) else None

    @cached_property
    def possible_places(self) -> list[tuple[int, int]]:
        """Each strategy's best and worst place, from 1, that luck cannot rule out.

        Among hundreds of pairs, a few always differ by their 95% margin. So the margins are
        widened until all the pairs together are right 95% of the time (Bonferroni's rule).
        A leader is always first, so that the ranges never contradict the verdict.
        """
        count = len(self.ranking)
        widening = NormalDist().inv_cdf(1 - 0.025 / math.comb(count, 2)) / _Z_95
        best, worst = [1] * count, [count] * count
        for higher, lower in combinations(self.ranking, 2):
            if higher == self.leader or self._is_ahead(higher, lower, widening):
                best[lower] += 1
                worst[higher] -= 1
        return list(zip(best, worst, strict=True))

    def margin_of_gap(self, one: int, other: int) -> float:
        """Return the 95% margin of one share minus another. One's win may be the other's loss."""
        if self.seats == len(self.outcomes):  # they met in every match, so take it match by match
            outcomes = self.outcomes[one].items()
            return _margin([(each[one] - each[other], n) for (each, _), n in outcomes], -1, 1)
        # Assume the worst: that both have the wider margin, and had opposite luck when they met.
        met = (self.seats - 1) / (len(self.outcomes) - 1)
        return max(self.margins[one], self.margins[other]) * math.sqrt(2 + 2 * met)

    def _is_ahead(self, one: int, other: int, widening: float) -> bool:
        gap = self.shares[one] - self.shares[other]
        return gap > widening * self.margin_of_gap(one, other) and not self.is_too_early

    def _own_shares(self) -> Iterator[_Counted]:
        for outcomes in self.outcomes:
            yield [(shares[seat], count) for (shares, seat), count in outcomes.items()]


def _result(steps: Iterator[Snapshot]) -> Result:
    (last,) = deque(steps, maxlen=1)
    return Result(last.shares, last.margins, last.bust_rates, last.games_per_match, last.leader)


def _steps(
    players: list[Strategy], seats: int, matches: int, seed: int | None, start_points: int
) -> Iterator[Snapshot]:
    if type(matches) is not int or matches < 1:
        raise ValueError(f"The number of matches is a whole number from 1 up, not {matches!r}.")
    if type(start_points) is not int or start_points not in POINTS:
        raise ValueError(f"A match starts on 2, 4, 6 or 8 points, not {start_points!r}.")
    if not isinstance(seed, int | float | str | bytes | bytearray | None):
        raise TypeError(f"The seed is a whole number or None, not {reprlib.repr(seed)}.")
    source = random.Random(seed)
    orders = _draws(source, list(permutations(range(seats))))
    openings = _draws(source, [a + b for a, b in product(FACES, FACES)])
    deals = zip(orders, zip(*[openings] * seats, strict=True), strict=True)
    lineups = _draws(source, list(combinations(range(len(players)), seats)))
    table = _Table(players, start_points, deals, _draws(source, FACES))
    played = 0
    while played < matches:
        # The first steps are a few matches each, so that a chart can show the shares settle.
        goal = min(matches, played + 1 + played // 10)
        deadline = time.perf_counter() + _STEP_SECONDS
        while played < goal:
            table.play_match(next(lineups))
            played += 1
            if time.perf_counter() > deadline:
                break
        yield Snapshot(seats, [*map(dict, table.outcomes)], [*table.games], [*table.busts])


class _Table:
    """Plays matches with the given dice, and counts what happens to each strategy."""

    def __init__(
        self, players: list[Strategy], points: int, deals: Iterator[_Deal], faces: Iterator[int]
    ) -> None:
        self._players, self._start_points = players, points
        self._deals, self._faces = deals, faces
        self.outcomes: list[dict[_Outcome, int]] = [defaultdict(int) for _ in players]
        self.games, self.busts = [0] * len(players), [0] * len(players)

    def play_match(self, lineup: tuple[int, ...]) -> None:
        """The `lineup` holds the number of the strategy in each seat."""
        points, games = [self._start_points] * len(lineup), 0
        while not ends_match(points):
            self._play_game(lineup, points)
            games += 1
        shares = _first_place(*points)
        for seat, player in enumerate(lineup):
            self.outcomes[player][shares, seat] += 1
            self.games[player] += games

    def _play_game(self, lineup: tuple[int, ...], points: list[int]) -> None:
        order, openings = next(self._deals)
        points_before, totals = itemgetter(*order)(points), list(openings)
        best, winners = 0, []
        for turn, seat in enumerate(order):
            player, total = lineup[seat], totals[turn]
            strategy = self._players[player]
            while total < TARGET:
                position = _unchecked(Position, (points_before, tuple(totals), turn))
                try:
                    choice = strategy(position)
                    if choice == "miss":
                        break
                except Exception as error:
                    kind = TypeError if isinstance(error, TypeError) else ValueError
                    raise kind(self._blame(player, f"raised {error!r}", position)) from error
                if choice != "roll":
                    deed = f'answered {reprlib.repr(choice)}, not "roll" or "miss",'
                    raise ValueError(self._blame(player, deed, position))
                totals[turn] = total = total + next(self._faces)
            if total > TARGET:
                points[seat] -= STAKE
                self.busts[player] += 1
            elif total > best:
                best, winners = total, [seat]
            elif total == best:
                winners.append(seat)
        for seat in winners:
            points[seat] += STAKE

    def _blame(self, player: int, deed: str, position: Position) -> str:
        strategy = self._players[player]
        name = getattr(strategy, "__name__", None) or repr(strategy)
        return f"Strategy {player} {deed} in {position}. That strategy is {name}."


def _checked(strategies: Iterable[Strategy], contest: str, most: int) -> list[Strategy]:
    try:
        given = iter(strategies)
    except TypeError:
        shown = reprlib.repr(strategies)
        raise TypeError(f"The strategies are a list of functions, not {shown}.") from None
    players = []
    for number, strategy in enumerate(given):
        if not callable(strategy):
            raise ValueError(f"Strategy {number} must be a function, not {reprlib.repr(strategy)}.")
        players.append(strategy)
    if not MIN_PLAYERS <= len(players) <= most:
        raise ValueError(f"A {contest} has {MIN_PLAYERS} to {most} players, not {len(players)}.")
    return players


def _draws(source: random.Random, choices: Sequence[_T]) -> Iterator[_T]:
    """Draw without end. A thousand at a time is much faster than one by one."""
    if len(choices) == 1:  # drawing would use up random numbers, and change what a seed gives
        return repeat(choices[0])
    return chain.from_iterable(source.choices(choices, k=size) for size in repeat(1000))


@cache
def _first_place(*points: int) -> _Shares:
    most = max(points)
    share = 1 / points.count(most)
    return tuple([share if own == most else 0.0 for own in points])


def _mean(counted: _Counted) -> float:
    return sum(value * count for value, count in counted) / sum(count for _, count in counted)


def _margin(counted: _Counted, lowest: float, highest: float) -> float:
    """Return half the width of the 95% interval for the mean of these values.

    Two of each extreme are added (the "plus four" rule), or a few matches that happened to end
    alike would look like a certainty.
    """
    counted = [*counted, (lowest, 2), (highest, 2)]
    mean = _mean(counted)
    variance = _mean([((value - mean) ** 2, count) for value, count in counted])
    return _Z_95 * math.sqrt(variance / sum(count for _, count in counted))
