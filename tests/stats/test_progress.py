from datetime import date

import pytest

from dicegui.stats.careers import MatchChoices
from dicegui.stats.progress import improvement, periods
from dicegui.strategy import casual, easy, expert
from tests.stats.simulated import careless, series

HISTORIES = range(10)


def matches(count, mistakes, given_up=None):
    return [MatchChoices(date(2026, 1, 1), 4, mistakes, given_up or mistakes / 10)] * count


def test_a_player_who_never_changes_is_seldom_told_of_progress_however_often_they_look():
    told = 0
    for history in HISTORIES:
        played = series(history, [(easy, casual, careless(history))[history % 3]] * 60)
        told += any(improvement(played[:end]) for end in range(len(played) + 1))
    assert told <= 1


def test_a_player_who_goes_from_easy_to_expert_is_told():
    assert sum(bool(improvement(series(n, [easy] * 30 + [expert] * 30))) for n in HISTORIES) >= 8


def test_an_improvement_compares_the_two_halves():
    earlier, later = improvement(matches(10, 3) + matches(10, 1))
    assert (earlier.best_share, later.best_share) == (0.25, 0.75)


@pytest.mark.parametrize(
    "played",
    [
        matches(4, 4) + matches(5, 0),
        matches(20, 0) + matches(20, 4),
        matches(40, 0),
        matches(20, 3, given_up=0.1) + matches(20, 1, given_up=0.5),
    ],
    ids=["few matches", "worse", "flawless", "fewer but costlier mistakes"],
)
def test_what_is_no_improvement(played):
    assert improvement(played) is None


@pytest.mark.parametrize(("count", "expected"), [(0, 0), (1, 1), (8, 3), (101, 10)])
def test_the_periods_of_a_chart_hold_every_match(count, expected):
    found = periods(matches(count, 1))
    assert (len(found), sum(len(each.matches) for each in found)) == (expected, count)
