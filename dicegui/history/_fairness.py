"""Are the dice fair? Pearson's chi-squared test of the six faces, in plain words."""

import math

from dicegui._phrases import counted

FEWEST_THROWS = 30  # the test needs five expected throws of each face


def p_value(faces: list[int]) -> float:
    """Return how often fair dice would give counts at least this uneven."""
    expected = sum(faces) / 6
    x = sum((count - expected) ** 2 for count in faces) / expected
    # The chi-squared tail for five degrees of freedom has this closed form.
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)


def verdict(faces: list[int]) -> str:
    throws = counted(sum(faces), "throw")
    if sum(faces) < FEWEST_THROWS:
        return f"Too few to tell: {throws} so far, and the test needs {FEWEST_THROWS}."
    p = p_value(faces)
    if p >= 0.05:
        finding, often = "No sign of unfair dice", f"{round(p * 100)} times in 100"
    elif p >= 0.001:
        finding, often = "Unusual, but it happens", f"1 time in {round(1 / p)}"
    else:
        finding, often = "These dice look unfair", "less than 1 time in 1,000"
    return f"{finding}. In {throws}, fair dice are at least this uneven {often}."
