"""Writes the table of chances between games, by policy iteration. For developers: needs numpy.

    uv run python -m tests.chances_table resources/chances.json

A sweep finds best play in every possible game, given the table so far. That play turns the match
into a Markov chain, and solving the chain exactly gives the next table.
"""

import json
import sys
from collections.abc import Iterable
from itertools import combinations_with_replacement, permutations
from operator import add
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from dicegui.rules import STAKE, TARGET, WINNING_POINTS, ends_match
from dicegui.strategy.between_games import Points, row_name, shares
from dicegui.strategy.solver import BUST, Gains, after_turn, margin

Floats = NDArray[np.float64]

# Four and five players have no fixed point: best play ends in a cycle a little smaller than this.
TOLERANCE = {3: 1e-12, 4: 1e-4, 5: 1e-7}
_MOST_SWEEPS = 30
_OPENINGS = range(2, 13)
_OPENING_ODDS = np.array([6 - abs(total - 7) for total in _OPENINGS]) / 36


class Games:
    """Every game of so many players at once.

    Arrays have the axes (standing, opening totals of the seats still to play), where a standing
    is a total to beat with the gains of the seats that have played.
    """

    def __init__(self, players: int) -> None:
        standings: list[tuple[int, Gains]] = [(0, ())]
        self._successors = []  # for each seat: the next standing, by final total and standing
        for _ in range(players):
            found: dict[tuple[int, Gains], int] = {}
            self._successors.append(
                {
                    total: np.array(
                        [found.setdefault(after_turn(*s, total), len(found)) for s in standings]
                    )
                    for total in range(_OPENINGS.start, BUST + 1)
                }
            )
            standings = list(found)
        self.outcomes = sorted({gains for _, gains in standings})
        self._outcome_of = np.array([self.outcomes.index(gains) for _, gains in standings])

    def odds(self, payoffs: Floats) -> Floats:
        """Return how likely each outcome is under best play, given its payoff to each seat."""
        reached = np.ones((1, 1))
        for _ in self._successors:
            reached = np.kron(reached, _OPENING_ODDS)
        for successors, rolls in zip(self._successors, self._best_play(payoffs), strict=True):
            by_opening = reached.reshape(len(reached), len(_OPENINGS), -1)
            on = np.zeros((TARGET + 6, len(reached), by_opening.shape[2]))
            on[_OPENINGS.start : _OPENINGS.stop] = by_opening.swapaxes(0, 1)
            for total in _OPENINGS:
                rolling = on[total] * rolls[total]
                on[total] -= rolling
                on[total + 1 : total + 7] += rolling / 6
            on[BUST] = on[BUST:].sum(axis=0)
            reached = np.zeros((max(map(np.max, successors.values())) + 1, on.shape[2]))
            for total, successor in successors.items():
                np.add.at(reached, successor, on[total])
        return np.bincount(self._outcome_of, reached[:, 0]).astype(np.float64)

    def _best_play(self, payoffs: Floats) -> list[dict[int, NDArray[np.bool_]]]:
        """Return where each seat rolls, by its total."""
        values = payoffs[self._outcome_of].T[:, :, np.newaxis]  # with a first axis: whose chance
        policies: list[dict[int, NDArray[np.bool_]]] = []
        for seat, successors in reversed(list(enumerate(self._successors))):
            values = values[: seat + 1]  # later seats have chosen already
            on = {total: values[:, successor] for total, successor in successors.items()}
            rolls = {}
            for total in reversed(_OPENINGS):
                roll = np.mean([on[min(total + face, BUST)] for face in range(1, 7)], axis=0)
                rolls[total] = roll[seat] - on[total][seat] > margin(total)
                on[total] = np.where(rolls[total], roll, on[total])
            values = np.concatenate([on[total] for total in _OPENINGS], axis=2)
            policies.insert(0, rolls)
        return policies


class Chain:
    """The match as a Markov chain, with one unknown for each seat of each sorted row of points."""

    def __init__(self, players: int) -> None:
        self._games = Games(players)
        rows = list(combinations_with_replacement(range(0, WINNING_POINTS + 1, STAKE), players))
        self._first = {row: number * players for number, row in enumerate(rows)}
        self.open_rows = [row for row in rows if not ends_match(row)]
        self.first_guess = np.array([shares(row) for row in rows]).ravel()
        self._final = self.first_guess * np.repeat([ends_match(row) for row in rows], players)

    def unknowns(self, points: Points) -> list[int]:
        """Return where each seat's chance is kept. Seats with equal points share one place."""
        row = tuple(sorted(points))
        return [self._first[row] + row.index(own) for own in points]

    def sweep(self, chances: Floats, rows: Iterable[Points]) -> Floats:
        """Return the matrix that takes chances one game back, under best play for `chances`."""
        step = np.zeros((len(chances), len(chances)))
        for row in rows:
            orders = sorted(set(permutations(row)))
            for order in orders:
                after = np.array(
                    [self.unknowns(tuple(map(add, order, gains))) for gains in self._games.outcomes]
                )
                odds = self._games.odds(chances[after]) / len(orders)
                for seat, unknown in enumerate(self.unknowns(order)):
                    np.add.at(step[unknown], after[:, seat], odds / order.count(order[seat]))
        return step

    def evaluate(self, step: Floats) -> Floats:
        """Return the chances if everyone plays as in `step` until the match ends."""
        return np.linalg.solve(np.eye(len(step)) - step, self._final).astype(np.float64)


def solve(players: int) -> dict[str, list[float]]:
    """Return the table's rows for this many players."""
    chain = Chain(players)
    chances = chain.evaluate(chain.sweep(chain.first_guess, tqdm(chain.open_rows, "first guess")))
    change = 1.0
    for _ in range(_MOST_SWEEPS):
        rows = tqdm(chain.open_rows, f"{players} players, last change {change:.1e}")
        before, chances = chances, chain.evaluate(chain.sweep(chances, rows))
        change = np.abs(chances - before).max()
        if change < TOLERANCE[players]:
            return {row_name(r): chances[chain.unknowns(r)].tolist() for r in chain.open_rows}
    raise ArithmeticError(f"The table for {players} players still moves by {change:.1e}.")


if __name__ == "__main__":
    (target,) = sys.argv[1:]
    table = {name: row for players in TOLERANCE for name, row in solve(players).items()}
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    Path(target).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
