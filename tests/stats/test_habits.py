import pytest

from dicegui.stats.careers import Habit, Situation
from dicegui.stats.habits import habits

ONE, OTHER = Situation(9, "behind", "roll"), Situation(11, "ahead", "miss")


@pytest.mark.parametrize(
    ("mistakes", "opportunities", "is_habit"),
    [(2, 2, False), (3, 3, True), (3, 9, True), (3, 10, False), (30, 100, False)],
)
def test_a_habit_is_frequent_in_both_senses(mistakes, opportunities, is_habit):
    assert bool(habits({ONE: Habit(opportunities, mistakes, 0.1)})) == is_habit


def test_the_costliest_comes_first():
    found = habits({ONE: Habit(9, 9, 0.1), OTHER: Habit(3, 3, 0.2)})
    assert [situation for situation, _ in found] == [OTHER, ONE]
