import re

import pytest
from hypothesis import given, settings

from dicegui import rules
from dicegui.strategy.coach import CLOSE, advise
from dicegui.ui.text.coach import advised
from tests.matches import choices_in, game, whole_matches


@pytest.mark.parametrize(
    ("totals", "moves", "text"),
    [
        ((5, 9, 9), "", "Roll. No face can bust you."),
        ((11, 4, 3), "", "Miss. Your 11 leads, and 4 of 6 faces bust you."),
        ((12, 9, 8), "mm", "Roll. 1 of 6 faces busts you, but a 4 or 5 catches Ann's 12."),
        (
            (12, 9, 9),
            "mm",
            "A close call: roll. 2 of 6 faces bust you, but a 3 or 4 catches Ann's 12.",
        ),
        ((9, 9, 10), "mm", "Miss. Your 10 wins this game as it stands."),
        (
            (9, 9, 10),
            "m6",
            "Miss. That makes your chance of the match 100%, and a roll can only risk it.",
        ),
        (
            (12, 9, 11),
            "mm",
            "Miss. You trail Ann's 12, but 4 of 6 faces bust you, and a bust would end the match.",
        ),
    ],
)
def test_the_coach_gives_its_reason(totals, moves, text):
    assert advised(advise(game(totals, moves))) == f"Coach: {text}"


@settings(max_examples=40)
@given(whole_matches)
def test_all_that_the_coach_says_is_true(match):
    for position in choices_in(match)[-20:]:
        advice = advise(position)
        text = advised(advice)
        own = rules.total(position["players"][advice.player])
        best, other = sorted(advice.chances.values(), reverse=True)
        assert advice.chances[advice.choice] == pytest.approx(best, abs=1e-9)
        assert ("close" in text or advice.is_a_tie) == (best - other < CLOSE)
        if busts := re.search(r"(\d) of 6 faces", text):
            assert int(busts[1]) == own - 7
        if "No face" in text:
            assert own <= 7
        if rival := re.search(r"(\w+)'s (\d+)", text):
            assert rules.total(position["players"][rival[1]]) == int(rival[2])
            for face in re.findall(r"(\d)(?=.* catches)", text.partition(", but")[2]):
                assert int(rival[2]) <= own + int(face) <= 13
        if "any other face" in text:
            assert own + 1 >= int(rival[2])
        if "no longer win" in text:
            assert best == 0
        if "wins this game" in text:
            assert rules.leaders(rules.miss(position)) == [advice.player]
        if "end the match" in text:
            assert position["players"][advice.player]["points"] == 2
