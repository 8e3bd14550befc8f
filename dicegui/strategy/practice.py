"""Positions to practise on."""

from collections.abc import Iterable
from random import Random

from dicegui.rules import FACES
from dicegui.strategy.position import LAST_SAFE_TOTAL, OPEN_TOTALS, Choice, Position, standing
from dicegui.strategy.solver import own_options

QUESTIONS = 10
CLEAR_COST = 0.03
_USUAL_POINTS = (2, 2, 2, 4, 4, 6, 8)
_USUAL_PLAYERS = (3, 3, 4)


def questions(costliest: Iterable[Position], source: Random) -> list[Position]:
    """Return ten different positions, shuffled.

    They are the first of a person's own `costliest`, filled up with positions in which the rule
    of thumb is clearly wrong.
    """
    chosen = list(dict.fromkeys(costliest))[:QUESTIONS]
    while len(chosen) < QUESTIONS:
        position = _plausible(source)
        # The rule errs mostly one way. Take each way in turn, or the answers could be guessed.
        is_wanted = rule_of_thumb(position) == ("roll" if len(chosen) % 2 else "miss")
        if is_wanted and position not in chosen and _cost_of_thumb(position) >= CLEAR_COST:
            chosen.append(position)
    source.shuffle(chosen)
    return chosen


def rule_of_thumb(position: Position) -> Choice:
    """Roll on 9 or less, and on 10 when behind."""
    return "roll" if position.total <= (10 if standing(position) == "behind" else 9) else "miss"


def _cost_of_thumb(position: Position) -> float:
    chances = own_options(position)
    return max(chances.values()) - chances[rule_of_thumb(position)]


def _plausible(source: Random) -> Position:
    """Deal a game, and let the seats before the chooser roll up to 9."""
    players = source.choice(_USUAL_PLAYERS)
    turn = source.randrange(players)
    totals = [sum(source.choices(FACES, k=2)) for _ in range(players)]
    for seat in range(turn):
        while totals[seat] <= 9:
            totals[seat] += source.choice(FACES)
    totals[turn] = source.randrange(LAST_SAFE_TOTAL + 1, OPEN_TOTALS.stop)
    return Position(source.choices(_USUAL_POINTS, k=players), totals, turn)
