"""Simulated players, for the tests of habits and progress."""

from collections import Counter
from random import Random

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.history import costs, totals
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


def choices_over(records, name, level=None):
    """As `careers.choices_of`, but worked out afresh, and with no file."""
    player, amounts, seats = totals.player_key(name, level), Counter(), []
    for record in records:
        sums = totals.sums_of(record, costs.solve(record))
        amounts.update(sums.amounts)
        seats += [seat for owner, seat in sums.seats if owner == player]
    return careers._choices(player, amounts, seats)


def series(history, strategies):
    """Ann's choices in one history, with one match for each of the `strategies`."""
    matches = (played(history * 1000 + n, each) for n, each in enumerate(strategies))
    return choices_over(map(recorded, matches), "Ann").series
