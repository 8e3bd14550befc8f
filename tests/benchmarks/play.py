"""The solver's speed, and how the game goes when it is played."""

import random
import subprocess
import sys
from collections import Counter
from itertools import permutations
from statistics import mean, median

from dicegui import rules
from dicegui._dice import Dice
from dicegui.strategy.computers import LEVELS, choose
from tests.matches import NAMES, answered, choices_in

MATCHES = 20_000
_COLD = """
import time
from dicegui import rules, strategy
from dicegui.strategy import _solver
from tests import reference
match = rules.deal(rules.new_match("ABCDE", 4), dict.fromkeys("ABCDE", (1, 1)))
for position in match, rules.miss(rules.roll(match, 6)):
    start = time.perf_counter()
    {}.chances(position)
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


def played(seats, count, start_points=2):
    dice = Dice(random.Random(f"{seats} {start_points}").getrandbits(32))
    start, level_of = (
        rules.new_match(NAMES[: len(seats)], start_points),
        dict(zip(NAMES, seats, strict=False)),
    )
    for _ in range(count):
        match = start
        while rules.phase(match) != "over":
            name = rules.turn(match)
            match = answered(match, choose(match, level_of)[0] if name else "y", dice)
        yield match


def levels(folder):
    for one, others in permutations(LEVELS, 2):
        winners = map(rules.match_winners, played([one, others, others], MATCHES))
        share = mean((NAMES[0] in each) / len(each) for each in winners)
        print(f"{one} wins {share:.1%} of {MATCHES:,} matches against two {others}", flush=True)


def lengths(folder):
    for players, count in (3, 4000), (5, 2000):
        for points in 2, 4:
            games = mean(map(rules.game_number, played(["Expert"] * players, count, points)))
            print(f"{players} Experts from {points} points: {games:.1f} games ({count:,} matches)")


def habits(folder):
    """How often the solution rolls, by total and by where the player stands."""
    asked, rolled = Counter(), Counter()
    for match in played(["Expert"] * 3, MATCHES):
        for position in choices_in(match):
            name, players = rules.turn(position), position["players"]
            own = rules.total(players[name])
            rivals = [rules.total(p) for n, p in players.items() if n != name]
            is_behind = any(own < total <= rules.TARGET for total in rivals)
            case = max(own, 7), "behind" if is_behind else "level or ahead"
            asked[case] += 1
            rolled[case] += choose(position, {name: "Expert"}) == "roll"
    for case in sorted(asked):
        print(f"On {case[0]}, {case[1]}: rolls {rolled[case] / asked[case]:.0%} of {asked[case]:,}")
