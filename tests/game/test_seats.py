"""What the lanes and the ruler claim about the highest total, checked against the rules."""

from dicegui import rules
from dicegui.game.dice import Dice
from dicegui.game.seats import Seat, Status, highest, seats, seats_at
from tests.matches import choices_in, game, random_match, recorded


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


def test_a_seat_holds_its_own_players_facts():
    record = recorded(game((12, 9, 5), "m6m", 4), Cleo="Easy")
    record |= {"colours": {"Ann": 6, "Ben": 3, "Cleo": 5}, "stand_ins": {"Ben": "Expert"}}
    assert seats(record) == [
        Seat("Ann", 6, 6, 12, Status.WON_GAME, (6, 6), 2),
        Seat("Ben", 3, 2, 15, Status.BUST, (4, 5, 6), -2, stand_in="Expert"),
        Seat("Cleo", 5, 4, 5, Status.BEHIND, (2, 3), 0, level="Easy"),
    ]
    assert seats(record | {"opening": {"Cleo": [1, 2], "Ann": [4], "Ben": []}}) == [
        Seat("Cleo", 5, 4, 3, Status.WAITING, (1, 2), level="Easy"),
        Seat("Ann", 6, 6, 4, Status.BEING_DEALT, (4,)),
        Seat("Ben", 3, 2, 0, Status.WAITING, stand_in="Expert"),
    ]
    assert seats_at([2, 8, 4, 6], [13, 9, 5, 7], 1, {"A": 7, "B": 4, "C": 0, "D": 2, "E": 1}) == [
        Seat("A", 7, 2, 13, Status.KEPT_HIGHEST),
        Seat("B", 4, 8, 9, Status.TO_PLAY),
        Seat("C", 0, 4, 5, Status.NEXT),
        Seat("D", 2, 6, 7, Status.WAITING),
    ]


def test_a_deal_can_give_any_order_and_any_two_faces():
    dice = Dice(1)
    deals = [dice.opening(list("ABC")) for _ in range(300)]
    assert (len({tuple(each) for each in deals}), len({each["B"] for each in deals})) == (6, 36)
