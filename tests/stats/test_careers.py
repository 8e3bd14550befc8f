from datetime import timedelta

import pytest

from dicegui import rules
from dicegui.game.record import identity
from dicegui.history.costs import MILLION
from dicegui.history.summary import Roller, Tally
from dicegui.stats import careers
from dicegui.strategy.review import review
from tests.matches import game, hands, play, random_match, recorded
from tests.stored import execute, fill, practised

# Ann wins the first game, where Cleo should have rolled. Ben's 13 wins the second, and Cleo busts.
TWO_GAMES = play(rules.deal(game((12, 9, 9), "mmm"), hands(12, 12, 12)), "m 1 6")


def tallies(store):
    return [each.tally for each in careers.careers(store.contents())]


def seats(store, name):
    return careers.seats_of(identity(name, None), store.contents().matches)


def costliest(store, name):
    return careers.costliest(store, store.contents(), name)


def test_one_match_counted_by_hand(store):
    store.add([recorded(TWO_GAMES, ["Ben"], Cleo="Easy")])
    ann, ben, cleo = careers.careers(store.contents())
    assert ann == (("Ann", None, 0), Tally(1, 1, 0, 2, 1, 0, 2, 0, 0))
    assert (ben.player, ben.tally[:6]) == (("Ben", None, 1), (1, 1, 1, 2, 1, 0))
    assert (cleo.player, cleo.tally[:8]) == (("Cleo", "Easy", 2), (1, 0, 0, 2, 0, 1, 2, 2))
    assert careers.faces(store.contents().matches) == {
        Roller.PEOPLE: [1, 0, 0, 1, 1, 6],
        Roller.COMPUTERS: [0, 0, 0, 1, 1, 3],
        Roller.REAL_DICE: [0] * 6,
    }


def test_games_and_matches_are_counted_apart(store):
    store.add([recorded(game((12, 9, 9), "mmm"))])  # a game won, in a match that is not over
    ann = tallies(store)[0]
    assert (ann.games, ann.games_won, ann.matches, ann.matches_won) == (1, 1, 0, 0)


def test_a_rounds_score_counts_every_right_answer():
    assert practised("Ann", True, False, True, True).score == 3


def test_a_stand_ins_choices_and_its_game_do_not_count(store):
    stand_in = {"stand_in_deals": [(4, "Cleo")], "stand_in_moves": [7]}  # her second game
    store.add([recorded(TWO_GAMES, real_dice=True) | stand_in])
    cleo, faces = tallies(store)[2], careers.faces(store.contents().matches)
    assert (cleo.matches, cleo.games, cleo.busts, cleo.choices) == (1, 1, 0, 1)
    assert cleo.matches_coached == 0
    assert (faces[Roller.COMPUTERS], sum(faces[Roller.REAL_DICE])) == ([0, 0, 0, 0, 0, 3], 11)
    assert [each.move for each in careers.recent_choices(store, seats(store, "Cleo"))] == [3]


def test_spellings_are_one_player_as_last_seen_but_computers_are_apart(store):
    first = recorded(random_match(1))
    later = recorded(random_match(2, names=["Cleo", "ANN", "Ben"]), Ben="Expert")
    store.add([practised("Zoë", True), first, later])
    assert [(*each.player, each.tally.matches) for each in careers.careers(store.contents())] == [
        ("Cleo", None, 0, 2),
        ("ANN", None, 1, 2),
        ("Ben", "Expert", 2, 1),
        ("Ben", None, 1, 1),
        ("Zoë", None, 3, 0),
    ]


def test_the_running_match_adds_only_who_is_sitting_there(store):
    store.add([recorded(random_match(1))])
    ann = tallies(store)[0]
    store.add([running := recorded(game((12, 9, 9), "mmm", names=["Zoë", "Ann", "Ben"]))])
    found = careers.careers(store.contents().without(running), running)
    assert found[:2] == [(("Zoë", None, 0), Tally()), (("Ann", None, 1), ann)]


def test_a_match_that_is_taken_back_and_ends_otherwise_counts_once(store):
    store.add([record := recorded(rules.stop(game((12, 9, 9), "mmm")))])
    assert [each.matches_won for each in tallies(store)] == [1, 0, 0]
    store.add([record | {"match": rules.stop(game((12, 9, 9), "m4m")), "taken_back": 3}])
    assert [each[:2] for each in tallies(store)] == [(1, 0), (1, 1), (1, 0)]


def test_a_choice_without_risk_counts_only_if_it_costs_something(store):
    store.add([recorded(game((2, 2, 2), "111 6 m  m  1"))])
    assert [(each.choices, each.mistakes) for each in tallies(store)] == [(1, 0), (1, 1), (0, 0)]
    assert careers.series(seats(store, "Cleo")) == []


def test_the_series_counted_by_hand(store):
    records = [recorded(game((11, 4, 3), move)) for move in "6m5"]
    for days, record in enumerate(records):
        record["started"] += timedelta(days)
    fill(store, records)
    series, cost = careers.series(seats(store, "ann")), pytest.approx(0.1445, abs=1e-4)
    assert [each.day for each in series] == [each["started"].date() for each in records]
    assert [each[1:] for each in series] == [(1, 1, cost), (1, 0, 0), (1, 1, cost)]


def test_the_costs_are_those_of_the_review(store):
    matches = [random_match(seed) for seed in range(30)]
    fill(store, [recorded(match) for match in matches])
    own = [each for match in matches for each in review(match).decisions if each.player == "Ann"]
    ann, cost_at = tallies(store)[0], {each.position: each.cost for each in own}
    assert ann.mistakes == sum(not each.was_best for each in own)
    assert ann.given_up / MILLION == pytest.approx(sum(each.cost for each in own), abs=1e-4)
    worst = [each.position for each in costliest(store, "Ann")[:5]]
    assert worst == sorted(cost_at, key=cost_at.get)[:-6:-1]


def test_a_record_that_is_damaged_later_is_counted_and_leaves_the_sums(store):
    fill(store, [practised("Ann", True), *(recorded(random_match(seed)) for seed in range(5))])
    assert tallies(store)[0].matches == 5
    execute(store.path, "UPDATE entries SET details = details || ' ' WHERE rowid IN (1, 3)")
    assert (tallies(store)[0].matches, store.contents().damaged) == (4, 2)


def test_the_costliest_are_a_persons_own_from_any_seat(store):
    fill(store, [recorded(game((11, 4, 12), "6m6", names=["Ann", "Ben", "Cleo"]))])
    assert [each.position.total for each in costliest(store, "Cleo")] == [12]


def test_mistakes_are_looked_for_in_the_latest_matches_only(store, monkeypatch):
    monkeypatch.setattr(careers, "RECENT_MATCHES", 1)
    fill(store, [recorded(game((total, 4, 3), "6")) for total in (12, 11)])
    assert [each.position.total for each in costliest(store, "Ann")] == [11]
