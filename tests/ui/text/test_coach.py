import re

import pytest

from dicegui.strategy import Position
from dicegui.strategy.coach import Reason, advise
from dicegui.ui.text.coach import advised, working
from tests.matches import NAMES
from tests.strategy.test_coach import EXAMPLES


def said(reason):
    return advised(advise(Position(*EXAMPLES[reason])), NAMES)


@pytest.mark.parametrize(
    ("reason", "text"),
    [
        (Reason.CANNOT_BUST, "Roll is better. No face can bust you."),
        (Reason.LEADS, "Miss is better. Your 11 is the highest, and 4 faces in 6 would bust you."),
        (Reason.CAN_CATCH, "Roll is better. You are behind the 12, and a 4 or 5 would catch it."),
        (Reason.MATCH_IS_LOST, "Either choice will do. You can no longer win this match."),
        (
            Reason.THEIR_BUST_ENDS_MATCH,
            "Roll is better. Ann will have 0 points, so this is the last game, "
            "and 11 cannot bring you first place.",
        ),
    ],
)
def test_the_coach_gives_the_deciding_reason(reason, text):
    assert said(reason) == text


def test_each_reason_has_words_of_its_own_and_none_opens_on_a_number():
    sentences = {said(reason) for reason in Reason}
    assert len(sentences) == len(Reason)
    assert [each for each in sentences if re.search(r"\. \d|[{%]|None", each)] == []


def test_the_working_gives_each_face_their_average_and_miss():
    assert working(advise(Position((2, 2, 4), (11, 9, 7), 1))) == (
        "A 1 makes 10: 15%. A 2 makes 11: 21%. A 3 makes 12: 32%. A 4 makes 13: 38%. "
        "A 5 busts: 0%. A 6 busts: 0%. Their average is 18%, which is the chance after Roll. "
        "After Miss it is 15%."
    )
