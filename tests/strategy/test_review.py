import pytest
from hypothesis import given, settings

from dicegui import rules
from dicegui.strategy import chances
from dicegui.strategy.review import mistakes, review
from tests.matches import game, recorded, whole_matches


@settings(max_examples=15)
@given(whole_matches)
def test_luck_and_choices_add_up_to_the_result(match):
    hindsight = review(match)
    winners = rules.match_winners(match)
    for name, causes in hindsight.causes.items():
        first, last = hindsight.chances[0][name], hindsight.chances[-1][name]
        assert first == pytest.approx(1 / len(match["names"]))
        assert causes.luck + causes.own_choices + causes.others_choices == pytest.approx(
            last - first
        )
        assert causes.own_choices < 1e-6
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
        both = chances(decision.position)
        assert match["moves"][decision.move]["kind"] == decision.choice
        assert decision.cost == pytest.approx(max(both.values()) - both[decision.choice], abs=2e-9)


CARELESS = game((11, 4, 3), "1m m 1m", start_points=4)  # one mistake each


def test_peoples_mistakes_come_before_computers_and_then_by_cost():
    decisions = review(CARELESS).decisions
    costs = {each.player: each.cost for each in decisions if not each.was_best}
    by_cost = sorted(costs, key=costs.get, reverse=True)
    assert [each.player for each in mistakes(recorded(CARELESS), decisions)] == by_cost
    record = recorded(CARELESS, **{by_cost[0]: "Easy"})
    assert [each.player for each in mistakes(record, decisions)] == [*by_cost[1:], by_cost[0]]


def test_a_stand_ins_choice_is_nobodys_mistake():
    decisions = review(CARELESS).decisions
    assert 3 in [each.move for each in mistakes(recorded(CARELESS), decisions)]
    handed_over = {**recorded(CARELESS), "stand_in_moves": [3]}
    assert 3 not in [each.move for each in mistakes(handed_over, decisions)]


def test_a_stand_ins_choice_is_not_the_persons_own():
    own, handed = (review(CARELESS, moves).causes["Ben"] for moves in ([], [3]))
    assert (own.own_choices < -0.01, handed.own_choices) == (True, 0)
    assert handed.others_choices == pytest.approx(own.own_choices + own.others_choices)
