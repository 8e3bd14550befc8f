"""The plainest solver that works: slow, but easy to check by eye. The real one must agree."""

from functools import cache

from dicegui import rules
from dicegui.strategy._between_games import between_games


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
