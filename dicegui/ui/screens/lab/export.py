"""A run of the Lab, as CSV."""

from typing import TextIO

from dicegui.history.sheet import Sheet, as_text
from dicegui.simulation import Tally

_LAB = "seat,strategy,start_points,matches,share,margin,bust_rate,games_per_match"


def write_lab(
    tally: Tally, strategies: list[str], start_points: int, file: TextIO, semicolons: bool = False
) -> None:
    """Write a row for each of the `strategies`, which are named in English."""
    by_seat = zip(strategies, tally.shares, tally.margins, tally.bust_rates, strict=True)
    Sheet(file, _LAB, semicolons).write(
        [seat, as_text(name), start_points, tally.matches, *figures, tally.games_per_match]
        for seat, (name, *figures) in enumerate(by_seat, start=1)
    )
