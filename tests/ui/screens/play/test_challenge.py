"""Something to play for, alone."""

from fractions import Fraction

import pytest

from dicegui import rules
from dicegui.controller import Pace
from dicegui.history.store import Contents
from dicegui.history.summary import summary_of
from dicegui.stats import line_ups
from tests.driver import click
from tests.matches import game, hands, play, random_match, recorded

WON, LOST, SHARED = (game(totals, "mm6") for totals in ((12, 9, 9), (9, 12, 9), (12, 12, 9)))
WAITING = Pace(tumble=0, thinking=10**6, hold=0)


def against(match, first="Easy", second="Easy"):
    return recorded(match, Ben=first, Cleo=second)


def offers(app):
    challenge = app.area.finale.challenge
    return [each.text() for each in (challenge.harder, challenge.longer) if each.isVisible()]


def test_it_counts_this_persons_finished_matches_against_the_same_levels():
    moved = game((12, 9, 9), "mm6", names=["ANN", "Bayes", "Fermat"])
    counted = [against(LOST, "Easy", "Casual"), recorded(moved, Bayes="Casual", Fermat="Easy")]
    others = [
        against(WON),
        against(game((12, 9, 9)), "Easy", "Casual"),
        recorded(WON, Ann="Easy", Cleo="Casual"),
        recorded(game((12, 9, 9, 9), "mmm6"), Ben="Easy", Cleo="Casual", Dana="Easy"),
    ]
    last = against(SHARED, "Easy", "Casual")
    history = Contents([*map(summary_of, [*counted, *others, last])], [], [], 0)
    assert line_ups.standing(history, last) == (2, 3, Fraction(4, 3))


def test_the_fair_share_is_what_the_seats_of_those_matches_won_on_average():
    matches, standings = [random_match(seed) for seed in range(30)], []
    for person in "Ann", "Ben", "Cleo":
        computers = {name: "Easy" for name in ("Ann", "Ben", "Cleo") if name != person}
        *earlier, last = (recorded(match, **computers) for match in matches)
        standings.append(line_ups.standing(Contents([*map(summary_of, earlier)], [], [], 0), last))
    assert {each.fair_share for each in standings} == {Fraction(sum(s.won for s in standings), 3)}


@pytest.mark.parametrize(
    ("records", "figures", "offered"),
    [
        (
            [against(LOST), against(WON)],
            ("won 1 of 2", "above this table's average of 0.7."),
            "Casual",
        ),
        ([against(LOST), against(LOST), against(WON)], ("won 1 of 3", "exactly average"), None),
        ([against(LOST)], ("won 0 of 1", "below this table's average of 0.3."), None),
        ([against(WON, "Casual", "Expert")], ("won 1 of 1", "above"), "Expert"),
        ([against(WON, "Expert", "Expert")], ("won 1 of 1", "above"), None),
    ],
)
def test_the_next_level_is_offered_once_the_person_is_ahead(launch, records, figures, offered):
    app = launch(records=records)
    assert all(each in app.area.finale.challenge.standing.text() for each in figures)
    assert offers(app)[:-1] == ([f"Try {offered} Computers"] if offered else [])


def test_the_next_level_raises_the_weakest_and_keeps_the_rest(launch):
    last = {**against(WON, "Easy", "Expert"), "colours": {"Ann": 7, "Ben": 0, "Cleo": 4}}
    app = launch(records=[last], pace=WAITING)
    app.press("Esc")
    click(app.area.finale.challenge.harder)
    assert app.record["computers"] == {"Ben": "Casual", "Cleo": "Expert"}
    assert (app.record["colours"], app.match["start_points"]) == (last["colours"], 2)


def test_a_long_match_is_offered_only_after_a_quick_one_of_one_game(launch):
    two_games = play(rules.deal(game((9, 12, 9), "mmm"), hands(9, 12, 9)), "mm6")
    app = launch(records=[against(two_games)], pace=WAITING)
    app.press("Esc")
    assert offers(app) == []
    app.controller.resume(against(rules.stop(game((9, 12, 9), "mmm", 4))))
    assert offers(app) == []
    app.controller.resume(against(LOST))
    click(app.area.finale.challenge.longer)
    assert (app.match["start_points"], set(app.record["computers"].values())) == (4, {"Easy"})


def test_the_standing_is_spoken_once_and_only_to_one_who_plays_alone(launch):
    last_turn = game((9, 9, 12), "m6")
    app = launch(records=[recorded(last_turn, Ann="Easy", Ben="Easy")])
    app.press("M")
    assert [each[:16] for each in app.said if "average" in each] == ["You have won 1 o"]
    app.controller.resume(recorded(last_turn, Ann="Easy"))
    app.press("M")
    assert app.area.finale.challenge.isHidden()
    assert app.said[-1].endswith("Press A to play again.")
