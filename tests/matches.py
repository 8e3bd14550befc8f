"""Matches for tests: the worked examples, hand-made positions and random play."""

import random
import re
from pathlib import Path

from hypothesis import strategies as st

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.game.record import new_record

NAMES = ["Ann", "Ben", "Cleo", "Dana", "Eli"]
AWKWARD_NAMES = ["<b>x</b>", "<!--", "A&B", "%1", "{0}", "=1+1", "Zoë 李", "مريم", "W" * 24]


class LoadedDice:
    """Stands in for `Dice`, and rolls what it is told to."""

    def __init__(self, openings, faces=()):
        self.openings, self.faces = list(openings), list(faces)

    def opening(self, names):
        return self.openings.pop(0)

    def roll(self):
        return self.faces.pop(0)


class Example:
    """A log in examples/, read back into the names, dice and answers that make it."""

    def __init__(self, name):
        text = (Path(__file__).parent / "examples" / name).read_text(encoding="utf-8")
        self.lines = text.splitlines()
        self.answers = re.findall(r"\)\? (\w)$", text, re.M)
        self._faces = [int(face) for face in re.findall(r"\? r\n.*(\d)\), total", text)]
        self._openings = [
            {name: (int(a), int(b)) for name, a, b in re.findall(r"(\w), dice: .(\d), (\d)", hands)}
            for hands in re.findall(r"per player\n((?:.*dice: .*\n)+)", text)
        ]
        self.names = sorted(self._openings[0])

    def dice(self):
        return LoadedDice(self._openings, self._faces)

    def match(self):
        dice = self.dice()
        match = rules.new_match(self.names)
        for answer in ["y", *self.answers]:
            match = answered(match, answer, dice)
        return match


EXAMPLES = [Example("run-1.txt"), Example("run-2.txt")]


def answered(match, answer, dice):
    if answer == "y":
        return rules.deal(match, dice.opening(match["names"]))
    if answer == "r":
        return rules.roll(match, dice.roll())
    return {"m": rules.miss, "n": rules.stop}[answer](match)


def hands(*totals, names=NAMES):
    """Opening dice that make these totals."""
    return {name: (t // 2, t - t // 2) for name, t in zip(names, totals, strict=False)}


def play(match, moves):
    """Make moves written as a string: a digit rolls that face, and "m" misses."""
    for move in moves.replace(" ", ""):
        match = rules.miss(match) if move == "m" else rules.roll(match, int(move))
    return match


def game(totals, moves="", start_points=2, names=NAMES):
    """A first game with these opening totals, after `moves`."""
    match = rules.new_match(names[: len(totals)], start_points)
    return play(rules.deal(match, hands(*totals, names=names)), moves)


def random_match(seed, players=3, start_points=2, names=NAMES, stopping=0.1):
    """A whole match of plausible but careless play."""
    dice, whim = Dice(seed), random.Random(f"choices {seed}")
    match = answered(rules.new_match(names[:players], start_points), "y", dice)
    while (phase := rules.phase(match)) != "over":
        if phase == "between":
            answer = "n" if whim.random() < stopping else "y"
        else:
            total = rules.total(match["players"][rules.turn(match)])
            answer = "r" if total < whim.randint(7, 13) else "m"
        match = answered(match, answer, dice)
    return match


def recorded(match, coached=(), real_dice=False, **computers):
    """Each is later than the one before, even where the clock is coarse."""
    record = new_record(match, computers, real_dice=real_dice)
    while new_record(match, computers)["started"] == record["started"]:
        pass
    return {**record, "coached": list(coached)}


def choices_in(match):
    """The positions of a match in which somebody had to choose."""
    return [position for position in rules.positions(match) if rules.turn(position)]


whole_matches = st.builds(
    random_match, st.integers(0, 10**6), st.integers(3, 5), st.sampled_from([2, 4, 8])
)
