"""Simulated players, for the tests of habits and progress."""

from random import Random

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.game.record import identity
from dicegui.history import costs
from dicegui.history.summary import summary_of
from dicegui.stats import careers
from dicegui.strategy import casual, position_of
from tests.matches import NAMES, answered, recorded


def played(seed, strategy, names=NAMES[:3]):
    """A whole match in which the first of the `names` plays by `strategy`, against Casual."""
    dice, match = Dice(seed), rules.new_match(names)
    while rules.phase(match) != "over":
        if not rules.turn(match):
            answer = "y"
        else:
            answer = (strategy if rules.turn(match) == names[0] else casual)(position_of(match))[0]
        match = answered(match, answer, dice)
    return match


def careless(seed):
    """A strategy that picks a new limit at every choice, as a person might."""
    whim = Random(seed)
    return lambda position: "roll" if position.total <= whim.randint(7, 11) else "miss"


def series(history, strategies):
    """Ann's choices in one history, with one match for each of the `strategies`."""
    matches = (played(history * 1000 + n, each) for n, each in enumerate(strategies))
    summaries = [summary_of(record, costs.solve(record)) for record in map(recorded, matches)]
    return careers.series(careers.seats_of(identity("Ann", None), summaries))
