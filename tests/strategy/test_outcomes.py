from operator import add

from hypothesis import given

from dicegui.strategy.outcomes import outcomes
from tests.claims import BUST, possible_gains
from tests.strategy.positions import any_position


@given(any_position(most_players=4))
def test_the_outcomes_are_those_of_playing_the_game_out_in_every_way(position):
    points, totals, turn = position

    def played(finished):
        every_way = possible_gains(finished, totals[len(finished) :])
        return {tuple(map(add, points, gains)) for gains in every_way}

    assert outcomes(position) == played(totals[:turn])
    for total in position.total, 13, BUST:
        assert outcomes(position, total) == played((*totals[:turn], total))
