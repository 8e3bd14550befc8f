"""Are the dice fair? Pearson's chi-squared test of the six faces."""

import math
from enum import Enum, auto

FEWEST_THROWS = 30  # the test needs five expected throws of each face


class Verdict(Enum):
    TOO_FEW = auto()
    FAIR = auto()
    UNUSUAL = auto()
    UNFAIR = auto()


def p_value(faces: list[int]) -> float:
    """Return how often fair dice would give counts at least this uneven."""
    expected = sum(faces) / 6
    x = sum((count - expected) ** 2 for count in faces) / expected
    # The chi-squared tail for five degrees of freedom has this closed form.
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def verdict(faces: list[int]) -> Verdict:
    if sum(faces) < FEWEST_THROWS:
        return Verdict.TOO_FEW
    p = p_value(faces)
    return Verdict.FAIR if p >= 0.05 else Verdict.UNUSUAL if p >= 0.001 else Verdict.UNFAIR
