"""Positions for property tests."""

from hypothesis import strategies as st

from dicegui.strategy import Position


@st.composite
def any_position(draw, most_players=5):
    """Any that the rules allow, reachable or not."""
    seats = range(draw(st.integers(3, most_players)))
    turn = draw(st.sampled_from(seats))
    points = [draw(st.sampled_from([2, 4, 6, 8])) for _ in seats]
    return Position(points, [draw(st.integers(2, 18 if s < turn else 12)) for s in seats], turn)
