import pytest

from dicegui.history.costs import Chosen
from dicegui.stats.habits import habits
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
    assert [(habit.rule, habit.best) for habit in habits(chosen)] == [(1, "miss"), (1, "roll")]


def test_a_habit_is_one_rule_on_any_total_and_easy_choices_do_not_hide_it():
    against_13 = [Position((2, 2, 2), (13, total, 5), 1) for total in (9, 10, 10)]
    easy = [Chosen(0, "Ann", Position((2, 2, 2), (5, 10, 5), 0), "roll", 0)] * 20
    chosen = [Chosen(0, "Ann", each, "roll", 9) for each in against_13]
    chosen += [Chosen(0, "Ann", BEHIND, "miss", 1)] * 3 + easy
    assert [habit[:4] for habit in habits(chosen)] == [
        (3, "miss", 3, against_13),
        (1, "roll", 3, [BEHIND] * 3),
    ]


def test_a_mistake_that_the_book_makes_too_is_no_habit():
    assert habits([Chosen(0, "Ann", Position((6, 2, 2), (9, 11, 10), 0), "roll", 5)] * 9) == []
