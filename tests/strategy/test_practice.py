from random import Random

import pytest

from dicegui.strategy import Position, chances, expert
from dicegui.strategy.practice import questions, rule_of_thumb

OWN = [Position((2, 2, 2), (total, 4, last), 0) for total in (11, 12) for last in range(2, 9)]


@pytest.mark.parametrize(
    ("totals", "choice"),
    [((9, 2, 2), "roll"), ((10, 10, 2), "miss"), ((10, 2, 11), "roll"), ((11, 12, 2), "miss")],
)
def test_the_rule_of_thumb_is_the_manuals(totals, choice):
    assert rule_of_thumb(Position((2, 2, 2), totals, 0)) == choice


def test_a_persons_own_costliest_come_first():
    assert set(questions(OWN, Random(1))) == set(OWN[:10])


@pytest.mark.parametrize("seed", range(3))
def test_the_rest_are_positions_where_the_rule_of_thumb_is_clearly_wrong(seed):
    chosen = questions(OWN[:3] * 2, Random(seed))
    assert chosen == questions(OWN[:3], Random(seed))
    assert len(chosen) == len(set(chosen)) == 10
    assert set(chosen) > set(OWN[:3])
    for position in set(chosen) - set(OWN):
        own = chances(position)
        assert own[expert(position)] - own[rule_of_thumb(position)] >= 0.03


def test_the_answers_are_not_all_alike():
    for seed in range(10):
        answers = [*map(expert, questions([], Random(seed)))]
        assert answers.count("roll") == answers.count("miss") == 5
