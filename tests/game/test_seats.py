"""What the lanes and the ruler claim about the highest total, checked against the rules."""

from dicegui import rules
from dicegui.game.seats import Status, highest, seats
from tests.matches import choices_in, random_match, recorded


def finished_without_a_roll(match):
    while rules.turn(match):
        match = rules.miss(match)
    return match


def test_the_highest_total_is_what_it_takes_to_win_and_a_tie_is_enough():
    ties = 0
    for seed in range(120):
        whole = random_match(seed, players=3 + seed % 3)
        ends = [m for m in rules.positions(whole) if m["moves"] and not rules.turn(m)]
        for match in choices_in(whole):
            seated = seats(recorded(match))
            top, winners = highest(seated), rules.leaders(finished_without_a_roll(match))
            assert winners == [seat.name for seat in seated if seat.total == top.total]
            assert top.is_final == (rules.to_beat(match) == top.total)
            for seat in seated:
                if seat.status in (Status.HIGHEST, Status.KEPT_HIGHEST, Status.BEHIND):
                    assert (seat.name in winners) == (seat.status != Status.BEHIND)
            if top.is_final:  # "At least 12 to win"
                end = next(m for m in ends if len(m["moves"]) > len(match["moves"]))
                assert rules.to_beat(end) >= top.total
                ties += len(winners) > 1
    assert ties > 20
