"""Every player's chance at any point of a game, by backward induction.

resources/docs/chances.md explains the method.
"""

from functools import cache, lru_cache
from operator import add, mul

from dicegui.rules import FACES, STAKE, TARGET
from dicegui.strategy.between_games import Chances, Points, between_games
from dicegui.strategy.position import (
    FINAL_TOTALS,
    LAST_SAFE_TOTAL,
    OPEN_TOTALS,
    Choice,
    Position,
    opposite,
)

Totals = tuple[int, ...]
Gains = tuple[int, ...]  # what each seat that has played would gain if the game ended now

TIE = 1e-9
BUST = TARGET + 1  # stands for every total above the target
_REMEMBERED = 2**14  # turns; a game of five has about a thousand


def solve(position: Position) -> "Turn":
    """Solve the chooser's turn, from their total up."""
    return Turn(*_facing(position), lowest=position.total)


def options(position: Position) -> dict[Choice, Chances]:
    """Return every seat's chance after each choice."""
    turn = solve(position)
    return {"roll": turn.after_roll(position.total), "miss": turn.after_miss(position.total)}


def own_options(position: Position) -> dict[Choice, float]:
    """Return the chooser's own chance after each choice."""
    return {choice: chances[position.turn] for choice, chances in options(position).items()}


def lead_of(position: Position, choice: Choice) -> float:
    """Return how much better a choice is than the other. For the worse one, that is below 0."""
    chances = own_options(position)
    return chances[choice] - chances[opposite(choice)]


def cost_of(position: Position, choice: Choice) -> float:
    """Return the chance that a choice gives up. That is exactly 0 for a best choice."""
    cost = -lead_of(position, choice)
    return cost if cost > TIE else 0


def own_faces(position: Position) -> dict[int, float]:
    """Return the chooser's own chance after rolling each face."""
    turn = solve(position)
    return {face: turn.on(position.total + face)[position.turn] for face in FACES}


def best_choice(position: Position) -> Choice:
    return "roll" if position.total in solve(position).rolls_on else "miss"


def rolls_on(position: Position) -> Totals:
    """Return all the totals on which the chooser should roll here. The answer is remembered."""
    return _rolls_on(*_facing(position))


def margin(total: int) -> float:
    """Return by how much Roll must beat Miss. A tie goes to Roll only if it cannot bust."""
    return -TIE if total <= LAST_SAFE_TOTAL else TIE


def after_turn(best: int, gains: Gains, total: int) -> tuple[int, Gains]:
    """Return the highest total kept and the gains, once the next seat ends its turn on `total`."""
    if total > TARGET:
        return best, (*gains, -STAKE)
    if total > best:
        return total, (*_overtaken(gains), STAKE)
    return best, (*gains, STAKE if total == best else 0)


def _facing(position: Position) -> tuple[Points, int, Gains, Totals]:
    """Return all that the chooser's turn depends on, except their own total."""
    points, totals, turn = position
    best, gains = after_turns(totals[:turn])
    return points, best, gains, totals[turn + 1 :]


@lru_cache(maxsize=_REMEMBERED)
def after_turns(totals: Totals) -> tuple[int, Gains]:
    """Return the highest total kept and the gains, once the first seats have ended on `totals`."""
    return after_turn(*after_turns(totals[:-1]), totals[-1]) if totals else (0, ())


@lru_cache(maxsize=_REMEMBERED)
def _rolls_on(points: Points, best: int, gains: Gains, waiting: Totals) -> Totals:
    return Turn(points, best, gains, waiting, lowest=OPEN_TOTALS.start).rolls_on


class Turn:
    """One seat's turn, solved for each total from `lowest` up.

    Of the seats before it, `best` is the highest total kept, and `gains` is what each would gain.
    Those after it are `waiting` with the totals that they were dealt.
    """

    def __init__(
        self,
        points: Points,
        best: int,
        gains: Gains,
        waiting: Totals,
        lowest: int,
    ) -> None:
        self._endings = _endings(points, best, gains, waiting, lowest)
        self.rolls_on = self._best_play(len(gains), lowest)

    def on(self, total: int) -> Chances:
        """Return the chances on this total, if the seat makes the best choices from here."""
        return self._average(min(total, BUST), self.rolls_on)

    def after_roll(self, total: int) -> Chances:
        return self._average(total, (total, *self.rolls_on))

    def after_miss(self, total: int) -> Chances:
        return self._endings[total]

    def _best_play(self, seat: int, lowest: int) -> Totals:
        """Return the totals on which to roll. Start from the top, where there is no choice."""
        own_chance = [self._endings[BUST][seat]] * FINAL_TOTALS.stop  # by total
        own_chance[TARGET] = self._endings[TARGET][seat]
        rolls_on = []
        for total in reversed(range(lowest, TARGET)):
            roll, miss = sum(own_chance[total + 1 : total + 7]) / 6, self._endings[total][seat]
            if roll - miss > margin(total):
                rolls_on.append(total)
                own_chance[total] = roll
            else:
                own_chance[total] = miss
        return tuple(rolls_on)

    def _average(self, start: int, rolls_on: Totals) -> Chances:
        """Weigh each ending by how likely it is."""
        totals, odds = _final_totals(start, rolls_on)
        by_seat = zip(*[self._endings[total] for total in totals], strict=True)
        return tuple([sum(map(mul, odds, chances)) for chances in by_seat])


def _endings(
    points: Points, best: int, gains: Gains, waiting: Totals, lowest: int
) -> dict[int, Chances]:
    """Return the chances that follow each total on which a turn can end."""
    totals = range(lowest, BUST + 1)
    if waiting:
        return {t: _before_turn(points, *after_turn(best, gains, t), waiting) for t in totals}
    # Most turns to solve are the last seat's, and it has only four outcomes.
    behind, level, ahead, bust = _last_outcomes(points, gains)
    endings = {t: behind if t < best else level if t == best else ahead for t in totals}
    endings[BUST] = bust
    return endings


@lru_cache(maxsize=_REMEMBERED)
def _before_turn(points: Points, best: int, gains: Gains, waiting: Totals) -> Chances:
    """Return the chances as the first of the `waiting` seats starts its turn."""
    dealt = waiting[0]
    return Turn(points, best, gains, waiting[1:], dealt).on(dealt)


@lru_cache(maxsize=_REMEMBERED)
def _last_outcomes(points: Points, gains: Gains) -> list[Chances]:
    """Return the chances once the last seat ends behind, level, ahead or bust."""
    outcomes = (*gains, 0), (*gains, STAKE), (*_overtaken(gains), STAKE), (*gains, -STAKE)
    return [between_games(tuple(map(add, points, each))) for each in outcomes]


@cache
def _final_totals(start: int, rolls_on: Totals) -> tuple[Totals, tuple[float, ...]]:
    """Return the totals on which a turn from `start` can end, and how likely each is."""
    odds = {start: 1.0}
    for total in range(start, TARGET):
        if total in odds and total in rolls_on:
            each = odds.pop(total) / 6
            for face in FACES:
                landing = min(total + face, BUST)
                odds[landing] = odds.get(landing, 0) + each
    return tuple(odds), tuple(odds.values())


@cache
def _overtaken(gains: Gains) -> Gains:
    """Return the gains once a later seat has a higher total: only the busts' losses are left."""
    return tuple(min(gain, 0) for gain in gains)
