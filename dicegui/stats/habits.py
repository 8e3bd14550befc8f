"""Which of a player's mistakes deserve to be called habits."""

from collections.abc import Mapping

from dicegui.stats.careers import Habit, Situation

FEWEST_MISTAKES = 3
SMALLEST_SHARE = 1 / 3  # of the opportunities to make that mistake


def habits(situations: Mapping[Situation, Habit]) -> list[tuple[Situation, Habit]]:
    """Return them with the costliest first."""
    found = [
        (situation, counts)
        for situation, counts in situations.items()
        if counts.mistakes >= max(FEWEST_MISTAKES, counts.opportunities * SMALLEST_SHARE)
    ]
    return sorted(found, key=lambda each: -each[1].given_up)
