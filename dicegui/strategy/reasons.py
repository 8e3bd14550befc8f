"""The coach's reasons, and how it finds the cause of a choice: by taking each suspect away."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product

from dicegui.rules import STAKE, TARGET
from dicegui.strategy.between_games import shares
from dicegui.strategy.book import Rule, exceptions, rule_of_thumb
from dicegui.strategy.position import POINTS, Choice, Position, standing, with_total
from dicegui.strategy.solver import lead_of

_CALM_POINTS = 4  # with everyone on these, no result of one game can end the match
_NEARLY_ALL, _SOME = 0.8, 0.1  # shares of the gap between the two choices


class Reason(Enum):
    """Each is given only after its claim has been checked. "Sure" is whatever the others do."""

    # Either choice will do
    MATCH_IS_LOST = auto()  # sure
    NO_DIFFERENCE = auto()
    # Roll
    MISS_LOSES_MATCH = auto()  # sure
    CANNOT_BUST = auto()
    NOTHING_TO_LOSE = auto()  # no face gives a lower chance than Miss, not even a bust
    ROLL_CAN_WIN_MATCH = auto()  # some faces are sure to
    LOSING_AS_THINGS_STAND = auto()
    RIVAL_NEAR_TEN = auto()
    TRAILS_IN_POINTS = auto()
    CAN_CATCH_UP = auto()
    CAN_GO_AHEAD = auto()
    CAN_BE_PASSED = auto()
    TOTAL_IS_LOW = auto()
    # Miss
    MISS_WINS_MATCH = auto()  # sure
    MISS_GAINS_POINTS = auto()  # sure
    THIRTEEN_IS_KEPT = auto()
    LEADS_IN_POINTS = auto()
    BUST_TAKES_LAST_POINTS = auto()
    NOBODY_IS_HIGHER = auto()
    TOO_RISKY = auto()
    # With any choice
    MISS_SHARES_MATCH = auto()  # sure, and yet its chance is below 100%
    NOT_SIMPLE = auto()


Suspects = Iterator[tuple[Reason, Position]]  # each with the position as it would be without it


def main_cause(position: Position, best: Choice, gap: float) -> Reason:
    """Return what makes the `best` choice better than the other by this `gap`.

    That is the first suspect without which a large enough part of the gap is gone.
    """
    is_usual = best == rule_of_thumb(position)
    if best == "miss":
        # A choice that would be right anyway is put down to the plain risk of going bust.
        risk = Reason.TOO_RISKY if standing(position) == "behind" else Reason.NOBODY_IS_HIGHER
        suspects, fallback = [*_for_miss(position)], risk
        parts = [_NEARLY_ALL] if is_usual else [_NEARLY_ALL, _SOME]
    elif is_usual:
        suspects = [*_totals_for_roll(position), *_points_for_roll(position)]
        parts, fallback = [_SOME], Reason.NOT_SIMPLE
    else:
        suspects = [*_points_for_roll(position), *_totals_for_roll(position)]
        parts, fallback = [_NEARLY_ALL, _SOME], Reason.NOT_SIMPLE
    for part, (reason, without) in product(parts, suspects):
        if gap - lead_of(without, best) >= part * gap:
            return reason
    return fallback


def _points_for_roll(position: Position) -> Suspects:
    points, totals, turn = position
    if Rule.LAST_CHANCE in exceptions(position):
        yield Reason.LOSING_AS_THINGS_STAND, _calm(position)
    if near := near_ten(position):
        further = [own - STAKE * (seat in near) for seat, own in enumerate(points)]
        yield Reason.RIVAL_NEAR_TEN, Position(further, totals, turn)
    if points[turn] < max(points):
        yield Reason.TRAILS_IN_POINTS, Position([points[turn]] * len(points), totals, turn)


def _totals_for_roll(position: Position) -> Suspects:
    points, totals, turn = position
    total, place, last = position.total, standing(position), len(totals) - 1
    if place != "ahead":
        lower = [total - 1 if total <= each <= TARGET else each for each in totals]
        lower[turn] = total
        reason = Reason.CAN_CATCH_UP if place == "behind" else Reason.CAN_GO_AHEAD
        yield reason, Position(points, lower, turn)
    if place != "behind" and turn < last:
        order = [*range(turn), *range(turn + 1, last + 1), turn]
        playing_last = Position([points[s] for s in order], [totals[s] for s in order], last)
        yield Reason.CAN_BE_PASSED, playing_last
    if total <= 9:
        yield Reason.TOTAL_IS_LOW, with_total(position, TARGET - 1)


def _for_miss(position: Position) -> Suspects:
    points, totals, turn = position
    if TARGET in totals:
        beatable = [each - 1 if each == TARGET else each for each in totals]
        yield Reason.THIRTEEN_IS_KEPT, Position(points, beatable, turn)
    if shares(points)[turn] == 1:
        yield Reason.LEADS_IN_POINTS, _calm(position)
    if points[turn] == STAKE:
        spare = [max(own, _CALM_POINTS) for own in points]
        yield Reason.BUST_TAKES_LAST_POINTS, Position(spare, totals, turn)


def near_ten(position: Position) -> list[int]:
    """Return the other seats that would reach 10 points by winning this game, and still can."""
    points, totals, turn = position
    best = max((each for each in totals[:turn] if each <= TARGET), default=0)
    can_win = [seat for seat in range(turn) if totals[seat] == best]
    can_win += range(turn + 1, len(totals))
    return [seat for seat in can_win if points[seat] == POINTS[-1]]


def _calm(position: Position) -> Position:
    return position._replace(points=(_CALM_POINTS,) * len(position.points))
