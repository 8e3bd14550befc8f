from functools import cache
from random import Random

import pytest

from dicegui.strategy import Position, chances, position_of
from dicegui.strategy.position import standing
from dicegui.strategy.practice import (
    examples,
    questions,
    questions_like,
    rule_of_thumb,
    topic,
    unlearned,
)
from tests.matches import choices_in, random_match

MISS_ON_12 = [Position((2, 2, 2), (12, 4, last), 0) for last in range(2, 12)]
ROLL_ON_10 = [Position((2, 2, 2), (first, 12, 10), 2) for first in range(2, 12)]
ROLL_ON_5 = [Position((4, 4, 4), (first, 9, 5), 2) for first in range(2, 12)]
NEAR_TIES = [Position((2, 2, 2), (10, 6, 7), 0), Position((2, 8, 2), (14, 13, 12), 2)]
FIVE = [Position((2, 4, 8, 6, 2), (14, 11, 10, 7, 9), 2)]
HISTORIES = [MISS_ON_12, ROLL_ON_10, ROLL_ON_5, NEAR_TIES, FIVE, ROLL_ON_5 + MISS_ON_12]


@cache
def gap(position):
    own = chances(position)
    return own["roll"] - own["miss"]


def best(position):
    return "roll" if gap(position) > 0 else "miss"


def answering(positions, choose):
    return [(each, choose(each), choose(each) == best(each)) for each in positions]


def wrongly(position):
    return "miss" if best(position) == "roll" else "roll"


def topics(positions):
    return {topic(each, best(each)) for each in positions}


def assert_fair(round_):
    assert len(round_) == len(set(round_)) == 10
    assert min(abs(gap(each)) for each in round_) >= 0.03
    for limit in range(1, 13):  # 1 is always Miss, and 12 is always Roll
        assert 4 <= sum((each.total <= limit) == (gap(each) > 0) for each in round_) <= 6


def test_the_near_ties_are_near_ties():
    assert all(abs(gap(each)) < 0.03 for each in NEAR_TIES)


@pytest.mark.parametrize("own", [[], *HISTORIES])
def test_no_limit_scores_more_than_6_and_nothing_is_a_near_tie(own):
    for seed in range(4):
        assert_fair(questions(Random(seed), costliest=own))


@pytest.mark.parametrize("like", HISTORIES)
def test_nor_in_a_round_of_positions_like_some_others(like):
    for seed in range(3):
        assert_fair(questions_like(Random(seed), like))


@pytest.mark.parametrize("limit", [1, 9, 10, 12])
def test_nor_while_a_guessers_wrong_answers_come_back(limit):
    source, attempts = Random(limit), []
    for _ in range(15):
        round_ = questions(source, attempts, ROLL_ON_5 + MISS_ON_12)
        assert_fair(round_)
        assert not set(round_) & {position for position, _, is_right in attempts if is_right}
        attempts += answering(round_, lambda each: "roll" if each.total <= limit else "miss")
    assert len({position for position, _, _ in attempts}) > 145  # a rare topic can run out


def test_the_place_in_the_round_gives_nothing_away():
    rounds = [questions(Random(seed), costliest=MISS_ON_12) for seed in range(30)]
    for place in zip(*rounds, strict=True):
        assert 5 < sum(best(each) == "roll" for each in place) < 24


def test_nor_does_the_number_of_players():
    five = [best(each) for each in questions(Random(1), costliest=FIVE) if len(each.totals) == 5]
    assert sorted(five) == ["miss", "roll"]


@pytest.mark.parametrize("seed", range(5))
def test_a_wrong_answer_comes_back_changed_until_it_is_answered_rightly(seed):
    source = Random(seed)
    attempts = answering(questions(source)[:3], wrongly)
    missed = topics(position for position, _, _ in attempts)
    for _ in range(3):
        round_ = questions(source, attempts)
        assert topics(round_) >= missed
        assert not set(round_) & {position for position, _, _ in attempts}
        attempts += answering(round_, lambda p: wrongly(p) if topics([p]) <= missed else best(p))
        assert set(unlearned(attempts)) == missed
    attempts += answering(questions(source, attempts), best)
    assert unlearned(attempts) == {}


def test_a_long_backlog_takes_turns_and_is_worked_off():
    source, attempts = Random(1), []
    for _ in range(4):
        attempts += answering(questions(source, attempts, ROLL_ON_5), wrongly)
    waiting = set(unlearned(attempts))
    assert len(waiting) > 15
    for _ in range(len(waiting) // 4 + 1):
        attempts += answering(round_ := questions(source, attempts), wrongly)
        waiting -= topics(round_)
    assert not waiting
    for _ in range(len(unlearned(attempts)) // 4 + 1):
        attempts += answering(questions(source, attempts), best)
    assert unlearned(attempts) == {}


@pytest.mark.parametrize(
    ("points", "totals", "turn", "is_same"),
    [
        ((6, 4, 4), (12, 10, 3), 1, True),
        ((4, 2, 6, 4), (15, 11, 10, 3), 2, True),
        ((4, 4, 4), (11, 9, 7), 1, False),
        ((4, 4, 4), (10, 10, 7), 1, False),
        ((4, 4, 4), (11, 7, 10), 2, False),
        ((4, 2, 4), (11, 10, 7), 1, False),
        ((4, 8, 4), (11, 10, 7), 1, False),
        ((4, 4, 8), (11, 10, 7), 1, False),
        ((2, 4, 4), (14, 10, 11), 1, False),
        ((8, 4, 4), (14, 10, 11), 1, True),
    ],
)
def test_a_topic_is_the_total_the_standing_the_seat_and_what_could_end_the_match(
    points, totals, turn, is_same
):
    model, other = Position((4, 4, 4), (11, 10, 7), 1), Position(points, totals, turn)
    assert (topic(other, "roll") == topic(model, "roll")) == is_same


def test_a_persons_costliest_are_asked_in_order_and_once():
    first = questions(Random(1), costliest=NEAR_TIES + MISS_ON_12)
    assert set(first) & set(NEAR_TIES + MISS_ON_12) == set(MISS_ON_12[:3])
    second = questions(Random(1), answering(first, best), MISS_ON_12)
    assert set(second) & set(MISS_ON_12) == set(MISS_ON_12[3:6])


def test_ones_costliest_are_not_crowded_out_by_wrong_answers():
    attempts = answering(questions(Random(1)), wrongly)
    assert MISS_ON_12[0] in questions(Random(2), attempts, MISS_ON_12)


@pytest.mark.parametrize(
    ("like", "alike"), [(MISS_ON_12, 6), (ROLL_ON_10, 6), (FIVE, 6), (ROLL_ON_5, 2)]
)
def test_a_round_like_a_position_has_variations_of_it_and_contrasts_on_its_total(like, alike):
    round_ = questions_like(Random(1), like[:1])
    assert like[0] not in round_
    assert sum(topics([each]) == topics(like[:1]) for each in round_) == alike
    assert {each.total for each in round_} == {like[0].total, max(like[0].total, 8)}


def test_a_round_like_a_hopeless_position_still_has_its_total_standing_and_choice():
    hopeless = Position((2, 8, 2), (14, 13, 12), 2)  # so every variation is a tie
    round_ = questions_like(Random(1), [hopeless])
    kinds = [(each.total, standing(each), best(each)) for each in round_]
    assert kinds.count((12, "behind", "miss")) == 6


def test_examples_of_a_habit_are_of_its_kind():
    found = examples(11, "behind", "roll")
    assert {(each.total, standing(each), best(each)) for each in found} == {(11, "behind", "roll")}


@pytest.mark.parametrize(
    ("totals", "choice"),
    [((9, 2, 2), "roll"), ((10, 10, 2), "miss"), ((10, 2, 11), "roll"), ((11, 12, 2), "miss")],
)
def test_the_rule_of_thumb_is_the_manuals(totals, choice):
    assert rule_of_thumb(Position((2, 2, 2), totals, 0)) == choice


def test_the_rule_of_thumb_is_usually_right_in_a_match_and_beats_every_limit():
    met = [position_of(each) for seed in range(150) for each in choices_in(random_match(seed))]
    risky = [each for each in met if each.total >= 8]

    def costs(choose):
        return [abs(gap(each)) * (choose(each) != best(each)) for each in risky]

    assert sum(cost < 1e-9 for cost in costs(rule_of_thumb)) > 0.75 * len(risky)
    for limit in range(7, 13):
        by_limit = costs(lambda each, limit=limit: "roll" if each.total <= limit else "miss")
        assert sum(costs(rule_of_thumb)) < sum(by_limit)


def test_many_questions_are_exceptions_to_the_rule_of_thumb():
    asked = [each for seed in range(10) for each in questions(Random(seed))]
    assert sum(rule_of_thumb(each) != best(each) for each in asked) > 0.3 * len(asked)
