import pickle

import pytest

from dicegui import strategy
from dicegui.strategy import Position
from dicegui.strategy.position import position_of, rival, standing
from tests.matches import game


def test_a_position_is_a_value_that_cannot_change():
    position = Position(points=[2, 2, 4], totals=[11, 9, 7], turn=1)
    assert (position.points, position.totals, position.total) == ((2, 2, 4), (11, 9, 7), 9)
    assert {pickle.loads(pickle.dumps(position))} == {Position((2, 2, 4), (11, 9, 7), 1)}
    for field in "points", "totals", "turn", "total", "other":
        with pytest.raises(AttributeError):
            setattr(position, field, 0)


def test_a_match_has_its_position():
    assert position_of(game((12, 9, 7), "6 1", start_points=4)) == ((4, 4, 4), (18, 10, 7), 1)


@pytest.mark.parametrize(
    ("points", "totals", "turn", "cause"),
    [
        ((2, 2), (5, 5), 0, "3 to 5 players, not 2"),
        ((2,) * 6, (5,) * 6, 0, "3 to 5 players, not 6"),
        ((2, 2, 2), (5, 5), 0, "points for 3 players, but totals for 2"),
        (2, (5, 5, 5), 0, "one number for each seat"),
        ((2, 2, 2), (5, 5, 5), 3, "from 0 to 2, not 3"),
        ((2, 2, 2), (5, 5, 5), -1, "from 0 to 2, not -1"),
        ((2, 2, 2), (5, 5, 5), True, "from 0 to 2, not True"),
        ((2, 0, 2), (5, 5, 5), 0, "Seat 1 must have 2, 4, 6 or 8 points, not 0"),
        ((2, 3, 2), (5, 5, 5), 0, "points, not 3"),
        ((2, 2, 10), (5, 5, 5), 0, "points, not 10"),
        ((2, 2, 2), (19, 5, 5), 1, "Seat 0 has finished, so its total is 2 to 18, not 19"),
        ((2, 2, 2), (5, 13, 5), 1, "Seat 1 has not finished, so its total is 2 to 12, not 13"),
        ((2, 2, 2), (5, 5, 1), 1, "Seat 2 has not .* not 1"),
        ((2, 2, 2), (5, 5.0, 5), 1, "not 5.0"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(points, totals, turn, cause):
    with pytest.raises(ValueError, match=cause):
        Position(points, totals, turn)


@pytest.mark.parametrize("change", [{"turn": 7}, {"totals": (5, 5, 99)}])
def test_a_copy_with_a_change_is_checked_too(change):
    with pytest.raises(ValueError, match="not"):
        strategy.expert(Position((2, 2, 2), (5, 5, 5), 0)._replace(**change))


@pytest.mark.parametrize(
    ("totals", "turn", "seat", "expected"),
    [
        ((14, 9, 11), 1, 2, "behind"),
        ((11, 11, 11), 1, 0, "level"),
        ((13, 5, 12), 2, 0, "behind"),
        ((10, 9, 4), 0, 1, "ahead"),
        ((14, 18, 2), 2, None, "ahead"),
    ],
)
def test_the_rival_shows_the_highest_total_that_is_not_bust(totals, turn, seat, expected):
    position = Position((4, 4, 4), totals, turn)
    assert (rival(position), standing(position)) == (seat, expected)
