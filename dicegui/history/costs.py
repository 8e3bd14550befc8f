"""How much chance each choice of a match gave up. It is stored, as solving is slow."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.position import Choice, Position, position_of
from dicegui.strategy.solver import cost_of

MILLION = 10**6

# By the index of the move, for mistakes only. Whole millionths add up exactly.
Costs = dict[int, int]


class Chosen(NamedTuple):
    move: int  # its index
    player: str
    position: Position
    choice: Choice
    cost: int


def choices(record: Record, costs: Costs) -> Iterator[Chosen]:
    """Yield the choices that the players made themselves, and not through a stand-in."""
    match, by_stand_ins = record["match"], set(record["stand_in_moves"])
    steps = zip(rules.positions(match), match["moves"], strict=False)
    for index, (before, move) in enumerate(steps):
        if (move["kind"] == "roll" or move["kind"] == "miss") and index not in by_stand_ins:
            position = position_of(before)
            yield Chosen(index, move["player"], position, move["kind"], costs.get(index, 0))


def solve(record: Record) -> Costs:
    costs = {each.move: cost_of(each.position, each.choice) for each in choices(record, {})}
    return {move: in_millionths(cost) for move, cost in costs.items() if cost}


def in_millionths(cost: float) -> int:
    return max(round(cost * MILLION), 1)  # or the slightest mistakes would pass for best choices


def as_stored(costs: Costs) -> list[tuple[int, int]]:
    return sorted(costs.items())


def from_stored(stored: bytes) -> Costs:
    return {int(move): int(cost) for move, cost in json.loads(stored)}
