"""A match in hindsight: every chance after every move, and what moved it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.strategy.between_games import between_games
from dicegui.strategy.position import Choice, Position, opposite, position_of
from dicegui.strategy.solver import cost_of, options, solve


class Decision(NamedTuple):
    """A choice that was made in a match."""

    move: int  # how many moves came before it
    position: Position
    player: str
    choice: Choice
    cost: float  # the chance given up, as known before the die fell

    @property
    def was_best(self) -> bool:
        return not self.cost

    @property
    def alternative(self) -> Choice:
        return opposite(self.choice)


@dataclass
class Causes:
    """What changed a player's chance. The three add up to their last chance minus their first."""

    luck: float = 0
    own_choices: float = 0
    others_choices: float = 0


class Review(NamedTuple):
    moments: list[Match]  # the match after 0 moves, after 1 move, and so on
    chances: list[dict[str, float]]  # at each moment
    decisions: list[Decision]
    causes: dict[str, Causes]


def review(
    match: Match,
    stand_in_moves: Collection[int] = (),
    progress: Callable[[float], object] = lambda share: None,
) -> Review:
    """Review a match, as far as it was played. A stand-in's choices are nobody's own."""
    moments = list(rules.positions(match))
    chances = [everyones_chances(moments[0])]
    decisions = []
    causes = {name: Causes() for name in match["names"]}
    for number, (before, after) in enumerate(pairwise(moments)):
        move, was = after["moves"][-1], chances[-1]
        chooser, chosen = None, was  # `chosen` holds the chances between the choice and the dice
        if move["kind"] == "roll" or move["kind"] == "miss":
            chooser, position = move["player"], position_of(before)
            chosen = dict(zip(before["players"], options(position)[move["kind"]], strict=True))
            cost = cost_of(position, move["kind"])
            decisions.append(Decision(number, position, chooser, move["kind"], cost))
        elif move["kind"] == "deal":
            progress(number / len(moments))
        chances.append(everyones_chances(after))
        for name, cause in causes.items():
            cause.luck += chances[-1][name] - chosen[name]
            if name == chooser and number not in stand_in_moves:
                cause.own_choices += chosen[name] - was[name]
            else:
                cause.others_choices += chosen[name] - was[name]
    return Review(moments, chances, decisions, causes)


def mistakes(record: Record, decisions: list[Decision]) -> list[Decision]:
    """Return the choices that cost something, except a stand-in's: people's first, by cost."""
    own = (each for each in decisions if each.move not in record["stand_in_moves"])
    costly = (each for each in own if not each.was_best)
    return sorted(costly, key=lambda each: (each.player in record["computers"], -each.cost))


def everyones_chances(match: Match) -> dict[str, float]:
    """Return every player's chance, during a game or between two."""
    players = match["players"]
    if rules.turn(match) is None:
        chances = between_games(tuple(player["points"] for player in players.values()))
    else:
        position = position_of(match)
        chances = solve(position).on(position.total)
    return dict(zip(players, chances, strict=True))
