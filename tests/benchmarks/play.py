"""The solver's speed, and how the game goes when it is played."""

import subprocess
import sys
import time
from collections import Counter
from itertools import permutations
from statistics import median

from dicegui import rules, simulation, strategy
from dicegui.game.dice import Dice
from dicegui.game.record import LEVELS
from dicegui.strategy.computers import STRATEGIES
from dicegui.strategy.position import standing
from tests.matches import NAMES, answered

MATCHES = 20_000
TIMED_MATCHES = 50_000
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
_SIMULATED = "from tests.benchmarks import play; print(play.seconds(play.{}, {}))"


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


def simulator(folder):
    """`simulation.run` against the loop that one would write without it."""
    for limits, goal in ((8, 9, 10), 5), ((None, 9, 10), 4):
        plain, ours = (
            median(_in_a_new_process(_SIMULATED.format(way, limits)) for _ in range(3))
            for way in ("plain_loop", "simulated")
        )
        who = ", ".join(f"up to {limit}" if limit else "Expert" for limit in limits)
        print(f"{who}, {TIMED_MATCHES:,} matches: plain loop {plain:.1f} s, ours {ours:.1f} s")
        print(f"That is {plain / ours:.1f} times as fast; the goal is {goal}", flush=True)


def seconds(way, limits):
    start = time.process_time()
    way(limits)
    return time.process_time() - start


def plain_loop(limits):
    """Each player rolls up to their limit. One without a limit plays as an Expert."""
    dice, start = Dice(1), rules.new_match(NAMES[: len(limits)])
    limit_of, wins = dict(zip(NAMES, limits, strict=False)), Counter()
    for _ in range(TIMED_MATCHES):
        match = start
        while rules.phase(match) != "over":
            match = answered(match, "y", dice)
            while name := rules.turn(match):
                if limit := limit_of[name]:
                    rolls = rules.total(match["players"][name]) <= limit
                else:
                    chances = strategy.chances(match)
                    rolls = chances["roll"] > chances["miss"]
                match = rules.roll(match, dice.roll()) if rolls else rules.miss(match)
        wins.update(rules.match_winners(match))
    return wins


def simulated(limits):
    players = [strategy.roll_up_to(limit) if limit else strategy.expert for limit in limits]
    return simulation.run(players, TIMED_MATCHES, seed=1)


def levels(folder):
    for one, others in permutations(LEVELS, 2):
        players = [STRATEGIES[level] for level in (one, others, others)]
        share = simulation.run(players, MATCHES, seed=1).shares[0]
        print(f"{one} wins {share:.1%} of {MATCHES:,} matches against two {others}", flush=True)


def lengths(folder):
    for players, count in (3, 4000), (5, 2000):
        for points in 2, 4:
            *_, tally = simulation.steps([strategy.expert] * players, count, 1, points)
            games = tally.games_per_match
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
