"""The solver's speed, and how the game goes when it is played."""

import subprocess
import sys
from collections import Counter
from itertools import permutations
from statistics import median

from dicegui import simulation, strategy
from dicegui.game.record import LEVELS
from dicegui.strategy.computers import STRATEGIES
from dicegui.strategy.position import standing

MATCHES = 20_000
_COLD = """
import time
from dicegui import rules, strategy
from tests import reference
match = rules.deal(rules.new_match("ABCDE", 4), dict.fromkeys("ABCDE", (1, 1)))
for position in match, rules.miss(rules.roll(match, 6)):
    start = time.perf_counter()
    {}.chances(position)
    print((time.perf_counter() - start) * 1000)
"""
_WHAT_IF = """
import time
from dicegui.strategy import Position, coach
position = Position(*{})
start = time.perf_counter()
coach.advise(position), coach.best_by_total(position)
print((time.perf_counter() - start) * 1000)
"""


def solver(folder):
    """Each run is a new process, so that nothing is remembered."""
    runs = {"reference": [], "strategy": []}
    for _ in range(11):
        for name, times in runs.items():
            printed = subprocess.check_output([sys.executable, "-c", _COLD.format(name)])
            times.append(list(map(float, printed.split())))
    (plain, _), (ours, later) = ([*map(median, zip(*t, strict=True))] for t in runs.values())
    print(f"Five players all on 2: reference {plain:.0f} ms, ours {ours:.0f} ms")
    print(f"That is {plain / ours:.1f} times as fast; a later move takes {later:.2f} ms")
    for players in 3, 5:  # the slowest case: first to play, at risk, and all the others on 2
        position = (6,) * players, (10, *[2] * (players - 1)), 0
        took = median(_in_a_new_process(_WHAT_IF.format(position)) for _ in range(11))
        print(f"What If's whole answer for {players} players: {took:.0f} ms")


def levels(folder):
    for one, others in permutations(LEVELS, 2):
        players = [STRATEGIES[level] for level in (one, others, others)]
        share = simulation.run(players, MATCHES, seed=1).shares[0]
        print(f"{one} wins {share:.1%} of {MATCHES:,} matches against two {others}", flush=True)


def lengths(folder):
    for players, count in (3, 4000), (5, 2000):
        for points in 2, 4:
            games = simulation.run([strategy.expert] * players, count, 1, points).games_per_match
            print(f"{players} Experts from {points} points: {games:.1f} games ({count:,} matches)")


def habits(folder):
    """How often the solution rolls, by total and by where the player stands."""
    asked, rolled = Counter(), Counter()

    def watched_expert(position):
        choice, is_behind = strategy.expert(position), standing(position) == "behind"
        case = max(position.total, 7), "behind" if is_behind else "level or ahead"
        asked[case] += 1
        rolled[case] += choice == "roll"
        return choice

    simulation.run([watched_expert] * 3, MATCHES, seed=1)
    for case in sorted(asked):
        print(f"On {case[0]}, {case[1]}: rolls {rolled[case] / asked[case]:.0%} of {asked[case]:,}")


def _in_a_new_process(code):
    """Return the number that the code prints, with nothing remembered from earlier runs."""
    return float(subprocess.check_output([sys.executable, "-c", code]))
