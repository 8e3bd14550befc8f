"""A match in hindsight: every chance after every move, and what moved it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.strategy.between_games import between_games
from dicegui.strategy.position import LAST_SAFE_TOTAL, Choice, Position, position_of
from dicegui.strategy.solver import TIE, best_choice, options


class Decision(NamedTuple):
    move: int  # how many moves came before it
    position: Position
    player: str
    choice: Choice
    cost: float  # the chance given up, as known before the die fell

    @property
    def was_best(self) -> bool:
        return self.cost <= TIE

    @property
    def was_risky(self) -> bool:
        """Tell whether there was anything to get wrong: a face could bust, or it cost something."""
        return self.position.total > LAST_SAFE_TOTAL or not self.was_best

    @property
    def alternative(self) -> Choice:
        return "miss" if self.choice == "roll" else "roll"


@dataclass
class Split:
    """Three parts that add up to a player's last chance minus their first."""

    luck: float = 0
    own_choices: float = 0
    others_choices: float = 0


class Review(NamedTuple):
    positions: list[Match]
    chances: list[dict[str, float]]  # for each position
    decisions: list[Decision]
    splits: dict[str, Split]


def review(match: Match) -> Review:
    """Review a match. One that ended early is followed up to the chances at that moment."""
    positions = list(rules.positions(match))
    chances = [outlook(positions[0])]
    decisions = []
    splits = {name: Split() for name in match["names"]}
    for number, (before, after) in enumerate(pairwise(positions)):
        move, was = after["moves"][-1], chances[-1]
        mover, chosen = None, was  # `chosen` holds the chances between the choice and the dice
        if move["kind"] == "roll" or move["kind"] == "miss":
            mover, position = move["player"], position_of(before)
            chosen = dict(zip(before["players"], options(position)[move["kind"]], strict=True))
            cost = was[mover] - chosen[mover]
            decisions.append(Decision(number, position, mover, move["kind"], cost))
        chances.append(outlook(after))
        for name, split in splits.items():
            split.luck += chances[-1][name] - chosen[name]
            if name == mover:
                split.own_choices += chosen[name] - was[name]
            else:
                split.others_choices += chosen[name] - was[name]
    return Review(positions, chances, decisions, splits)


def mistakes(record: Record, decisions: list[Decision]) -> list[Decision]:
    """Return the choices that cost something, but for a stand-in's: people's first, by cost."""
    own = (each for each in decisions if each.move not in record["stand_in_moves"])
    costly = (each for each in own if not each.was_best)
    return sorted(costly, key=lambda each: (each.player in record["computers"], -each.cost))


def costliest_choices(record: Record) -> dict[str, Decision | None]:
    """Return each person's costliest choice, or None if all their choices were the best."""
    match = record["match"]
    costly = mistakes(record, review(match).decisions)
    people = (name for name in match["names"] if name not in record["computers"])
    return {name: next((each for each in costly if each.player == name), None) for name in people}


def outlook(match: Match) -> dict[str, float]:
    """Return every player's chance, during a game or between two."""
    players = match["players"]
    if rules.turn(match) is None:
        chances = between_games(tuple(player["points"] for player in players.values()))
    else:
        position = position_of(match)
        chances = options(position)[best_choice(position)]
    return dict(zip(players, chances, strict=True))
