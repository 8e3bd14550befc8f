from datetime import datetime, timedelta, timezone

import pytest

from dicegui import rules
from dicegui.game.record import identity
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.store import Contents
from dicegui.history.summary import summary_of
from dicegui.stats.careers import seats_of
from dicegui.stats.finding import Catalogue, Filter, When
from dicegui.stats.head_to_head import rivalries
from tests.matches import game, recorded

NOW = datetime(2026, 3, 1, 1, tzinfo=timezone(timedelta(hours=9)))


def match_of(names="Ann Ben Cleo", hours_ago=0, choices="mm6", **computers):
    """They end on 4, 2 and 0 points. With "mmm", on 4, 2 and 2."""
    match, time = game((12, 11, 11), choices, names=names.split()), NOW - timedelta(hours=hours_ago)
    record = recorded(rules.stop(match) if choices == "mmm" else match, **computers)
    return summary_of(record | {"started": time, "last_played": time})


def find(matches, wanted):
    found = Catalogue(Contents(matches, [], [], 0)).find(wanted, NOW)
    return [[matches.index(match) for match in evening] for evening in found]


@pytest.mark.parametrize(
    ("when", "found"),
    [
        (When.ANY_TIME, [[0, 1], [2, 3], [4], [5, 6, 7]]),
        (When.THIS_YEAR, [[1], [2, 3], [4], [5, 6, 7]]),
        (When.LAST_30_DAYS, [[3], [4], [5, 6, 7]]),
        (When.THIS_EVENING, [[5, 6, 7]]),
    ],
)
def test_each_period_has_its_edge(when, found):
    new_year, month = 59 * 24 + 1, 30 * 24
    hours = new_year + 0.1, new_year - 0.1, month + 0.1, month - 0.1, 11.1, 7, 3.5, 1
    assert find([match_of(hours_ago=each) for each in hours], Filter(when)) == found


@pytest.mark.parametrize(("hours", "found"), [(3.9, [[0]]), (4.1, [])])
def test_this_evening_is_over_after_a_long_break(hours, found):
    assert find([match_of(hours_ago=hours)], Filter(When.THIS_EVENING)) == found


def test_all_the_people_must_have_played_and_their_evening_stays_one():
    matches = [
        match_of("Ann Ben Cleo", 9),
        match_of("Ann Dana Eli", 6),
        match_of("Ann Ben Cleo", 3, Ben="Easy"),
        match_of("BEN Dana ann", 0),
    ]
    assert find(matches, Filter(people=("Ann", "Ben"))) == [[0, 3]]
    assert find(matches, Filter(people=("Dana",))) == [[1, 3]]
    assert find(matches, Filter(people=("Cleo", "Eli"))) == []


@pytest.mark.parametrize(
    ("edit", "people"),
    [
        (Rename("ann", "Anne"), ("Anne", "Ben")),
        (Rename("Ann", "Ben"), ("Ben",)),
        (Forget("ANN"), ("Ben",)),
        (Clear(), ()),
        (Delete("1"), ("Ann", "Ben")),
    ],
)
def test_a_filter_follows_an_edit(edit, people):
    assert Filter(When.THIS_YEAR, ("Ann", "Ben")).after(edit) == (When.THIS_YEAR, people)


def test_head_to_head_compares_final_points_whoever_won():
    matches = [
        match_of("Ann Ben Cleo"),
        match_of("Cleo Ann BEN"),
        match_of("Cleo Ben Ann", choices="mmm"),
        match_of("Ben (?) Ann", Ben="Easy"),
        match_of("Ann Ben Dana", choices="m"),
        match_of("Ben Cleo Eli"),
    ]
    found = rivalries(seats_of(identity("Ann", None), matches))
    assert sorted((*each.opponent[:2], *each[1:]) for each in found[:2]) == [
        ("Ben", None, 2, 1, 0),
        ("Cleo", None, 1, 0, 2),
    ]
    assert [(*each.opponent[:2], *each[1:]) for each in found[2:]] == [("Ben", "Easy", 0, 0, 1)]
