"""Sentences that the scenes in test_accessibility.py do not come to."""

import pytest

from dicegui import rules
from dicegui.game.seats import seats
from dicegui.ui.screens.play import words
from dicegui.ui.text import players
from tests.matches import game, hands, play, recorded

BETWEEN = game((9, 12, 5), "mmm", 4)
TYPING = {
    **recorded(BETWEEN, real_dice=True),
    "opening": {"Cleo": [2, 5], "Ben": [], "Ann": []},
}
HOW = "Roll a real die. Then click its picture, or press its number."


@pytest.mark.parametrize(
    ("record", "waiting"),
    [
        (recorded(BETWEEN), "Press C to continue."),
        (recorded(rules.stop(BETWEEN)), "Press A to play again."),
        (TYPING, f"Ben, what is your first die? {HOW}"),
        (TYPING | {"stand_ins": {"Ben": "Easy"}}, "A computer is playing for Ben…"),
        (recorded(game((5, 6, 7), "m"), real_dice=True), f"Ben, roll or miss? {HOW}"),
    ],
)
def test_a_refusal_says_what_is_awaited(record, waiting):
    assert words.refusal(record) == f"Not now. {waiting}"


def test_a_typed_deal_is_told_die_by_die():
    assert words.announcement(recorded(BETWEEN), TYPING) == (
        "Game 2. The order is Cleo, Ben and Ann. Cleo has 2 and 5, total 7."
        " Ben, what is your first die?"
    )
    one, two = ({**TYPING, "opening": TYPING["opening"] | {"Ben": d}} for d in ([4], [4, 6]))
    assert words.announcement(one, two) == "Ben has 4 and 6, total 10. Ann, what is your first die?"
    assert words.table(one) == (
        "Game 2. Cleo, 4 points, dice 2 and 5, total 7. Ben, 6 points, dice 4, total 4, Rolling."
        " Ann, 4 points. Ben, what is your second die?"
    )


def test_the_end_and_the_time_before_the_start_are_told():
    two_games = play(rules.deal(BETWEEN, hands(9, 12, 5)), "mmm")
    assert words.announcement(recorded(two_games), recorded(rules.stop(two_games))) == (
        "No more games. The match was ended after 2 games. Ben wins the match!"
        " Press A to play again."
    )
    assert words.table(None) == "There is no match yet."
    assert words.situation(recorded(rules.new_match("ABC"))) == "Everyone gets two dice…"
    assert words.game_result(game((12, 12, 12), "mmm")) == "Ann, Ben and Cleo win the game"


def test_a_seat_is_given_back_with_the_news_and_a_gain_has_its_sign():
    record = recorded(game((5, 6, 7), "m", 4))
    assert words.handed_over(record, "Cleo") == f"Cleo is playing again. {words.situation(record)}"
    gains = [players.gain(seat.gain) for seat in seats(recorded(game((12, 9, 9), "m66")))]
    assert gains == ["+2 points", "-2 points", "-2 points"]
    short = players.shortened("The long name of Team 2", 100, 12)
    assert (short[0], "…" in short, short[-1]) == ("T", True, "2")
