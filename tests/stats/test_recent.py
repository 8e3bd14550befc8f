from datetime import UTC, datetime, timedelta

from dicegui import rules
from dicegui.stats import recent
from tests.matches import game, recorded
from tests.stored import execute, fill, practised

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def won_by_the_first(names, started=0, ended=None, **computers):
    """The times are in hours after noon."""
    record = recorded(rules.stop(game((12, 9, 9), "mmm", names=names.split())), **computers)
    times = {"started": started, "last_played": started if ended is None else ended}
    return record | {field: NOON + timedelta(hours=hours) for field, hours in times.items()}


def wins_before(store, record):
    return recent.wins(recent.evening_of(store.contents(), record)[:-1])


def test_people_come_latest_first_with_their_latest_name_and_colour(store):
    store.add([practised("Zoë", True)])
    tables = "Ann Ben Cleo", "Dana ANN (?)", "Eli Pascal Ben", "Not Shown Damaged"
    fill(
        store,
        [
            won_by_the_first(each, **{"Pascal": "Easy"} if "Pascal" in each else {})
            for each in tables
        ],
    )
    execute(store.path, "UPDATE entries SET costs = '' WHERE players LIKE '%Shown%'")
    expected = [("Eli", 0), ("Ben", 2), ("Dana", 0), ("ANN", 1), ("Cleo", 2), ("Zoë", 3)]
    assert recent.people(store.contents()) == expected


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
    assert wins_before(store, last) == {("ann", None): 2, ("ann", "Easy"): 1}
    assert wins_before(store, won_by_the_first("A B C", 11.9)).total() == 5  # not yet saved
    assert wins_before(store, won_by_the_first("A B C", 12)) == {}
    assert wins_before(store, later | {"last_played": NOON + timedelta(1)}) == {}


def test_a_match_that_lay_overnight_begins_the_next_evening(store):
    *_, last = fill(
        store,
        [
            won_by_the_first("Ann Ben Cleo", 0),
            won_by_the_first("Ben Ann Cleo", 1, 24),
            won_by_the_first("Cleo Ann Ben", 24),
        ],
    )
    assert wins_before(store, last) == {("ben", None): 1}


def test_a_match_played_with_the_clock_set_back_is_an_evening_of_its_own(store):
    store.add([won_by_the_first("Ann Ben Cleo", hour) for hour in range(3)])
    store.add([last := won_by_the_first("Ben Ann Cleo", -72)])
    assert [each.id for each in recent.evening_of(store.contents(), last)] == [last["id"]]
