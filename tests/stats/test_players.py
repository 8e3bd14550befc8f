from datetime import date, timedelta

import pytest

from dicegui import rules
from dicegui.stats.players import MOST_STRETCHES, Statistics, Thrower, gather
from dicegui.stats.summary import work_out
from dicegui.strategy import Position
from dicegui.strategy.review import review
from tests.matches import game, hands, play, random_match, recorded
from tests.stored import execute


def gathered(store):
    return gather(store, lambda share: None)


def test_one_match_counted_by_hand(store):
    match = game((12, 9, 9), "mmm")  # Ann wins; Cleo should have rolled
    match = play(rules.deal(match, hands(12, 12, 12)), "m 1 6")  # Ben's 13 wins; Cleo busts out
    store.save(recorded(match, Cleo="Easy"))
    statistics = gathered(store)
    ann, cleo = statistics.careers["ann", None], statistics.careers["cleo", "Easy"]
    counted = "matches", "matches_won", "games", "games_won", "busts", "risky_choices"
    assert [ann.counts[each] for each in counted] == [1, 1, 2, 1, 0, 2]
    assert [cleo.counts[each] for each in counted] == [1, 0, 2, 0, 1, 2]
    assert (ann.best_move_share, cleo.best_move_share) == (1, 0)
    assert (ann.given_up_per_choice, ann.costliest_habit) == (0, None)
    assert statistics.faces == {
        Thrower.PEOPLE: [1, 0, 0, 1, 1, 6],
        Thrower.COMPUTERS: [0, 0, 0, 1, 1, 3],
        Thrower.REAL_DICE: [0] * 6,
    }


def test_spellings_and_coached_matches_are_one_player_but_computers_are_apart(store):
    store.save(recorded(random_match(1)))
    store.save(recorded(random_match(2, names=["ANN", "Ben", "Cleo"]), ["ANN"], Ben="Expert"))
    careers = gathered(store).careers
    assert careers.keys() == {("ann", None), ("ben", None), ("ben", "Expert"), ("cleo", None)}
    ann = careers["ann", None]
    assert (ann.name, ann.counts["matches"], ann.counts["matches_coached"]) == ("ANN", 2, 1)


@pytest.mark.parametrize("change", ["figures = NULL", "figures = '[junk'", "seal = 'x'"])
def test_the_cache_is_rebuilt_when_it_is_lost_or_damaged(home, store, change):
    store.save(recorded(random_match(1)))
    fresh, (cached,) = gathered(store), store.page()
    assert cached.figures
    execute(home / "history.sqlite", f"UPDATE matches SET {change}")
    assert gathered(store).faces == fresh.faces
    assert store.page() == [cached]


def test_the_cache_follows_a_match_that_goes_on(store):
    record = recorded(game((5, 6, 7)))
    store.save(record)
    gathered(store)
    store.save({**record, "match": rules.roll(record["match"], 6)})
    assert gathered(store).faces[Thrower.PEOPLE][5] == 1


def test_bad_rows_are_counted_and_progress_reaches_the_end(home, store):
    for seed in range(3):
        store.save(recorded(random_match(seed)))
    gathered(store)
    execute(home / "history.sqlite", "UPDATE matches SET record = '{}' WHERE number = 2")
    shares = []
    statistics = gather(store, shares.append)
    assert (statistics.skipped, statistics.careers["ann", None].counts["matches"]) == (1, 2)
    assert shares[-1] == 1


def test_the_running_match_can_be_left_out(store):
    store.save(recorded(random_match(1)))
    before = gathered(store)
    store.save(running := recorded(game((5, 6, 7), names=["Ann", "Ben", "Zed"])))
    statistics = gather(store, lambda share: None, leave_out=running["id"])
    assert (statistics.faces, statistics.skipped) == (before.faces, 0)
    assert statistics.careers.keys() == before.careers.keys()


def added(*records):
    statistics = Statistics()
    for record in records:
        statistics.add(work_out(record))
    return statistics


def test_real_dice_are_counted_apart():
    statistics = added({**recorded(game((2, 4, 6)), Cleo="Easy"), "real_dice": True})
    assert statistics.faces == {
        Thrower.PEOPLE: [0] * 6,
        Thrower.COMPUTERS: [0, 0, 2, 0, 0, 0],
        Thrower.REAL_DICE: [2, 2, 0, 0, 0, 0],
    }


def test_a_match_with_no_moves_adds_nothing():
    assert added({**recorded(rules.new_match("ABC")), "real_dice": True}) == Statistics()


def test_a_choice_without_risk_counts_only_if_it_costs_something():
    careers = added(recorded(game((2, 2, 2), "111 6 m  m  1"))).careers
    ann, ben, cleo = careers.values()
    assert [each.counts["risky_choices"] for each in (ann, ben, cleo)] == [1, 1, 0]
    assert (ben.best_move_share, cleo.best_move_share, cleo.given_up_per_choice) == (0, None, None)
    assert (ben.costliest_habit[:4], cleo.progress) == (("miss", 2, "behind", 1), [])


def test_the_costliest_habit_is_the_one_that_costs_most_in_all(store):
    for totals, moves in ((12, 4, 3), "6"), *[((11, 4, 3), face) for face in "456"]:
        store.save(recorded(game(totals, moves)))
    ann = gathered(store).careers["ann", None]
    assert ann.costliest_habit == ("roll", 11, "ahead", 3, pytest.approx(0.4335, abs=1e-3))
    assert ann.costliest_positions == [Position((2, 2, 2), (t, 4, 3), 0) for t in (12, 11)]


def test_the_ten_costliest_positions_are_kept():
    matches = [random_match(seed) for seed in range(60)]
    decisions = [each for match in matches for each in review(match).decisions]
    costs = {each.position: each.cost for each in decisions if each.player == "Ann"}
    kept = added(*map(recorded, matches)).careers["ann", None].costliest_positions
    assert [costs[each] for each in kept] == pytest.approx(sorted(costs.values())[:-11:-1])


def test_progress_stays_short_loses_nothing_and_shows_learning():
    careless, careful = (work_out(recorded(game((11, 4, 3), move))) for move in "6m")
    statistics, first = Statistics(), date(2026, 1, 1)
    for day in range(3000):
        started = (first + timedelta(day)).isoformat()
        statistics.add({**(careless if day < 1000 else careful), "started": started})
    ann = statistics.careers["ann", None]
    oldest, *_, newest = progress = ann.progress
    assert MOST_STRETCHES / 2 < len(progress) <= MOST_STRETCHES
    assert (oldest.first_day, newest.last_day) == (first, first + timedelta(2999))
    assert sum(each.risky_choices for each in progress) == 3000
    assert sum(each.given_up for each in progress) / 3000 == pytest.approx(ann.given_up_per_choice)
    assert oldest.given_up_per_choice == pytest.approx(0.1445, abs=1e-4)
    assert newest.given_up_per_choice == 0
