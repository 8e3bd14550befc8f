"""Every player's chance at any point of a game, by backward induction.

resources/docs/chances.md explains the method.
"""

from functools import cache, lru_cache
from operator import add, mul
from typing import Literal

from dicegui import rules
from dicegui.rules import STAKE, TARGET, Match
from dicegui.strategy._between_games import Chances, Points, between_games

Choice = Literal["roll", "miss"]
Totals = tuple[int, ...]
Gains = tuple[int, ...]  # what each seat that has played would gain if the game ended now

TIE = 1e-9
BUST = TARGET + 1  # stands for every total above the target
LAST_SAFE_TOTAL = TARGET - max(rules.FACES)
LOWEST_TOTAL = 2
HIGHEST_TOTAL = TARGET - 1 + max(rules.FACES)
_REMEMBERED = 2**14  # turns; a game of five has about a thousand


def outlook(match: Match) -> dict[str, float]:
    """Return every player's chance in this position."""
    if rules.turn(match) is None:
        return dict(zip(match["players"], between_games(_points(match)), strict=True))
    return options(match)[best_choice(match)]


def options(match: Match) -> dict[Choice, dict[str, float]]:
    """Return every player's chance after each choice of the player whose turn it is."""
    name = chooser(match)
    players = match["players"]
    seat = list(players).index(name)
    totals = tuple(map(rules.total, players.values()))
    gains = tuple(rules.gains(match).values())[:seat]
    turn = _Turn(_points(match), rules.to_beat(match) or 0, gains, totals[seat + 1 :])
    roll, miss = turn.after_roll(totals[seat]), turn.after_miss(totals[seat])
    return {
        "roll": dict(zip(players, roll, strict=True)),
        "miss": dict(zip(players, miss, strict=True)),
    }


def own_options(match: Match) -> dict[Choice, float]:
    """Return the chooser's own chance after each choice."""
    name = chooser(match)
    return {choice: chances[name] for choice, chances in options(match).items()}


def best_choice(match: Match) -> Choice:
    own = own_options(match)
    total = rules.total(match["players"][chooser(match)])
    return "roll" if own["roll"] - own["miss"] > margin(total) else "miss"


def margin(total: int) -> float:
    """Return by how much Roll must beat Miss. A tie goes to Roll only if it cannot bust."""
    return -TIE if total <= LAST_SAFE_TOTAL else TIE


def after_turn(best: int, gains: Gains, total: int) -> tuple[int, Gains]:
    """Return the total to beat and the gains, once the next seat ends its turn on `total`."""
    if total > TARGET:
        return best, (*gains, -STAKE)
    if total > best:
        return total, (*_overtaken(gains), STAKE)
    return best, (*gains, STAKE if total == best else 0)


class _Turn:
    """One seat's turn, solved for each total from `lowest` up.

    The seats before it have left `best` to beat and their `gains`. Those after it are `waiting`
    with their opening totals.
    """

    def __init__(
        self, points: Points, best: int, gains: Gains, waiting: Totals, lowest: int = LOWEST_TOTAL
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
        own_chance = [self._endings[BUST][seat]] * (HIGHEST_TOTAL + 1)  # by total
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
    opening = waiting[0]
    return _Turn(points, best, gains, waiting[1:], opening).on(opening)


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
            for face in rules.FACES:
                landing = min(total + face, BUST)
                odds[landing] = odds.get(landing, 0) + each
    return tuple(odds), tuple(odds.values())


@cache
def _overtaken(gains: Gains) -> Gains:
    return tuple(min(gain, 0) for gain in gains)


def _points(match: Match) -> Points:
    return tuple(player["points"] for player in match["players"].values())


def chooser(match: Match) -> str:
    name = rules.turn(match)
    if name is None:
        raise rules.IllegalMove("There is no choice to make: it is nobody's turn.")
    return name
