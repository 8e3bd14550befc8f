import doctest
import subprocess
import sys
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegui import rules, simulation
from dicegui.simulation import Lead, Tally
from dicegui.strategy import Position, casual, easy, expert, roll_up_to
from dicegui.strategy.position import position_of
from tests import reference
from tests.matches import choices_in, whole_matches

UP_TO_8_9_10 = [roll_up_to(limit) for limit in (8, 9, 10)]
EXACT = (0.268939, 0.379595, 0.351466)


def last_tally(*arguments):
    *_, tally = simulation.steps(*arguments)
    return tally


@settings(max_examples=150)
@given(whole_matches.filter(lambda match: not rules.was_stopped(match)))
def test_the_same_dice_and_choices_give_the_same_match_as_the_rules(match):
    names, moves = match["names"], match["moves"]
    hands = [move["hands"] for move in moves if move["kind"] == "deal"]
    deals = ((tuple(map(names.index, each)), tuple(map(sum, each.values()))) for each in hands)
    faces = (move["face"] for move in moves if move["kind"] == "roll")
    choices = (move["kind"] for move in moves if move["kind"] != "deal")
    asked = []

    def player(name):
        def replay(position):
            asked.append((name, position))
            return next(choices)

        return replay

    table = simulation._Table([*map(player, names)], match["start_points"], deals, faces)
    for _ in hands:
        assert table.tally().matches == table.tally().games == 0
        table.play_game()

    assert asked == [(rules.turn(each), position_of(each)) for each in choices_in(match)]
    winners = rules.match_winners(match)
    ends = [new for old, new in pairwise(rules.positions(match)) if rules.turn(old)]
    ends = [each["players"] for each in ends if not rules.turn(each)]
    assert table.tally() == Tally(
        outcomes={tuple((name in winners) / len(winners) for name in names): 1},
        games=rules.game_number(match),
        busts=tuple(sum(rules.is_bust(players[name]) for players in ends) for name in names),
    )


def test_the_shares_settle_on_the_exact_ones():
    assert reference.exact_shares(UP_TO_8_9_10, 2) == pytest.approx(EXACT, abs=5e-7)
    result = simulation.run(UP_TO_8_9_10, matches=40_000, seed=1)
    assert sum(result.shares) == pytest.approx(1)
    assert result.margins == pytest.approx([0.0043] * 3, abs=0.0005)
    assert result.shares == pytest.approx(EXACT, abs=0.006)


def test_every_seat_is_as_good_as_another():
    assert simulation.run([casual] * 4, 5000, seed=1).shares == pytest.approx([0.25] * 4, abs=0.015)


def test_margins_hold_the_exact_share_about_19_times_in_20():
    results = [simulation.run(UP_TO_8_9_10, 100, seed) for seed in range(300)]
    held = [abs(r.shares[n] - EXACT[n]) <= r.margins[n] for r in results for n in range(3)]
    assert 0.93 < sum(held) / len(held) < 0.98


def test_one_match_is_no_certainty():
    tally = last_tally(UP_TO_8_9_10, 1, 1)
    assert min(tally.margins) > 0.3
    assert tally.lead == Lead.TOO_FEW_MATCHES


def test_the_margin_of_a_gap_knows_that_a_win_is_the_others_loss():
    tally = Tally({(1, 0, 0): 5090, (0, 1, 0): 4910}, games=10_000, busts=(0, 0, 0))
    assert tally.gap(0, 1) == pytest.approx((0.018, 0.0196), abs=1e-4)  # if independent, 0.0139
    assert (tally.ranking, tally.lead) == ([0, 1, 2], Lead.COULD_BE_LUCK)


def test_a_real_lead_is_found_and_equals_seldom_get_one():
    tally = last_tally([easy, roll_up_to(9), easy], 500, 1)
    assert (tally.ranking[0], tally.lead, tally.bust_rates[0]) == (1, Lead.REAL, 0)
    assert tally.bust_rates[1] == tally.busts[1] / tally.games > 0.1
    assert tally.games_per_match == tally.games / 500 > 1
    leads = [last_tally([casual] * 3, 100, seed).lead for seed in range(100)]
    assert leads.count(Lead.REAL) <= 5


@settings(max_examples=5)
@given(st.integers(), st.sampled_from([2, 4, 6, 8]))
def test_the_same_seed_gives_the_same_result(seed, points):
    players = [expert, casual, easy]
    result, tally = simulation.run(players, 50, seed, points), last_tally(players, 50, seed, points)
    assert (tally.matches, tally.shares, tally.margins) == (50, result.shares, result.margins)


def test_without_a_seed_runs_differ():
    assert len({simulation.run(UP_TO_8_9_10, 300) for _ in range(3)}) > 1


def test_a_slow_run_yields_after_each_game():
    def slow(position):
        time.sleep(simulation._STEP_SECONDS)
        return "miss"

    steps = list(simulation.steps([slow, easy, easy], 3, seed=1))
    assert len(steps) == 1 + steps[-1].games - steps[0].games > 3


def test_memory_does_not_grow_with_the_matches():
    def peak(matches):
        tracemalloc.start()
        simulation.run(UP_TO_8_9_10, matches, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(8000) < peak(1000) + 30_000


def test_a_strategy_gets_a_position_that_it_cannot_change():
    def cheat(position):
        assert type(position) is Position
        position.totals[position.turn] = 13

    with pytest.raises(TypeError, match="does not support item assignment"):
        simulation.run([cheat] * 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"strategies": [easy] * 2}, "3 to 5 players, not 2"),
        ({"strategies": [easy] * 6}, "3 to 5 players, not 6"),
        ({"strategies": [easy, 9, easy]}, "Strategy 1 must be a function, not 9"),
        ({"strategies": [easy, easy, lambda position: "Roll"]}, "Strategy 2 answered 'Roll'"),
        ({"strategies": [lambda position: None] * 3}, "answered None"),
        ({"matches": 0}, "matches .* not 0"),
        ({"matches": 1e4}, "matches .* not 10000.0"),
        ({"start_points": 3}, "points, not 3"),
        ({"start_points": 10}, "points, not 10"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        simulation.run(**{"strategies": [easy] * 3, **arguments})


def test_it_needs_neither_qt_nor_numpy():
    code = (
        "import sys; from dicegui import simulation, strategy; "
        "simulation.run([strategy.expert] * 3, 5); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"dicegui.simulation", "PySide6", "numpy"} & {*loaded} == {"dicegui.simulation"}


def test_the_strategy_in_the_lesson_runs():
    lesson = Path(__file__).parent.parent / "resources" / "docs" / "lesson.md"
    result = doctest.testfile(str(lesson), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted >= 5) == (0, True)
