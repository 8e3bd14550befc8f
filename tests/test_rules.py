import copy
from itertools import pairwise

import pytest
from hypothesis import given

from dicegui import rules
from dicegui.game.dice import Dice
from tests.matches import NAMES, game, hands, play, whole_matches


def points(match):
    return [player["points"] for player in match["players"].values()]


def test_the_deal_sets_the_playing_order():
    match = rules.deal(rules.new_match("ABC"), {"B": (1, 6), "C": (2, 2), "A": (1, 2)})
    match = rules.miss(rules.roll(match, 4))
    assert list(match["players"]) == ["B", "C", "A"]
    assert match["players"]["B"] == {"points": 2, "dice": [1, 6, 4], "missed": True}
    assert rules.turn(match) == "C"


@pytest.mark.parametrize(
    ("totals", "moves", "after", "winners"),
    [
        ((12, 12, 8), "mmm", [4, 4, 2], []),
        ((12, 12, 12), "666", [0, 0, 0], ["Ann", "Ben", "Cleo"]),
        ((12, 11, 2), "6 2 m", [0, 4, 2], ["Ben"]),
    ],
)
def test_scoring(totals, moves, after, winners):
    match = game(totals, moves)
    assert points(match) == after
    assert rules.match_winners(match) == winners


def test_points_wait_for_the_last_turn_and_the_last_player_is_still_asked():
    match = game((12, 12, 2), "66")
    assert points(match) == [2, 2, 2]
    assert rules.turn(match) == "Cleo"


def test_stopping_gives_the_match_to_those_with_most_points():
    match = rules.stop(game((12, 12, 8), "mmm"))
    assert rules.match_winners(match) == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("count", "ending"), [(0, "0 player!"), (1, "1 player!"), (2, "2 players!")]
)
def test_too_few_players(count, ending):
    with pytest.raises(rules.IllegalMove) as refusal:
        rules.new_match(NAMES[:count])
    assert str(refusal.value) == f"Minimum 3 players please, currently only {ending}"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda: rules.new_match("ABCDEF"), "Maximum 5"),
        (lambda: rules.new_match(["Ann", "B", " ANN "]), "already playing"),
        (lambda: rules.new_match("ABC", 3), "starts on"),
        (lambda: rules.new_match("ABC", 10), "starts on"),
        (lambda: rules.deal(rules.new_match(NAMES), hands(5, 5, 5)), "each player"),
        (lambda: rules.deal(rules.new_match("ABC"), dict.fromkeys("ABC", (1,))), "two dice"),
        (lambda: rules.deal(rules.new_match("ABC"), dict.fromkeys("ABC", (1, 0))), "1 to 6"),
        (lambda: rules.roll(game((5, 5, 5)), 7), "1 to 6"),
        (lambda: rules.roll(game((5, 5, 5)), True), "1 to 6"),
        (lambda: rules.roll(game((5, 5, 5)), 2.0), "1 to 6"),
        (lambda: rules.apply(game((5, 5, 5)), {"kind": "miss", "player": "Ben"}), "not the turn"),
        (lambda: rules.apply(game((5, 5, 5)), {"kind": "cheat"}), "no move called"),
    ],
)
def test_a_refusal_says_why(move, reason):
    with pytest.raises(ValueError, match=reason):
        move()


def test_the_longest_hand_has_13_dice():
    assert play(game((2, 2, 2)), "1" * 11)["players"]["Ann"]["dice"] == [1] * 13


@given(whole_matches)
def test_points_stay_even_and_within_the_limits(match):
    for position in rules.positions(match):
        assert set(points(position)) <= {0, 2, 4, 6, 8, 10}


@given(whole_matches)
def test_points_change_only_with_the_last_turn(match):
    for before, after in pairwise(rules.positions(match)):
        scored = rules.turn(before) and not rules.turn(after)
        for name, player in after["players"].items():
            gain = player["points"] - before["players"][name]["points"]
            assert gain == (rules.gains(after)[name] if scored else 0)


@given(whole_matches)
def test_no_move_changes_its_argument_and_only_legal_ones_are_made(match):
    moves = [
        (lambda m: rules.deal(m, Dice(1).opening(m["names"])), {"new", "between"}),
        (lambda m: rules.roll(m, 3), {"playing"}),
        (rules.miss, {"playing"}),
        (rules.stop, {"between"}),
    ]
    for position in rules.positions(match):
        untouched = copy.deepcopy(position)
        for move, legal_phases in moves:
            if rules.phase(position) in legal_phases:
                assert len(move(position)["moves"]) == len(position["moves"]) + 1
            else:
                with pytest.raises(rules.IllegalMove):
                    move(position)
        assert position == untouched


@given(whole_matches)
def test_replay_arrives_at_the_same_match(match):
    assert list(rules.positions(match))[-1] == match
