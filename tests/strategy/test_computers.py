import pytest

from dicegui.strategy import computers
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
