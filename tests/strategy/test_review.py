import pytest
from hypothesis import given, settings

from dicegui import rules
from dicegui.strategy.coach import advise
from dicegui.strategy.review import review
from tests.matches import game, whole_matches


@settings(max_examples=30)
@given(whole_matches)
def test_luck_and_choices_add_up_to_the_result(match):
    hindsight = review(match)
    winners = rules.match_winners(match)
    for name, split in hindsight.splits.items():
        first, last = hindsight.chances[0][name], hindsight.chances[-1][name]
        assert first == pytest.approx(1 / len(match["names"]))
        assert split.luck + split.own_choices + split.others_choices == pytest.approx(last - first)
        assert split.own_choices < 1e-6
        if not rules.was_stopped(match):
            assert last == (name in winners) / len(winners)


@pytest.mark.parametrize("face", "26")
def test_a_choice_costs_the_same_however_the_die_falls(face):
    (decision,) = review(game((11, 4, 3), face)).decisions
    assert (decision.player, decision.choice, decision.alternative) == ("Ann", "roll", "miss")
    assert decision.cost == pytest.approx(0.3132 - 0.1687, abs=1e-4)


def test_a_stopped_match_ends_on_the_chances_at_the_stop():
    hindsight = review(rules.stop(game((12, 9, 9), "mmm")))
    expected = {"Ann": 0.53704, "Ben": 0.23148, "Cleo": 0.23148}
    assert hindsight.chances[-1] == pytest.approx(expected, abs=1e-5)


@settings(max_examples=10)
@given(whole_matches)
def test_a_decision_has_the_position_that_explains_its_cost(match):
    for decision in review(match).decisions:
        advice = advise(decision.position)
        assert match["moves"][decision.move]["kind"] == decision.choice
        assert decision.cost == pytest.approx(0 if decision.was_best else advice.gap, abs=2e-9)
