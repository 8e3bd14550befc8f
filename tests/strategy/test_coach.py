from collections import defaultdict
from statistics import mean

import pytest
from hypothesis import given

from dicegui import simulation
from dicegui.strategy import Position, casual, chances, expert, roll_up_to
from dicegui.strategy.coach import Reason, Rival, advise, best_by_total
from dicegui.strategy.position import with_total
from tests.strategy.positions import any_position

EXAMPLES = {
    Reason.MATCH_IS_LOST: ((8, 4, 8), (13, 4, 12), 1),
    Reason.MATCH_IS_WON: ((6, 2, 8), (16, 15, 3), 2),
    Reason.NO_DIFFERENCE: ((6, 6, 6), (16, 14, 5), 2),
    Reason.THEIR_BUST_ENDS_MATCH: ((2, 2, 2), (14, 12, 11), 2),
    Reason.THEIR_WIN_ENDS_MATCH: ((8, 8, 6), (14, 10, 7), 2),
    Reason.CANNOT_BUST: ((2, 2, 2), (5, 9, 9), 0),
    Reason.CAN_BE_CHASED: ((4, 4, 2), (16, 8, 7), 1),
    Reason.CAN_PASS: ((4, 2, 2), (8, 7, 8), 0),
    Reason.CAN_CATCH: ((2, 2, 2), (12, 9, 8), 2),
    Reason.LAST_GAME_TO_GAIN: ((2, 2, 2, 2), (15, 10, 6, 7), 1),
    Reason.MUST_STOP_THEM: ((8, 4, 2), (12, 12, 11), 1),
    Reason.WIN_TAKES_MATCH: ((6, 6, 8), (11, 13, 9), 2),
    Reason.NEEDS_POINTS: ((6, 4, 4), (12, 11, 6), 1),
    Reason.WORTH_THE_RISK: ((6, 6, 6, 6), (10, 7, 7, 10), 0),
    Reason.WINS_MATCH: ((2, 2, 2), (9, 15, 10), 2),
    Reason.WINS_GAME: ((2, 2, 2), (9, 9, 10), 2),
    Reason.HIGHER_IS_WORSE: ((8, 2, 2), (3, 7, 7), 2),  # sharing keeps seat 1 from going out
    Reason.LEADS: ((2, 2, 2), (11, 4, 3), 0),
    Reason.IS_LEVEL: ((4, 2, 2), (12, 11, 12), 2),
    Reason.TOO_RISKY: ((2, 6, 4), (13, 12, 8), 1),
    Reason.LAST_GAME_TO_HOLD: ((2, 6, 4), (15, 10, 11), 1),
    Reason.BUST_ENDS_MATCH: ((2, 2, 2), (13, 8, 7), 1),
    Reason.PROTECTS_POINTS: ((4, 8, 4), (12, 10, 11), 1),
    Reason.BUST_COSTS_POINTS: ((2, 2, 6, 4), (12, 11, 11, 11), 3),
}


def check_reason(advice):
    """Assert all that the reason claims, from the position alone."""
    points, totals, turn = position = advice.position
    own, total, them = points[turn], totals[turn], advice.culprits
    roll, miss = advice.chances["roll"], advice.chances["miss"]
    others = [t for seat, t in enumerate(totals) if seat != turn and t <= 13]
    lead, is_last = total - max(others, default=0), turn == len(totals) - 1
    rolls, misses = roll > miss + 1e-9, miss > roll + 1e-9
    out = [seat for seat in range(turn) if (points[seat], totals[seat] > 13) == (2, True)]
    best_kept = max(t for t in totals[: turn + 1] if t <= 13)
    they_can_win = them and all(
        points[seat] == 8 and (seat > turn or totals[seat] == best_kept) and seat != turn
        for seat in them
    )
    agrees_on_4_points = expert(Position([4] * len(points), totals, turn)) == advice.choice
    is_open = total > 7 and (miss > 1e-9 if rolls else miss < 1 - 1e-9)
    by_totals, by_points = is_open and agrees_on_4_points, is_open and not agrees_on_4_points
    claims = {
        Reason.MATCH_IS_LOST: roll == miss == 0,
        Reason.MATCH_IS_WON: (roll, miss) == pytest.approx((1, 1)),
        Reason.NO_DIFFERENCE: not rolls and not misses and 0 < miss < 1,
        Reason.THEIR_BUST_ENDS_MATCH: rolls and miss == 0 and out and them == out,
        Reason.THEIR_WIN_ENDS_MATCH: rolls and miss == 0 and they_can_win and not out,
        Reason.CANNOT_BUST: rolls and total <= 7 and miss > 0,
        Reason.CAN_BE_CHASED: rolls and by_totals and lead > 0 and not is_last,
        Reason.CAN_PASS: rolls and by_totals and lead == 0,
        Reason.CAN_CATCH: rolls and by_totals and lead < 0 and advice.catching_faces,
        Reason.LAST_GAME_TO_GAIN: rolls and by_points and out and them == out,
        Reason.MUST_STOP_THEM: rolls and by_points and they_can_win,
        Reason.WIN_TAKES_MATCH: rolls and by_points and own == 8,
        Reason.NEEDS_POINTS: rolls and by_points and own < max(points),
        Reason.WORTH_THE_RISK: rolls and by_points and own == max(points),
        Reason.WINS_MATCH: misses and miss == pytest.approx(1),
        Reason.WINS_GAME: misses and lead > 0 and is_last,
        Reason.HIGHER_IS_WORSE: misses and total <= 7,
        Reason.LEADS: misses and by_totals and lead > 0 and not is_last,
        Reason.IS_LEVEL: misses and by_totals and lead == 0,
        Reason.TOO_RISKY: misses and by_totals and lead < 0,
        Reason.LAST_GAME_TO_HOLD: misses and by_points and out and them == out,
        Reason.BUST_ENDS_MATCH: misses and by_points and own == 2 and not out,
        Reason.PROTECTS_POINTS: misses and by_points and own == max(points),
        Reason.BUST_COSTS_POINTS: misses and by_points and 2 < own < max(points),
    }
    assert claims[advice.reason], (position, advice.reason)


@pytest.mark.parametrize("reason", Reason)
def test_each_reason_has_its_position(reason):
    advice = advise(Position(*EXAMPLES[reason]))
    assert advice.reason == reason
    check_reason(advice)


@given(any_position())
def test_the_reason_is_true_and_decides_in_any_position(position):
    check_reason(advise(position))


def test_the_reason_is_true_and_decides_in_real_play():
    by_reason = defaultdict(list)

    def coached(position):
        advice = advise(position)
        by_reason[advice.reason].append(advice)
        return advice.choice

    simulation.run([coached, roll_up_to(10), casual], 200, seed=1, start_points=4)
    assert len(by_reason) >= 18
    for given_for_it in by_reason.values():
        for advice in given_for_it:
            check_reason(advice)


@given(any_position(most_players=4))
def test_the_working_adds_up(position):
    advice = advise(position)
    assert (advice.choice, advice.chances) == (expert(position), chances(position))
    assert mean(each.chance for each in advice.landings) == pytest.approx(advice.chances["roll"])
    assert [each.total - each.face for each in advice.landings] == [position.total] * 6
    assert len(advice.busting_faces) == max(0, position.total - 7)


@pytest.mark.parametrize(
    ("totals", "rival", "catching"),
    [
        ((10, 9, 12), Rival(2, 12, is_final=False), [3, 4]),
        ((12, 9, 12), Rival(0, 12, is_final=True), [3, 4]),
        ((13, 9, 12), Rival(0, 13, is_final=True), [4]),
        ((14, 9, 3), Rival(2, 3, is_final=False), [1, 2, 3, 4]),
    ],
)
def test_the_rivals_total_is_final_only_if_it_has_played(totals, rival, catching):
    advice = advise(Position((4, 4, 4), totals, 1))
    assert (advice.rival, advice.catching_faces) == (rival, catching)


@given(any_position(most_players=4))
def test_the_strip_has_the_better_choice_on_every_total(position):
    runs = best_by_total(position)
    strip = {total: run.choice for run in runs for total in range(run.first, run.last + 1)}
    assert list(strip) == list(range(2, 13))
    for total, choice in strip.items():
        own = chances(with_total(position, total))
        assert own[choice] == pytest.approx(max(own.values()), abs=1e-9)
