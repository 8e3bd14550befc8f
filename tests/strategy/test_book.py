import pytest
from hypothesis import given

from dicegui.strategy import Position, by_the_book, chances, expert
from dicegui.strategy.book import Rule, rule_behind, rule_for, rule_of_thumb
from tests.benchmarks.book import first_rules, real_choices
from tests.strategy.positions import any_position


@pytest.mark.parametrize(
    ("points", "totals", "turn", "rule", "choice"),
    [
        ((4, 4, 4), (5, 9, 2), 1, 1, "roll"),
        ((4, 4, 4), (10, 10, 2), 1, 1, "miss"),
        ((4, 4, 4), (2, 10, 11), 1, 1, "roll"),
        ((4, 4, 4), (14, 10, 9), 1, 1, "miss"),  # a bust beats nobody
        ((4, 4, 4), (12, 11, 2), 1, 1, "miss"),
        ((8, 4, 4), (12, 11, 2), 1, 2, "roll"),
        ((2, 2, 2), (14, 12, 11), 2, 2, "roll"),
        ((2, 2, 6), (14, 12, 11), 2, 1, "miss"),  # the match ends, but is won
        ((2, 2, 2), (14, 12, 12), 2, 1, "miss"),  # or shared
        ((8, 4, 4), (13, 10, 2), 1, 2, "roll"),  # it comes before rule 3
        ((4, 4, 4), (13, 9, 2), 1, 3, "miss"),
        ((4, 4, 4), (13, 8, 2), 1, 1, "roll"),
        ((4, 4, 4, 4), (13, 10, 2, 2), 1, 3, "miss"),  # it comes before rule 4
        ((4, 4, 2), (10, 5, 7), 0, 4, "roll"),
        ((6, 4, 2), (10, 5, 7), 0, 1, "miss"),
        ((4, 4, 2), (11, 5, 7), 0, 1, "miss"),
        ((4, 4, 8), (7, 8, 9), 2, 5, "miss"),
        ((4, 8, 8), (7, 9, 9), 2, 1, "roll"),  # it would be shared
        ((4, 8, 4), (7, 9, 8), 1, 1, "roll"),  # someone is still to play
    ],
)
def test_each_rule_decides_where_its_sentence_says(points, totals, turn, rule, choice):
    position = Position(points, totals, turn)
    assert (rule_for(position), by_the_book(position)) == (rule, choice)


@given(any_position())
def test_it_leaves_the_rule_of_thumb_only_for_an_exception_and_a_sure_win_is_sure(position):
    if rule_for(position) == Rule.THUMB:
        assert by_the_book(position) == rule_of_thumb(position)
    if rule_for(position) == Rule.SURE_WIN:
        assert chances(position)["miss"] == 1


def test_no_rule_is_behind_a_choice_that_the_book_gets_wrong():
    position = Position((6, 2, 2), (9, 11, 10), 0)
    assert rule_behind(position, expert(position)) is None


def test_each_rule_gives_up_less_chance_than_those_before_it():
    met = [(each, chances(each)) for each in real_choices(3, 1500) + real_choices(4, 300)]
    losses = [
        sum(max(both.values()) - both[choose(position)] for position, both in met)
        for choose in map(first_rules, Rule)
    ]
    assert losses == sorted(set(losses), reverse=True)
    assert losses[-1] < losses[0] / 2
