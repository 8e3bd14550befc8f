"""The coach's numbers. Its reasons are tested as sentences, in tests/ui/text/test_coach.py."""

from statistics import mean

import pytest
from hypothesis import given

from dicegui.strategy import chances, chances_by_face, expert
from dicegui.strategy.coach import advise, best_by_total
from dicegui.strategy.position import with_total
from tests.strategy.positions import any_position


@given(any_position(most_players=4))
def test_the_working_adds_up(position):
    advice = advise(position)
    assert (advice.choice, advice.chances) == (expert(position), chances(position))
    assert {each.face: each.chance for each in advice.landings} == chances_by_face(position)
    assert mean(each.chance for each in advice.landings) == pytest.approx(advice.chances["roll"])
    assert [each.total - each.face for each in advice.landings] == [position.total] * 6


@given(any_position(most_players=4))
def test_each_total_has_its_better_choice_or_none(position):
    runs = best_by_total(position)
    best = {total: run.choice for run in runs for total in range(run.first, run.last + 1)}
    assert list(best) == list(range(2, 13))
    for total, choice in best.items():
        roll, miss = chances(with_total(position, total)).values()
        assert choice == (None if abs(roll - miss) <= 1e-9 else "roll" if roll > miss else "miss")
