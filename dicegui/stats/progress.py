"""Does a player make the best choice more often than before, by more than luck explains?"""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from dicegui.stats.careers import MatchChoices

FEWEST_MATCHES = 10
# Two would do for a single look, but a player may look again after every match.
STANDARD_ERRORS = 3
_MOST_PERIODS = 10
_CHOICES_A_PERIOD = 10  # on average, at least: fewer would only show luck


class Period(NamedTuple):
    """Some matches in a row, each with a risky choice."""

    matches: Sequence[MatchChoices]

    @property
    def days(self) -> tuple[date, date]:
        return self.matches[0].day, self.matches[-1].day

    @property
    def choices(self) -> int:
        return sum(match.choices for match in self.matches)

    @property
    def best_share(self) -> float:
        return 1 - sum(match.mistakes for match in self.matches) / self.choices

    @property
    def cost_per_choice(self) -> float:
        return sum(match.given_up for match in self.matches) / self.choices


def periods(series: Sequence[MatchChoices]) -> list[Period]:
    """Divide the matches evenly, for a chart."""
    count = min(Period(series).choices // _CHOICES_A_PERIOD, len(series), _MOST_PERIODS)
    return _divided(series, max(count, 1)) if series else []


def improvement(series: Sequence[MatchChoices]) -> tuple[Period, Period] | None:
    """Return the earlier and the later half of the matches, or None if it is too early to tell."""
    if len(series) < FEWEST_MATCHES:
        return None
    earlier, later = _divided(series, 2)
    # Luck is measured from match to match, because the choices of one match hang together.
    whole = Period(series)
    mistake_rate = 1 - whole.best_share
    spread = sum((match.mistakes - mistake_rate * match.choices) ** 2 for match in series)
    luck = sqrt(spread / whole.choices * (1 / earlier.choices + 1 / later.choices))
    is_more_often_right = later.best_share - earlier.best_share > STANDARD_ERRORS * luck
    has_improved = is_more_often_right and later.cost_per_choice < earlier.cost_per_choice
    return (earlier, later) if has_improved else None


def _divided(series: Sequence[MatchChoices], count: int) -> list[Period]:
    ends = [len(series) * number // count for number in range(count + 1)]
    return [Period(series[start:end]) for start, end in pairwise(ends)]
