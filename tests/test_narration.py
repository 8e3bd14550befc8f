import pytest

from dicegui import narration, rules
from tests.matches import EXAMPLES, game, hands, play


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_examples_replay_line_for_line(example):
    assert narration.transcript(example.match()) == example.lines


def test_a_question_waits_for_its_answer():
    match = game((5, 6, 7))
    assert narration.question(match) == "Ann, roll or miss? (r/m)? "
    assert narration.transcript(match)[-1] == "Cleo, dice: (3, 4), total 7"


def test_two_reach_ten():
    assert narration.transcript(game((12, 12, 8), "mmm", start_points=8))[-4:] == [
        "Ann, dice: (6, 6), total 12. Winner! Points: 8+2 = 10",
        "Ben, dice: (6, 6), total 12. Winner! Points: 8+2 = 10",
        "Cleo, dice: (4, 4), total 8. Points: 8",
        "Player has 10 points. End game",
    ]


def test_both_reasons_are_given():
    match = game((12, 12, 8), "m 6 m", start_points=4)
    match = play(rules.deal(match, hands(12, 5, 8)), "mmm")
    match = play(rules.deal(match, hands(12, 12, 8)), "m 6 m")
    assert narration.transcript(match)[-2:] == [
        "Player bust. End game",
        "Player has 10 points. End game",
    ]


@pytest.mark.parametrize("moves", ["", "mm"])
def test_lines_refuses_matches_that_are_not_one_move_apart(moves):
    with pytest.raises(ValueError, match="one move apart"):
        narration.lines(game((5, 6, 7)), game((5, 6, 7), moves))
