from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from dicegui.strategy import Position, by_the_book, casual, chances, expert, roll_up_to
from dicegui.strategy.book import Rule, exceptions, rule_for, rule_of_thumb
from dicegui.strategy.position import opposite, rival, standing
from dicegui.strategy.practice import (
    CLASS_QUIZ,
    MIXED,
    STEPS,
    TO_MASTER,
    mastered,
    next_step,
    questions,
    questions_like,
    step_for,
    unlearned,
)
from dicegui.strategy.questions import Dealer, kind_of
from tests.benchmarks.book import real_choices
from tests.benchmarks.learners import CAREFUL, practised

MISS_ON_12 = [Position((2, 2, 2), (12, 4, 3), 0), Position((4, 2, 6), (9, 12, 5), 1)]
LAST_CHANCE = Position((2, 2, 2), (14, 12, 11), 2)
BEYOND_THE_BOOK = Position((6, 6, 6), (12, 9, 11), 2)  # Roll
NEAR_TIE = Position((2, 2, 2), (10, 6, 7), 0)
LIMITS = [roll_up_to(limit) for limit in range(1, 13)]  # from always Miss to always Roll


@cache
def rounds(step):
    return [questions(Random(seed), step) for seed in range(12)]


def gap(position):
    own = chances(position)
    return abs(own["roll"] - own["miss"])


def score(choose, round_):
    return sum(choose(each) == expert(each) for each in round_)


def answering(positions, choose):
    return [(each, choose(each), choose(each) == expert(each)) for each in positions]


def kinds(positions):
    return [kind_of(each, expert(each)) for each in positions]


def glance(position):
    seat, (points, totals, turn) = rival(position), position
    highest = 0 if seat is None else totals[seat]
    return position.total, highest, len(totals) - turn, points[turn], rule_for(position)


@pytest.mark.parametrize("step", [*STEPS, MIXED, CLASS_QUIZ])
def test_a_round_has_ten_questions_with_no_near_tie_and_no_two_nearly_the_same(step):
    for round_ in rounds(step):
        assert len(round_) == len(set(map(glance, round_))) == 10
        assert min(map(gap, round_)) >= 0.03
        for one, other in combinations(round_, 2):
            numbers = zip(one.points + one.totals, other.points + other.totals, strict=False)
            assert sum(a != b for a, b in numbers) >= 3 or len(one.points) != len(other.points)


@pytest.mark.parametrize(("step", "rule"), STEPS.items())
def test_the_rules_so_far_answer_all_of_a_step_and_each_of_them_comes_up(step, rule):
    assert {score(by_the_book, each) for each in rounds(step)} == {10}
    assert {rule_for(each) for round_ in rounds(step) for each in round_} == {*range(1, rule + 1)}


@pytest.mark.parametrize("step", list(STEPS)[1:])
def test_a_later_step_has_look_alikes_and_is_not_mastered_without_its_rule(step):
    for round_ in [*rounds(step), questions_like(Random(1), own_of(step))]:
        applying = [each for each in round_ if rule_for(each) == STEPS[step]]
        looks = {(each.total, standing(each), expert(each)) for each in round_}
        assert len(applying) >= 2
        for each in (each for each in round_ if rule_for(each) != Rule.THUMB):
            assert (each.total, standing(each), opposite(expert(each))) in looks
        assert max(score(choose, round_) for choose in [*LIMITS, rule_of_thumb]) < TO_MASTER


def test_on_each_total_and_standing_the_steps_mostly_ask_for_the_usual_answer():
    lead = Counter()
    for each in (each for step in STEPS for round_ in rounds(step) for each in round_):
        lead[each.total, standing(each)] += 1 if expert(each) == rule_of_thumb(each) else -1
    assert min(lead.values()) > 0


@pytest.mark.parametrize(("step", "choice"), [("thirteen", "miss"), ("many_to_come", "roll")])
def test_whoever_follows_the_rule_above_the_question_is_never_wrong(step, choice):
    asked = [each for seed in range(30) for each in questions(Random(seed), step)]
    assert {expert(each) for each in asked if STEPS[step] in exceptions(each)} == {choice}


def own_of(step):
    return [each for each in rounds(step)[0] if step_for(each) == step]


def test_the_place_in_the_round_gives_nothing_away():
    places = {n for r in rounds("thirteen") for n, each in enumerate(r) if rule_for(each) == 3}
    assert len(places) > 7


def test_a_step_is_mastered_by_one_good_round_and_the_first_other_one_is_next():
    done = mastered([("thumb", 9), ("thumb", 2), ("last_chance", 8), ("thirteen", 10), (MIXED, 10)])
    assert (done, next_step(done)) == ({"thumb", "thirteen"}, "last_chance")
    assert (next_step(set()), next_step(set(STEPS))) == ("thumb", MIXED)


def test_the_stored_names_of_the_steps_stay():
    assert [*STEPS] == ["thumb", "last_chance", "thirteen", "many_to_come", "sure_win"]


def test_mixed_rounds_ask_about_each_total_about_as_often_as_it_costs_in_real_play():
    cost = Counter()
    for each in real_choices(3, 400):
        cost[each.total] += gap(each) * (each.total > 7)
    asked = [each for round_ in rounds(MIXED) for each in round_]
    for total, count in Counter(each.total for each in asked).items():
        assert count / len(asked) == pytest.approx(cost[total] / cost.total(), abs=0.12)
    assert 0.85 < score(rule_of_thumb, asked) / len(asked) < 1


def test_the_class_quiz_is_the_same_for_everyone_and_asks_about_every_rule():
    quiz = questions(Random(1), CLASS_QUIZ)
    assert quiz == questions(Random(2), CLASS_QUIZ, answering(quiz, casual), MISS_ON_12)
    assert ({*map(rule_for, quiz)}, score(by_the_book, quiz)) == ({*Rule}, 10)
    assert max(score(choose, quiz) for choose in LIMITS) <= 6


def test_ones_own_mistakes_are_asked_once_and_in_the_step_of_their_rule():
    own = [NEAR_TIE, BEYOND_THE_BOOK, LAST_CHANCE, *MISS_ON_12]

    def asked(step, attempts=()):
        return set(questions(Random(1), step, attempts, own)) & set(own)

    assert asked("thumb") == set(MISS_ON_12)
    assert (asked("last_chance"), asked("thirteen")) == ({LAST_CHANCE}, set())
    assert asked(MIXED) == {BEYOND_THE_BOOK, LAST_CHANCE}
    assert asked(MIXED, answering(own[:3], expert)) == set(MISS_ON_12)


def test_a_wrong_answer_comes_back_changed_in_mixed_rounds_until_it_is_answered_rightly():
    missed = [LAST_CHANCE, BEYOND_THE_BOOK]
    attempts = answering(missed, rule_of_thumb)
    round_ = questions(Random(1), MIXED, attempts)
    assert set(kinds(round_)) >= set(kinds(missed)) == set(unlearned(attempts))
    assert not set(round_) & set(missed)
    assert unlearned(attempts + answering(round_, expert)) == []


@pytest.mark.parametrize(
    ("mistake", "step"),
    [
        (Position((4, 4, 4), (10, 9, 5), 2), "thumb"),
        (Position((4, 4, 4), (10, 9, 8), 2), "thumb"),
        (MISS_ON_12[0], "thumb"),
        (LAST_CHANCE, "last_chance"),
        (Position((6, 6, 8), (10, 5, 7), 0), "many_to_come"),
        (Position((4, 4, 8), (7, 8, 9), 2), "sure_win"),
        (BEYOND_THE_BOOK, MIXED),
    ],
)
def test_a_round_like_a_mistake_has_its_kind_and_no_exception_that_points_the_other_way(
    mistake, step
):
    assert step_for(mistake) == step
    for seed in range(4):
        round_ = questions_like(Random(seed), [mistake])
        assert kinds(round_).count(*kinds([mistake])) >= 2
        opposed = [each for each in round_ if expert(each) != expert(mistake)]
        assert score(rule_of_thumb, opposed) == len(opposed)
        assert step != MIXED or mistake.total not in {each.total for each in opposed}


def test_a_round_like_a_rare_mistake_never_has_only_the_opposite_answer_on_its_total():
    rare = Position((2, 8, 2), (10, 12, 12), 2)
    for seed in range(12):
        alike = [each for each in questions_like(Random(seed), [rare]) if each.total == rare.total]
        assert not alike or expert(rare) in map(expert, alike)


def test_other_points_alone_make_no_other_question():
    dealer = Dealer(Random(1), [])
    assert dealer.take(Position((6, 6, 6), (11, 11, 7), 1))
    assert not dealer.take(Position((4, 4, 4), (11, 11, 7), 1))
    assert dealer.take(Position((4, 4, 4), (8, 11, 5), 1))


def test_a_round_like_a_hopeless_position_is_still_whole():
    assert len(set(questions_like(Random(1), [Position((2, 8, 2), (14, 13, 12), 2)]))) == 10


@pytest.mark.parametrize("learner", CAREFUL)
def test_a_simulated_learner_who_began_as_casual_gives_up_less_after_practice(learner):
    met = real_choices(3, 300)

    def loss(choose):
        return sum(gap(each) for each in met if choose(each) != expert(each))

    assert loss(practised(learner(casual), seed=1).choose) < 0.9 * loss(casual)
