import subprocess
import sys
import time
import tracemalloc
from itertools import combinations, pairwise
from statistics import mean

import pytest
from hypothesis import given

from dicegui import rules, simulation
from dicegui.simulation import Snapshot
from dicegui.strategy import Position, casual, easy, expert, roll_up_to
from dicegui.strategy.position import position_of
from tests import reference
from tests.matches import choices_in, whole_matches

UP_TO_8_9_10 = [roll_up_to(limit) for limit in (8, 9, 10)]
EXACT = (0.268939, 0.379595, 0.351466)
both_calls = pytest.mark.parametrize("play", [simulation.run, simulation.tournament])


def end_of_tournament(strategies, matches, seed):
    *_, last = simulation.tournament_in_steps(strategies, matches, seed, 2)
    return last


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
    table.play_match(tuple(range(len(names))))

    assert asked == [(rules.turn(each), position_of(each)) for each in choices_in(match)]
    winners = rules.match_winners(match)
    shares = tuple((name in winners) / len(winners) for name in names)
    ends = [new for old, new in pairwise(rules.positions(match)) if rules.turn(old)]
    ends = [each["players"] for each in ends if not rules.turn(each)]
    assert table.outcomes == [{(shares, seat): 1} for seat in range(len(names))]
    assert table.games == [rules.game_number(match)] * len(names)
    assert table.busts == [sum(rules.is_bust(end[name]) for end in ends) for name in names]


def test_a_seed_keeps_the_numbers_of_the_first_release():
    three = simulation.run([easy, casual, expert], 1000, 1)
    assert three.shares == pytest.approx((0.146, 0.3755, 0.4785), abs=1e-12)
    assert three.margins == pytest.approx((0.0201160369, 0.0289098001, 0.0302923689), abs=1e-10)
    five = simulation.run([*map(roll_up_to, (8, 9, 10, 11)), casual], 500, 7, 6)
    assert [round(share * 3000, 9) for share in five.shares] == [363, 599, 875, 670, 493]


def test_a_seed_keeps_its_tournament():
    result = simulation.tournament([*UP_TO_8_9_10, casual, easy], 300, seed=1, start_points=4)
    assert [round(share, 6) for share in result.shares] == [
        0.305254,
        0.4375,
        0.397059,
        0.405588,
        0.135802,
    ]


def test_the_shares_settle_on_the_exact_ones():
    assert reference.exact_shares(UP_TO_8_9_10, 2) == pytest.approx(EXACT, abs=5e-7)
    result = simulation.run(UP_TO_8_9_10, matches=20_000, seed=1)
    assert sum(result.shares) == pytest.approx(1)
    assert result.margins == pytest.approx([0.0060] * 3, abs=0.0005)
    assert result.shares == pytest.approx(EXACT, abs=0.008)


def test_margins_hold_the_exact_share_about_19_times_in_20():
    results = [simulation.run(UP_TO_8_9_10, 100, seed) for seed in range(200)]
    held = [abs(r.shares[n] - EXACT[n]) <= r.margins[n] for r in results for n in range(3)]
    assert 0.93 < mean(held) < 0.98


def test_a_few_matches_are_no_certainty():
    assert min(simulation.run(UP_TO_8_9_10, 1, 1).margins) > 0.3
    for count, leader in (29, None), (30, 1):
        outcomes = [{((0, 1, 0), seat): count} for seat in range(3)]
        assert Snapshot(3, outcomes, games=[count] * 3, busts=[0] * 3).leader == leader


def test_the_margin_of_a_gap_knows_that_a_win_is_the_others_loss():
    outcomes = [{((1, 0, 0), seat): 5090, ((0, 1, 0), seat): 4910} for seat in range(3)]
    snapshot = Snapshot(3, outcomes, games=[10_000] * 3, busts=[0] * 3)
    assert snapshot.margin_of_gap(0, 1) == pytest.approx(0.0196, abs=1e-4)  # not 0.0139
    assert (snapshot.leader, snapshot.possible_places) == (None, [(1, 2), (1, 2), (3, 3)])


@both_calls
def test_a_real_lead_is_found_and_equals_seldom_get_one(play):
    assert play([easy, easy, roll_up_to(9), easy], 600, 1).leader == 2
    leaders = [play([casual] * 4, 100, seed).leader for seed in range(100)]
    assert leaders.count(None) >= 95


@both_calls
def test_bust_rates_are_per_game_that_the_strategy_played(play):
    result = play([easy, roll_up_to(12), easy, roll_up_to(8)], 4000, 1)
    assert result.bust_rates == pytest.approx([0, bust_rate(12), 0, bust_rate(8)], abs=0.02)


def bust_rate(limit):
    def after(total):
        return total > 13 if total > limit else mean(after(total + face) for face in range(1, 7))

    return mean(after(a + b) for a in range(1, 7) for b in range(1, 7))


@both_calls
def test_the_length_of_a_match_is_its_games(play):
    games = []

    def counts_games(position):
        if position.turn == 0:
            games.append(position)
        return "miss"

    assert play([counts_games] * 4, 50, 1).games_per_match == len(games) / 50


def test_a_tournament_seats_three_different_ones_and_every_three_as_often():
    turns = []
    players = [lambda position, n=n: turns.append(n) or "miss" for n in range(5)]
    simulation.tournament(players, 2000, seed=1, start_points=8)  # so each match is one game
    tables = [tuple(sorted(turns[start : start + 3])) for start in range(0, 6000, 3)]
    assert set(tables) == set(combinations(range(5), 3))
    assert all(150 < tables.count(table) < 250 for table in set(tables))


def test_a_tournaments_shares_margins_and_places_hold_the_exact_ones():
    players = [roll_up_to(limit) for limit in (7, 8, 9, 10, 12)]
    at_tables = [[] for _ in players]
    for table in combinations(range(5), 3):
        shares = reference.exact_shares([players[n] for n in table], 2)
        for n, share in zip(table, shares, strict=True):
            at_tables[n].append(share)
    exact = [mean(each) for each in at_tables]
    places = [sorted(exact, reverse=True).index(share) + 1 for share in exact]
    ends = [end_of_tournament(players, 600, seed) for seed in range(60)]
    held = [abs(end.shares[n] - exact[n]) <= end.margins[n] for end in ends for n in range(5)]
    assert 0.92 < mean(held) < 0.98
    ranges = [list(zip(end.possible_places, places, strict=True)) for end in ends]
    assert mean(all(a <= place <= b for (a, b), place in each) for each in ranges) >= 0.95
    assert mean(b - a for each in ranges for (a, b), _ in each) < 2  # and they say something
    assert any(end.ranking != ends[0].ranking for end in ends), "luck did swap places"


def test_luck_seldom_sets_any_of_40_equals_apart():
    ends = [end_of_tournament([easy] * 40, 1000, seed) for seed in range(20)]
    assert sum(set(end.possible_places) != {(1, 40)} for end in ends) <= 1


def test_the_leader_has_first_place_to_itself():
    ends = [end_of_tournament([*UP_TO_8_9_10, easy], 2500, seed) for seed in range(8)]
    assert {end.leader for end in ends} == {None, 1}
    assert all((end.possible_places[1] == (1, 1)) == (end.leader == 1) for end in ends)


def test_a_strategy_that_never_sat_could_have_any_share():
    result = simulation.tournament([easy] * 40, matches=1, seed=1)
    assert (result.margins.count(1), sum(result.shares), result.leader) == (37, 1, None)


@both_calls
def test_without_a_seed_results_differ(play):
    assert len({play(UP_TO_8_9_10, 300) for _ in range(3)}) > 1


def test_a_slow_run_yields_after_each_match():
    def slow(position):
        time.sleep(simulation._STEP_SECONDS / 2)
        return "miss"

    steps = simulation.run_in_steps([slow] * 3, 13, 1, 8)
    assert [step.matches for step in steps] == [*range(1, 14)]


@pytest.mark.parametrize(("play", "count"), [(simulation.run, 3), (simulation.tournament, 40)])
def test_memory_does_not_grow_with_the_matches(play, count):
    def peak(matches):
        tracemalloc.start()
        play([casual] * count, matches, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(2000) + 100_000 > peak(5000)


@both_calls
def test_a_strategy_that_raises_is_named_with_its_position(play):
    seen = []

    def divides(position):
        seen.append(position)
        return 1 / 0

    with pytest.raises(ValueError, match=r"Strategy 3 raised ZeroDivisionE.*divides") as raised:
        play([easy, easy, easy, divides], seed=1)
    assert f"Position(points={seen[0].points}, totals={seen[0].totals}," in str(raised.value)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_a_strategy_gets_a_position_that_it_cannot_change():
    def cheat(position):
        assert type(position) is Position
        position.totals[position.turn] = 13

    with pytest.raises(TypeError, match="does not support item assignment"):
        simulation.run([cheat] * 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"strategies": [easy] * 2}, "3 to (5|40) players, not 2"),
        ({"strategies": [easy] * 41}, "3 to (5|40) players, not 41"),
        ({"strategies": [easy, 9, easy]}, "Strategy 1 must be a function, not 9"),
        ({"strategies": [easy, easy, lambda position: "Roll"]}, "Strategy 2 answered 'Roll'"),
        ({"strategies": [lambda position: None] * 3}, "answered None"),
        ({"matches": 0}, "matches .* not 0"),
        ({"matches": 1e4}, "matches .* not 10000.0"),
        ({"start_points": 3}, "points, not 3"),
        ({"start_points": 10}, "points, not 10"),
    ],
)
@both_calls
def test_a_wrong_argument_is_named(play, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        play(**{"strategies": [easy] * 3, **arguments})


def test_six_do_not_fit_at_one_table():
    with pytest.raises(ValueError, match="3 to 5 players, not 6"):
        simulation.run([easy] * 6)


def test_it_needs_neither_qt_nor_numpy():
    code = (
        "import sys; from dicegui import simulation, strategy; "
        "simulation.run([strategy.expert] * 3, 5); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"dicegui.simulation", "PySide6", "numpy"} & {*loaded} == {"dicegui.simulation"}
