import random
import re

import pytest

from dicegui import rules
from dicegui.strategy import Position
from dicegui.strategy.coach import advise, best_by_total
from dicegui.ui.screens.play import stakes
from dicegui.ui.text import coach
from tests import claims
from tests.benchmarks.book import unexplained
from tests.matches import NAMES, game, hands, play, random_match, recorded


def sample(players, count):
    whim = random.Random(players)
    for _ in range(count):
        turn = whim.randrange(players)
        totals = [whim.randint(2, 18 if seat < turn else 12) for seat in range(players)]
        totals[turn] = max(totals[turn], whim.randint(2, 12))  # low totals are all alike
        yield Position(whim.choices([2, 4, 6, 8], k=players), totals, turn)


@pytest.mark.parametrize(("players", "count"), [(4, 500), (5, 120)])
def test_every_sentence_is_true_in_a_sample_of_positions(players, count):
    for position in sample(players, count):
        claims.check(position)


def test_with_three_players_every_sentence_is_used_and_is_true():
    has_no_simple_reason = Position((2, 8, 2), (3, 2, 3), 2)  # too rare for a sample
    made = {
        claim for each in [*sample(3, 3000), has_no_simple_reason] for claim in claims.check(each)
    }
    assert made == claims.CLAIMS.keys()


@pytest.mark.parametrize(("players", "matches"), [(3, 150), (4, 80), (5, 40)])
def test_real_choices_have_a_simple_reason_even_where_the_rule_of_thumb_fails(players, matches):
    of_all, of_failures = unexplained(players, matches)
    assert of_all <= 0.02
    assert of_failures <= 0.15


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (((4, 8, 8), (10, 8, 5), 1), "Your 8 is too low to keep"),  # a 1 is better than a 2
        (((2, 8, 2), (10, 11, 12), 1), "You lead on points, 8 to 2"),
        (((2, 2, 2), (13, 10, 10), 1), "Ann has 13, and you cannot beat that."),
        (((8, 8, 2), (11, 12, 7), 0), "Ben would reach 10 points."),
        (((6, 2, 2), (9, 11, 10), 0), "You lead on points, 6 to 2"),
        (((2, 2, 4), (10, 9, 10), 0), "Cleo has more points than you, 4 to 2"),
        (((2, 2, 2, 2), (10, 9, 9, 7), 0), "3 players come after you"),
        (((2, 2, 2), (14, 12, 11), 2), "Ann will have 0 points, so this is the last game.|If you"),
        (((2, 2, 2), (17, 12, 12), 2), "you are sure to share the win of the match"),
        (((4, 4, 8), (8, 8, 7), 1), "You have nothing to lose"),  # and it is not sure to be lost
        (((8, 8, 2), (10, 12, 12), 2), "Roll is better."),  # 0.9% against none
        (((6, 6, 8), (12, 10, 7), 1), "Roll is better.|Rule 1 of the book"),  # its only reason
        (((2, 2, 2), (11, 10, 6), 2), "||"),  # no stakes, as no face can bust
        (((8, 4, 4), (12, 11, 4), 2), "Choosing Miss would make this the last game.|Ann could"),
        (((2, 2, 2), (9, 10, 10), 2), "It takes 10 or more to win this game."),
    ],
)
def test_positions_that_invite_a_false_or_idle_sentence(position, words):
    claims.check(Position(*position))
    assert words in "|".join(claims.said_about(Position(*position)))


def test_a_hint_is_the_verdict_the_reason_and_the_rule():
    assert coach.hint(advise(Position((2, 2, 2), (12, 9, 8), 2)), NAMES) == (
        "Hint: Roll is better. Ann is ahead of you, with 12. "
        "Rolling a 4 or 5 gets you to 12 or more without going bust. "
        "Rule 1 of the book: roll on 9 or less."
    )


def test_the_working_gives_each_face_then_roll_and_miss():
    advice = advise(Position((2, 2, 4), (11, 9, 7), 1))
    assert coach.working(advice) == (
        "If you roll a 1, you have 10 and your chance is 15%. "
        "If you roll a 2, you have 11 and your chance is 21%. "
        "If you roll a 3, you have 12 and your chance is 32%. "
        "If you roll a 4, you have 13 and your chance is 38%. "
        "If you roll a 5, you go bust and your chance is 0%. "
        "If you roll a 6, you go bust and your chance is 0%. "
        "Roll gives the average of these six: 18%. Miss gives 15%."
    )
    assert [coach.on_lane(advice, each) for each in ("roll", "miss")] == ["Roll 18%", "Miss 15%"]


@pytest.mark.parametrize(
    ("roll", "miss", "shown"),
    [
        (0.231, 0.234, ["23.1%", "23.4%"]),
        (0.2311, 0.2314, ["23%", "23%"]),
        (0.0002, 0.003, ["under 1%", "under 1%"]),
        (0.9999, 0.996, ["over 99%", "over 99%"]),
    ],
)
def test_a_decimal_tells_two_chances_apart_but_never_makes_one_certain(roll, miss, shown):
    advice = advise(Position((2, 2, 2), (9, 9, 9), 0))
    advice = advice._replace(chances={"roll": roll, "miss": miss})
    assert list(coach.chances(advice).values()) == shown


def test_the_best_choice_on_each_total_is_also_in_words():
    assert coach.on_each_total(best_by_total(Position((4, 4, 4), (6, 6, 5), 2))) == (
        "If your total is from 2 to 6, Roll is better. "
        "If your total is 7, both choices are equally good. "
        "If your total is from 8 to 12, Miss is better."
    )


def test_no_stakes_and_no_target_between_games():
    match = game((12, 11, 11), "mmm")
    assert (stakes.stakes(match), stakes.target(recorded(match))) == ("", "")


def points_after_a_game(match, name, moves):
    """The named player is dealt 12 and makes these moves. The others keep 2."""
    order = [name, *(other for other in match["names"] if other != name)]
    dealt = rules.deal(match, hands(12, 2, 2, 2, names=order))
    return play(dealt, moves + "mmm")["players"][name]["points"]


def test_what_is_said_between_games_is_so():
    matches = (random_match(seed, 4, start_points=4, stopping=0) for seed in range(8))
    moments = [each for match in matches for each in rules.positions(match)]
    for match in (each for each in moments if rules.phase(each) == "between"):
        said, names = stakes.race(match), set(match["names"])

        def named(pattern, said=said):
            return set(re.findall("|".join(NAMES), "".join(re.findall(pattern, said))))

        assert named(r"would take (.*?) to 10") == {
            name for name in names if points_after_a_game(match, name, "m") == 10
        }
        assert named(r"([^.]*) could run out of points") == {
            name for name in names if points_after_a_game(match, name, "6") == 0
        }
        leaders = rules.match_winners(rules.stop(match))
        assert (named(r"^(.*?) leads? the match") or names) == set(leaders)
        assert f" {match['players'][leaders[0]]['points']} points." in said.partition(". ")[0] + "."
