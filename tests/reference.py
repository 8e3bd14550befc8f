"""The plainest solver that works: slow, but easy to check by eye. The real one must agree."""

from collections import Counter
from functools import cache
from itertools import product
from math import prod
from operator import add

from dicegui import rules
from dicegui.strategy import Position
from dicegui.strategy.between_games import between_games


def chances(match):
    """The same contract as `strategy.chances`."""
    players = list(match["players"].values())
    points = [player["points"] for player in players]
    totals = [rules.total(player) for player in players]

    def ended(seat, total, best, marks):
        """Everyone's chance once `seat` ends its turn. A mark is "leads", "behind" or "bust"."""
        if total > 13:
            marks += ("bust",)
        elif total > best:
            best, marks = total, (*(m if m == "bust" else "behind" for m in marks), "leads")
        else:
            marks += ("leads" if total == best else "behind",)
        if seat + 1 < len(players):
            return value(seat + 1, totals[seat + 1], best, marks)
        gains = [{"leads": 2, "behind": 0, "bust": -2}[mark] for mark in marks]
        return between_games(tuple(p + gain for p, gain in zip(points, gains, strict=True)))

    def rolled(seat, total, best, marks):
        after = [value(seat, min(total + face, 14), best, marks) for face in range(1, 7)]
        return tuple(sum(each) / 6 for each in zip(*after, strict=True))

    @cache
    def value(seat, total, best, marks):
        miss = ended(seat, total, best, marks)
        if total >= 13:
            return miss
        roll = rolled(seat, total, best, marks)
        if abs(roll[seat] - miss[seat]) <= 1e-9:
            return roll if total <= 7 else miss
        return roll if roll[seat] > miss[seat] else miss

    seat = list(match["players"]).index(rules.turn(match))
    best = max((total for total in totals[:seat] if total <= 13), default=0)
    marks = tuple("bust" if t > 13 else "leads" if t == best else "behind" for t in totals[:seat])
    position = seat, totals[seat], best, marks
    return {"roll": rolled(*position)[seat], "miss": ended(*position)[seat]}


def exact_shares(strategies, start_points):
    """Each strategy's share of first place, summed over all the dice. Each sees only its total."""
    finals = [_final_totals(strategy) for strategy in strategies]
    gains_odds = Counter()
    for ending in product(*(odds.items() for odds in finals)):
        totals, odds = zip(*ending, strict=True)
        best = max((total for total in totals if total <= 13), default=None)
        gains_odds[tuple(2 if t == best else -2 if t > 13 else 0 for t in totals)] += prod(odds)

    shares, going_on = [0] * len(strategies), {(start_points,) * len(strategies): 1}
    while sum(going_on.values()) > 1e-9:
        before, going_on = going_on, Counter()
        for (points, reached), (gains, odds) in product(before.items(), gains_odds.items()):
            after = tuple(map(add, points, gains))
            if 0 not in after and 10 not in after:
                going_on[after] += reached * odds
                continue
            for player, own in enumerate(after):
                shares[player] += reached * odds * (own == max(after)) / after.count(own)
    return shares


def _final_totals(strategy):
    odds = Counter({total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})
    for total in range(2, 13):
        if strategy(Position((2, 2, 2), (total, 2, 2), 0)) == "roll":
            odds.update(dict.fromkeys(range(total + 1, total + 7), odds.pop(total) / 6))
    return odds
