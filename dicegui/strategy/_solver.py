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
Gains = tuple[int, ...]  # what each seat that has played would gain if the game ended now

TIE = 1e-9
BUST = TARGET + 1  # stands for every total above the target
LAST_SAFE_TOTAL = TARGET - max(rules.FACES)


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
    openings = tuple(sum(player["dice"][:2]) for player in players.values())
    game = _game(_points(match), openings)
    gains = tuple(rules.gains(match).values())[:seat]
    roll, miss = game.options(rules.to_beat(match) or 0, gains, rules.total(players[name]))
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


class _Game:
    """One deal. It remembers what it has solved, so the later moves of a game cost nothing."""

    def __init__(self, points: Points, openings: tuple[int, ...]) -> None:
        self._points = points
        self._openings = openings
        self._before_turn = cache(self._solve_turn)
        self._scored = cache(self._score)

    def options(self, best: int, gains: Gains, total: int) -> tuple[Chances, Chances]:
        """Return the chances after Roll and after Miss, for the seat that follows `gains`."""
        endings = self._endings(best, gains, total)
        rolls_on = _policy(endings, len(gains), total) | 1 << total
        return _expected(endings, total, rolls_on), endings[total]

    def _solve_turn(self, best: int, gains: Gains) -> Chances:
        seat = len(gains)
        total = self._openings[seat]
        endings = self._endings(best, gains, total)
        return _expected(endings, total, _policy(endings, seat, total))

    def _endings(self, best: int, gains: Gains, lowest: int) -> dict[int, Chances]:
        """Return the chances that follow each total on which this turn can end."""
        totals = range(lowest, BUST + 1)
        if len(gains) + 1 < len(self._points):
            return {total: self._before_turn(*after_turn(best, gains, total)) for total in totals}
        # Most positions are the last seat's, and it has only four outcomes.
        behind, level, ahead, bust = self._scored(gains)
        endings = {t: behind if t < best else level if t == best else ahead for t in totals}
        endings[BUST] = bust
        return endings

    def _score(self, gains: Gains) -> list[Chances]:
        outcomes = (*gains, 0), (*gains, STAKE), (*_overtaken(gains), STAKE), (*gains, -STAKE)
        return [between_games(tuple(map(add, self._points, each))) for each in outcomes]


_game = lru_cache(maxsize=4)(_Game)


def _policy(endings: dict[int, Chances], seat: int, lowest: int) -> int:
    """Return the totals on which this seat should roll, as a set of bits.

    A seat looks only at its own chance, so this needs one number a total, not one for each player.
    """
    rolls_on = 0
    next_six = [endings[TARGET][seat], *[endings[BUST][seat]] * 5]
    for total in range(TARGET - 1, lowest - 1, -1):
        roll, own = sum(next_six) / 6, endings[total][seat]
        if roll - own > margin(total):
            rolls_on |= 1 << total
            own = roll
        next_six.pop()
        next_six.insert(0, own)
    return rolls_on


def _expected(endings: dict[int, Chances], total: int, rolls_on: int) -> Chances:
    totals, odds = _final_totals(total, rolls_on)
    by_seat = zip(*[endings[each] for each in totals], strict=True)
    return tuple([sum(map(mul, odds, chances)) for chances in by_seat])


@cache
def _final_totals(start: int, rolls_on: int) -> tuple[tuple[int, ...], tuple[float, ...]]:
    """Return the totals on which a turn ends under a policy, and how likely each is."""
    odds = {start: 1.0}
    for total in range(start, TARGET):
        if total in odds and rolls_on >> total & 1:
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
