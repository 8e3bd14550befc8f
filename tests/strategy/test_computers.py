import pytest

from dicegui.strategy import Position, casual, computers, roll_up_to
from tests.matches import NAMES, game


def choose(match, level):
    return computers.choose(match, dict.fromkeys(NAMES, level))


@pytest.mark.parametrize("total", range(2, 13))
def test_easy_never_risks_a_bust(total):
    assert choose(game((12, 12, total), "mm"), "Easy") == ("roll" if total <= 7 else "miss")


@pytest.mark.parametrize(
    ("totals", "choice"),
    [((5, 5, 7), "roll"), ((5, 5, 9), "miss"), ((12, 5, 9), "roll"), ((12, 5, 10), "miss")],
)
def test_casual_takes_a_small_risk_when_behind(totals, choice):
    assert choose(game(totals, "mm"), "Casual") == choice


def test_expert_plays_for_the_match():
    assert choose(game((11, 4, 3)), "Expert") == "miss"
    assert choose(game((12, 9, 9), "mm"), "Expert") == "roll"


@pytest.mark.parametrize("totals", [(14, 9, 5), (9, 9, 5), (5, 9, 12)])
def test_casual_chases_only_a_higher_total_that_has_been_kept(totals):
    assert casual(Position((2, 2, 2), totals, 1)) == "miss"


def test_rolling_up_to_a_total_includes_it():
    choices = [roll_up_to(9)(Position((2, 2, 2), (2, total, 2), 1)) for total in (9, 10)]
    assert choices == ["roll", "miss"]
    with pytest.raises(ValueError, match="whole number, not '9'"):
        roll_up_to("9")


@pytest.mark.parametrize(
    ("totals", "is_behind"),
    [
        ((11, 10, 2), True),  # one who has finished
        ((2, 10, 11), True),  # one who has yet to play
        ((13, 10, 2), True),
        ((14, 10, 2), False),
        ((10, 10, 10), False),
    ],
)
def test_the_second_limit_holds_behind_any_higher_total_that_is_not_bust(totals, is_behind):
    position = Position((2, 2, 2), totals, 1)
    bold, timid = roll_up_to(9, behind=10), roll_up_to(10, behind=9)
    assert (bold(position) == "roll", timid(position) == "miss") == (is_behind, is_behind)
    assert roll_up_to(8, behind=9)(position) == "miss"
    assert roll_up_to(10, behind=11)(position) == "roll"
