import pytest

from dicegui import rules
from dicegui.history.statistics import Thrower, gather
from tests.matches import game, hands, play, random_match, recorded
from tests.stored import execute


def gathered(store):
    return gather(store, lambda share: None)


def test_one_match_counted_by_hand(store):
    match = game((12, 9, 9), "mmm")  # Ann wins; Cleo should have rolled
    match = play(rules.deal(match, hands(12, 12, 12)), "m 1 6")  # Ben's 13 wins; Cleo busts out
    store.save(recorded(match, Cleo="Easy"))
    statistics = gathered(store)
    ann, cleo = statistics.careers["ann", None].alone, statistics.careers["cleo", "Easy"].alone
    counted = "matches", "matches_won", "games", "games_won", "busts", "choices"
    assert [ann[each] for each in counted] == [1, 1, 2, 1, 0, 2]
    assert [cleo[each] for each in counted] == [1, 0, 2, 0, 1, 2]
    assert (ann["best_choices"], cleo["best_choices"]) == (2, 0)
    assert statistics.faces == {
        Thrower.PEOPLE: [1, 0, 0, 1, 1, 6],
        Thrower.COMPUTERS: [0, 0, 0, 1, 1, 3],
    }


def test_spellings_are_one_player_but_computers_and_coached_matches_are_apart(store):
    store.save(recorded(random_match(1)))
    store.save(recorded(random_match(2, names=["ANN", "Ben", "Cleo"]), ["ANN"], Ben="Expert"))
    careers = gathered(store).careers
    assert careers.keys() == {("ann", None), ("ben", None), ("ben", "Expert"), ("cleo", None)}
    ann = careers["ann", None]
    assert (ann.name, ann.alone["matches"], ann.coached["matches"]) == ("ANN", 1, 1)


@pytest.mark.parametrize("change", ["figures = NULL", "figures = '[junk'", "seal = 'x'"])
def test_the_cache_is_rebuilt_when_it_is_lost_or_damaged(home, store, change):
    store.save(recorded(random_match(1)))
    fresh, (cached,) = gathered(store), store.page()
    assert cached.figures
    execute(home / "history.sqlite", f"UPDATE matches SET {change}")
    assert gathered(store) == fresh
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
    assert (statistics.skipped, statistics.careers["ann", None].alone["matches"]) == (1, 2)
    assert shares[-1] == 1
