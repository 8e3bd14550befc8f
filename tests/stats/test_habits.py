import pytest

from dicegui.history.costs import Chosen
from dicegui.stats.habits import Situation, habits
from dicegui.strategy import Position

BEHIND, AHEAD = Position((2, 2, 2), (9, 10, 5), 0), Position((2, 2, 2), (11, 10, 5), 0)


@pytest.mark.parametrize(
    ("mistakes", "opportunities", "is_habit"),
    [(2, 2, False), (3, 3, True), (3, 9, True), (3, 10, False), (30, 100, False)],
)
def test_a_habit_is_frequent_in_both_senses(mistakes, opportunities, is_habit):
    wrong, right = Chosen(0, "Ann", BEHIND, "miss", 5), Chosen(0, "Ann", BEHIND, "roll", 0)
    assert bool(habits([wrong] * mistakes + [right] * (opportunities - mistakes))) == is_habit


def test_the_costliest_comes_first():
    chosen = [Chosen(0, "Ann", BEHIND, "miss", 1)] * 9 + [Chosen(0, "Ann", AHEAD, "roll", 4)] * 3
    found = [habit.situation for habit in habits(chosen)]
    assert found == [Situation(11, "ahead", "miss"), Situation(9, "behind", "roll")]
