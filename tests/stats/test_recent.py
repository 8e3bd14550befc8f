from datetime import UTC, datetime, timedelta

import pytest

from dicegui import rules
from dicegui.stats import careers, recent
from tests.matches import game, recorded
from tests.stored import execute, fill, ignore, practised

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def won_by_the_first(names, started=0, ended=None, **computers):
    """The times are in hours after noon."""
    record = recorded(rules.stop(game((12, 9, 9), "mmm", names=names.split())), **computers)
    times = {"started": started, "last_played": started if ended is None else ended}
    return record | {field: NOON + timedelta(hours=hours) for field, hours in times.items()}


@pytest.mark.parametrize("is_added_up", [False, True])
def test_people_come_latest_first_with_their_latest_name_and_colour(store, is_added_up):
    store.queue_round(practised("Zoë", True))
    tables = "Ann Ben Cleo", "Dana ANN (?)", "Eli Pascal Ben", "Not Shown Damaged"
    fill(
        store,
        [
            won_by_the_first(each, **{"Pascal": "Easy"} if "Pascal" in each else {})
            for each in tables
        ],
    )
    if is_added_up:
        careers.overview(store, ignore)
    execute(store.path, "UPDATE records SET games = 9 WHERE number = 4")
    expected = [("Eli", 0), ("Ben", 2), ("Dana", 0), ("ANN", 1), ("Cleo", 2), ("Zoë", 3)]
    assert recent.people(store) == expected


def test_the_evening_counts_each_winner_whoever_else_sat(store):
    *_, last, later = fill(
        store,
        [
            won_by_the_first("Cleo Ann Ben", -5, -4),
            won_by_the_first("Ann Ben Cleo", 0, 1),
            won_by_the_first("ANN Dana Eli", 4.9, 5),
            recorded(game((12, 9, 9), "mmm"))
            | {"started": NOON + timedelta(hours=5), "last_played": NOON + timedelta(hours=5)},
            won_by_the_first("Ann Ben Eli", 6, Ann="Easy"),
            won_by_the_first("(?) Ben Eli", 6),
            won_by_the_first("Ben Ann Eli", 7),
            won_by_the_first("Eli Ann Ben", 8),
        ],
    )
    assert recent.evening_wins(store, last) == {("ann", None): 2, ("ann", "Easy"): 1}
    assert recent.evening_wins(store, won_by_the_first("A B C", 11.9)).total() == 5  # not yet saved
    assert recent.evening_wins(store, won_by_the_first("A B C", 12)) == {}
    assert recent.evening_wins(store, later | {"last_played": NOON + timedelta(1)}) == {}


def test_a_match_that_lay_overnight_begins_the_next_evening(store):
    *_, last = fill(
        store,
        [
            won_by_the_first("Ann Ben Cleo", 0),
            won_by_the_first("Ben Ann Cleo", 1, 24),
            won_by_the_first("Cleo Ann Ben", 24),
        ],
    )
    assert recent.evening_wins(store, last) == {("ben", None): 1}
