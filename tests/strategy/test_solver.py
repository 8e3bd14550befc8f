import pytest
from hypothesis import given, settings

from dicegui import rules, strategy
from dicegui.strategy import Position
from dicegui.strategy.between_games import between_games
from dicegui.strategy.position import position_of, with_total
from dicegui.strategy.review import everyones_chances
from tests import reference
from tests.matches import choices_in, game, hands, play, whole_matches
from tests.strategy.positions import any_position


@pytest.mark.parametrize(
    ("points", "leader", "digits"),
    [((2, 2, 4), 0.53704, 5), ((2, 2, 2, 4), 0.4986, 4), ((2, 2, 2, 2, 4), 0.4768, 4)],
)
def test_known_chances_between_games(points, leader, digits):
    *others, own = between_games(points)
    assert round(own, digits) == leader
    assert others == pytest.approx([(1 - own) / len(others)] * len(others))


@pytest.mark.parametrize(
    ("totals", "moves", "roll", "miss"),
    [((11, 4, 3), "", 0.1687, 0.3132), ((12, 9, 9), "mm", 0.2344, 0.2315)],
)
def test_known_chances_in_a_game(totals, moves, roll, miss):
    assert strategy.chances(game(totals, moves)) == pytest.approx(
        {"roll": roll, "miss": miss}, abs=5e-5
    )


@settings(max_examples=15)
@given(whole_matches)
def test_the_solver_agrees_with_the_plain_recursion(match):
    for position in choices_in(match)[-12:]:
        assert strategy.chances(position) == pytest.approx(reference.chances(position), abs=1e-12)


@settings(max_examples=15)
@given(whole_matches)
def test_the_chances_of_all_players_make_one(match):
    for position in rules.positions(match):
        assert sum(everyones_chances(position).values()) == pytest.approx(1)


@pytest.mark.parametrize(("total", "choice"), [(7, "roll"), (8, "miss")])
def test_a_choice_that_cannot_matter_rolls_only_if_that_is_safe(total, choice):
    match = game((12, 2, 2), "mmm", start_points=6)  # Ann goes to 8 points
    match = play(rules.deal(match, hands(12, 2, total)), "1 m")  # and her 13 makes it 10
    assert strategy.chances(match) == {"roll": 0, "miss": 0}
    assert strategy.expert(position_of(match)) == choice


def test_there_are_no_chances_when_it_is_nobodys_turn():
    with pytest.raises(rules.IllegalMove, match="nobody's turn"):
        strategy.chances(rules.new_match("ABC"))


def test_known_chances_in_a_position():
    position = Position(points=(2, 2, 4), totals=(11, 9, 7), turn=1)
    assert strategy.chances(position) == pytest.approx({"roll": 0.17845, "miss": 0.14515}, abs=1e-5)
    by_face = strategy.chances_by_face(position)
    assert list(by_face) == [1, 2, 3, 4, 5, 6]
    assert [*by_face.values()][:3] == pytest.approx([0.15296, 0.21123, 0.32240], abs=1e-5)


def test_a_match_and_its_position_have_the_same_chances():
    match = game((12, 9, 9), "m")
    assert strategy.chances(match=match) == strategy.chances(position_of(match))
    assert strategy.chances_by_face(match) == strategy.chances_by_face(position_of(match))


@given(any_position(most_players=4))
def test_a_face_is_worth_the_best_choice_where_it_lands(position):
    by_face = strategy.chances_by_face(position)
    assert sum(by_face.values()) / 6 == pytest.approx(strategy.chances(position)["roll"])
    for face in range(1, min(7, 13 - position.total)):
        there = strategy.chances(with_total(position, position.total + face))
        assert by_face[face] == pytest.approx(max(there.values()), abs=1e-9)
