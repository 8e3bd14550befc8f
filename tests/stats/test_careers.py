from datetime import timedelta

import pytest

from dicegui import rules
from dicegui.history import backlog, costs
from dicegui.stats import careers
from dicegui.stats.careers import Roller, choices_of, costliest, overview, with_running
from dicegui.strategy import Position
from dicegui.strategy.review import review
from tests.matches import game, hands, play, random_match, recorded
from tests.stats.simulated import choices_over
from tests.stored import execute, fill, ignore, practised

# Ann wins the first game, where Cleo should have rolled. Ben's 13 wins the second, and Cleo busts.
TWO_GAMES = play(rules.deal(game((12, 9, 9), "mmm"), hands(12, 12, 12)), "m 1 6")


def seen(store, running=None):
    return overview(store, ignore, running)


def test_one_match_counted_by_hand(store):
    store.save(recorded(TWO_GAMES, ["Ben"], Cleo="Easy"))
    (ann, ben, cleo), faces, damaged = seen(store)
    assert ann == ("Ann", None, 0, 1, 1, 0, 2, 1, 0, 2, 2)
    assert ben[:9] == ("Ben", None, 1, 1, 1, 1, 2, 1, 0)
    assert cleo[:11] == ("Cleo", "Easy", 2, 1, 0, 0, 2, 0, 1, 2, 0)
    assert faces == {
        Roller.PEOPLE: [1, 0, 0, 1, 1, 6],
        Roller.COMPUTERS: [0, 0, 0, 1, 1, 3],
        Roller.REAL_DICE: [0] * 6,
    }
    assert damaged == 0


def test_games_and_matches_are_counted_apart(store):
    store.save(recorded(game((12, 9, 9), "mmm")))  # a game won, in a match that is not over
    ann = seen(store).players[0]
    assert (ann.games, ann.games_won, ann.matches, ann.matches_won) == (1, 1, 0, 0)


def test_a_rounds_score_counts_every_right_answer():
    assert practised("Ann", True, False, True, True).score == 3


def test_a_stand_ins_choices_and_its_game_do_not_count(store):
    stand_in = {"stand_in_deals": [(4, "Cleo")], "stand_in_moves": [7]}  # her second game
    store.save(recorded(TWO_GAMES, real_dice=True) | stand_in)
    (_, _, cleo), faces, _ = seen(store)
    assert (cleo.matches, cleo.games, cleo.busts, cleo.choices) == (1, 1, 0, 1)
    assert cleo.matches_coached == 0
    assert (faces[Roller.COMPUTERS], sum(faces[Roller.REAL_DICE])) == ([0, 0, 0, 0, 0, 3], 11)
    assert list(choices_of(store, ignore, "Cleo").situations) == [(9, "behind", "roll")]
    assert [each.choice for each in costliest(store, ignore, "Cleo")] == ["miss"]


def test_spellings_are_one_player_as_last_seen_but_computers_are_apart(store):
    later = recorded(random_match(2, names=["Cleo", "ANN", "Ben"]), Ben="Expert")
    store.queue_round(practised("Zoë", True))
    fill(store, [recorded(random_match(1)), later])
    assert [each[:4] for each in seen(store).players] == [
        ("Cleo", None, 0, 2),
        ("ANN", None, 1, 2),
        ("Ben", "Expert", 2, 1),
        ("Ben", None, 1, 1),
        ("Zoë", None, 3, 0),
    ]


def test_the_running_match_adds_only_the_dice_that_were_seen(store):
    store.save(recorded(random_match(1)))
    before = seen(store)
    shown = recorded(game((2, 4, 6)), Cleo="Easy")
    store.save(shown | {"match": rules.roll(shown["match"], 6)})
    assert seen(store).faces != before.faces  # as if it had been abandoned
    after = seen(store, shown)
    assert (after.faces, after.players[0]) == (before.faces, before.players[0])
    faces = with_running({who: [10] * 6 for who in Roller}, shown)
    assert faces[Roller.PEOPLE] == [12, 12, 10, 10, 10, 10]
    assert faces[Roller.COMPUTERS] == [10, 10, 12, 10, 10, 10]


def test_a_match_that_is_taken_back_and_ends_otherwise_counts_once(store):
    store.save(record := recorded(rules.stop(game((12, 9, 9), "mmm"))))
    assert [each.matches_won for each in seen(store).players] == [1, 0, 0]
    store.save(record := record | {"match": rules.stop(game((12, 9, 9), "m4m"))})
    assert [(each.matches, each.matches_won) for each in seen(store).players] == [
        (1, 0),
        (1, 1),
        (1, 0),
    ]
    assert choices_of(store, ignore, "Ben") == choices_over([record], "Ben")


def test_a_choice_without_risk_counts_only_if_it_costs_something(store):
    store.save(recorded(game((2, 2, 2), "111 6 m  m  1")))
    assert [(each.choices, each.best_choices) for each in seen(store).players] == [
        (1, 1),
        (1, 0),
        (0, 0),
    ]
    assert choices_of(store, ignore, "Cleo") == ({(2, "behind", "roll"): (1, 0, 0)}, [])


def test_situations_and_the_series_counted_by_hand(store, monkeypatch):
    records = [recorded(game((11, 4, 3), move)) for move in "6m5"]
    for days, record in enumerate(records):
        record["started"] += timedelta(days)
    fill(store, records)
    situations, series = choices_of(store, ignore, "ann")
    cost = pytest.approx(0.1445, abs=1e-4)
    assert situations == {(11, "ahead", "miss"): (3, 2, pytest.approx(0.289, abs=1e-3))}
    assert [each.day for each in series] == [each["started"].date() for each in records]
    assert [each[1:] for each in series] == [(1, 1, cost), (1, 0, 0), (1, 1, cost)]
    monkeypatch.setattr(careers, "LONGEST_SERIES", 2)
    assert choices_of(store, ignore, "ann") == (situations, series[1:])


def test_the_costs_are_those_of_the_review(store):
    matches = [random_match(seed) for seed in range(30)]
    fill(store, [recorded(match) for match in matches])
    own = [each for match in matches for each in review(match).decisions if each.player == "Ann"]
    ann, cost_at = seen(store).players[0], {each.position: each.cost for each in own}
    assert ann.choices - ann.best_choices == sum(not each.was_best for each in own)
    given_up = sum(each.given_up for each in choices_of(store, ignore, "Ann").series)
    assert given_up == pytest.approx(sum(each.cost for each in own), abs=1e-4)
    worst = costliest(store, ignore, "Ann", count=5)
    assert [each.position for each in worst] == sorted(cost_at, key=cost_at.get)[:-6:-1]
    assert isinstance(worst[0].position, Position)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE totals SET amount = amount + 1 WHERE what = 'busts'",
        "UPDATE totals SET amount = 'x' WHERE what = 'games'",
        "DELETE FROM totals WHERE what = 'games'",
        "UPDATE seats SET day = 0",
        "DELETE FROM seats WHERE number = 1",
        "DELETE FROM seats WHERE player = ':ben'",
        "UPDATE records SET costs = '{}'; DELETE FROM totals WHERE what = 'games'",
    ],
)
def test_damaged_totals_are_added_up_again(store, change):
    fill(store, [recorded(random_match(seed)) for seed in range(3)])
    before = seen(store), choices_of(store, ignore, "Ann")
    execute(store.path, change)
    assert (seen(store), choices_of(store, ignore, "Ann")) == before


def test_a_record_that_is_damaged_later_is_counted_and_leaves_the_totals(store, monkeypatch):
    monkeypatch.setattr(backlog, "_ROWS_IN_A_CHECK", 2)
    store.queue_round(practised("Ann", True))
    fill(store, [recorded(random_match(seed)) for seed in range(5)])
    seen(store)
    execute(
        store.path, "UPDATE records SET games = 99 WHERE number = 3; UPDATE rounds SET name = 1"
    )
    players, _, damaged = seen(store)
    assert (players[0].matches, damaged) == (4, 2)


def test_adding_up_shows_progress_and_goes_on_where_it_stopped(store, monkeypatch):
    def stop_half_way(share):
        shares.append(share)
        if share >= 0.5:
            raise KeyboardInterrupt

    def solve(record, solve=costs.solve):
        solved.append(record["id"])
        return solve(record)

    shares, solved = [], []
    monkeypatch.setattr(backlog, "_ROWS_IN_A_STEP", 1)
    monkeypatch.setattr(costs, "solve", solve)
    fill(store, [recorded(random_match(seed)) for seed in range(4)])
    with pytest.raises(KeyboardInterrupt):
        overview(store, stop_half_way)
    assert (shares, len(solved)) == ([0, 0.25, 0.5], 2)
    assert seen(store).players[0].matches == len(solved) == 4


def test_the_costliest_are_a_persons_own_from_any_seat(store):
    fill(store, [recorded(game((11, 4, 12), "6m6", names=["Ann", "Ben", "Cleo"]))])
    assert [each.position.total for each in costliest(store, ignore, "Cleo")] == [12]


def test_a_match_counts_on_the_day_that_it_began_and_only_once_it_is_finished(store):
    record = recorded(game((11, 4, 3), "6"))
    record["started"] -= timedelta(3)
    store.save(record)
    assert choices_of(store, ignore, "Ann").series[0].day == record["started"].date()
    assert [each.matches for each in seen(store).players] == [0, 0, 0]
