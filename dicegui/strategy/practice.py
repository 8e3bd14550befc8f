"""Chooses the questions of a round of practice.

Eight of the ten come in pairs on one total, where one answer is Roll and the other is Miss. Any
fixed limit gets one of each pair right, and so scores 4 to 6, whatever else is asked.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from dicegui.rules import FACES, MIN_PLAYERS, STAKE, TARGET
from dicegui.strategy.position import LAST_SAFE_TOTAL, POINTS, Choice, Position, Standing, standing
from dicegui.strategy.solver import best_choice, own_options

QUESTIONS = 10
CLEAR_GAP = 0.03  # between the chances after Roll and after Miss; less is a near tie
_UNPAIRED = 2
_CHOSEN_FREELY = (QUESTIONS + _UNPAIRED) // 2  # the others complete the pairs
_MOST_RETURNING, _MOST_OWN = 5, 3
_MOST_DEALT, _MOST_SOLVED = 3000, 100  # in one search
_USUAL_TOTALS = (9, 9, 10, 10, 10, 11, 11, 12)  # on less, Miss is very seldom best
_USUAL_POINTS = (2, 2, 2, 4, 4, 6, 8)
_USUAL_PLAYERS = (3, 3, 3, 4)
_OTHER: dict[Choice, Choice] = {"roll": "miss", "miss": "roll"}

Attempt = tuple[Position, Choice, bool]  # a question, the answer given, and whether it was right


class Topic(NamedTuple):
    """Two questions teach the same thing if they agree in all of these."""

    best: Choice
    total: int
    standing: Standing
    plays_last: bool
    bust_loses_match: bool
    win_takes_match: bool
    another_is_out: bool  # bust on their last points, which makes this the last game
    another_could_take_match: bool


def topic(position: Position, best: Choice) -> Topic:
    points, totals, turn = position
    others = [(points[seat], totals[seat] > TARGET) for seat in range(len(points)) if seat != turn]
    return Topic(
        best,
        position.total,
        standing(position),
        plays_last=turn == len(points) - 1,
        bust_loses_match=points[turn] == STAKE,
        win_takes_match=points[turn] == POINTS[-1],
        another_is_out=(STAKE, True) in others,
        another_could_take_match=(POINTS[-1], False) in others,
    )


def unlearned(attempts: Iterable[Attempt]) -> dict[Topic, Position]:
    """Return each topic whose latest answer was wrong, with that question. The oldest is first."""
    wrong: dict[Topic, Position] = {}
    for position, choice, is_right in attempts:
        taught = topic(position, choice if is_right else _OTHER[choice])
        wrong.pop(taught, None)
        if not is_right:
            wrong[taught] = position
    return wrong


def rule_of_thumb(position: Position) -> Choice:
    """Roll on 9 or less, and on 10 when behind."""
    return "roll" if position.total <= (10 if standing(position) == "behind" else 9) else "miss"


def questions(
    source: Random, attempts: Sequence[Attempt] = (), costliest: Iterable[Position] = ()
) -> list[Position]:
    """Return a round: what was answered wrongly, then one's own `costliest`, then new positions."""
    dealer = _Dealer(source, [position for position, _, _ in attempts])
    returning = (dealer.variation(each) or each for each in unlearned(attempts).values())
    own = filter(dealer.is_fit, costliest)
    wanted = chain(islice(returning, _MOST_RETURNING), islice(own, _MOST_OWN))
    return dealer.round_around(wanted, _USUAL_TOTALS)


def questions_like(
    source: Random, like: Sequence[Position], attempts: Sequence[Attempt] = ()
) -> list[Position]:
    """Return a round of variations of some positions."""
    dealer = _Dealer(source, [*like, *(position for position, _, _ in attempts)])
    models = islice(cycle(source.sample(like, len(like))), _CHOSEN_FREELY)
    wanted = filter(None, (dealer.variation(each) or dealer.relative(each) for each in models))
    return dealer.round_around(wanted, [max(each.total, LAST_SAFE_TOTAL + 1) for each in like])


def examples(total: int, place: Standing, best: Choice) -> list[Position]:
    """Return a few positions of a habit, or none if they are too rare to find."""
    dealt = _with_standing(Random(0), total, place)
    found = (each for each in dealt if _clear_choice(each) == best)
    return list(islice(found, _CHOSEN_FREELY))


class _Dealer:
    """Makes up positions that are no near tie, and that this person has not been asked."""

    def __init__(self, source: Random, asked: Iterable[Position]) -> None:
        self._source, self._asked = source, set(asked)

    def is_fit(self, position: Position) -> bool:
        return position not in self._asked and _clear_choice(position) is not None

    def variation(self, model: Position) -> Position | None:
        """Find another position on the same topic. A rare one may have none left."""
        taught = topic(model, best_choice(model))
        changed = (self._changed(model) for _ in range(_MOST_DEALT))
        alike = (each for each in changed if topic(each, taught.best) == taught)
        return self._first(islice(alike, _MOST_SOLVED), taught.best)

    def relative(self, model: Position) -> Position | None:
        """Find one that has at least the same total, standing and best choice."""
        dealt = _with_standing(self._source, model.total, standing(model))
        return self._first(islice(dealt, _MOST_SOLVED), best_choice(model))

    def round_around(self, wanted: Iterable[Position], totals: Sequence[int]) -> list[Position]:
        """Take as many of the `wanted` as fit, fill up on `totals`, and complete the pairs."""
        safe: list[Position] = []  # a total that cannot bust has no Miss to be paired with
        risky: list[Position] = []
        for position in chain(wanted, self._new(totals)):
            self._asked.add(position)
            if position.total > LAST_SAFE_TOTAL:
                risky.append(position)
            elif len(safe) < _UNPAIRED:
                safe.append(position)
            if len(safe) + len(risky) == _CHOSEN_FREELY:
                break
        partners = map(self._partner, risky[: QUESTIONS - _CHOSEN_FREELY])
        return self._source.sample([*safe, *risky, *partners], QUESTIONS)

    def _new(self, totals: Sequence[int]) -> Iterator[Position]:
        pick = self._source.choice
        while True:
            yield self._dealt(pick(totals), pick(_USUAL_PLAYERS), pick(list(_OTHER)))

    def _partner(self, position: Position) -> Position:
        """It has as many players, or their number could give the answer away."""
        return self._dealt(position.total, len(position.totals), _OTHER[best_choice(position)])

    def _dealt(self, total: int, players: int, best: Choice) -> Position:
        while True:
            dealt = (_plausible(self._source, total, players) for _ in range(_MOST_DEALT))
            if found := self._first(dealt, best):
                return found
            self._asked.clear()  # somebody has practised so much that nothing new is left

    def _first(self, candidates: Iterable[Position], best: Choice) -> Position | None:
        for position in candidates:
            if position not in self._asked and _clear_choice(position) == best:
                self._asked.add(position)
                return position
        return None

    def _changed(self, model: Position) -> Position:
        """Deal a game, and copy most of its points and totals from seats of the model."""
        pick = self._source.choice
        fresh = _plausible(self._source, model.total, pick(_USUAL_PLAYERS))
        before, after = range(model.turn), range(model.turn + 1, len(model.totals))
        points, totals = list(fresh.points), list(fresh.totals)
        for seat in range(len(totals)):
            alike = before if seat < fresh.turn else after if seat > fresh.turn else [model.turn]
            if alike:
                copied = pick(alike)
                points[seat] = pick([points[seat], model.points[copied], model.points[copied]])
                totals[seat] = pick([totals[seat], model.totals[copied], model.totals[copied]])
        return Position(points, totals, fresh.turn)


def _clear_choice(position: Position) -> Choice | None:
    chances = own_options(position)
    gap = chances["roll"] - chances["miss"]
    return "roll" if gap >= CLEAR_GAP else "miss" if gap <= -CLEAR_GAP else None


def _with_standing(source: Random, total: int, place: Standing) -> Iterator[Position]:
    dealt = (_plausible(source, total, MIN_PLAYERS) for _ in range(_MOST_DEALT))
    return (each for each in dealt if standing(each) == place)


def _plausible(source: Random, total: int, players: int) -> Position:
    """Deal a game, and let the seats before the chooser roll up to 9."""
    turn = source.randrange(players)
    totals = [sum(source.choices(FACES, k=2)) for _ in range(players)]
    for seat in range(turn):
        while totals[seat] <= 9:
            totals[seat] += source.choice(FACES)
    totals[turn] = total
    return Position(source.choices(_USUAL_POINTS, k=players), totals, turn)
