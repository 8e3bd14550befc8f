"""Are the dice fair? Pearson's chi-squared test of the six faces."""

import math
import re
import unicodedata
from enum import Enum, auto

FEWEST_ROLLS = 30  # the test needs five expected rolls of each face
LARGEST_COUNT = 10**9  # that can be typed
_SEPARATOR = r"[ ,.'\u2019\u066c\uff0c]"  # the last three: Swiss, Arabic and Chinese
# Groups of three, or of two in India, with one kind of separator. So 1.5 is not 15.
_COUNT = re.compile(rf"\d{{1,20}}|(?!0)\d{{1,3}}({_SEPARATOR})(\d{{2,3}}\1){{0,5}}\d{{3}}")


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
    if sum(faces) < FEWEST_ROLLS:
        return Verdict.TOO_FEW
    p = p_value(faces)
    return Verdict.FAIR if p >= 0.05 else Verdict.UNUSUAL if p >= 0.001 else Verdict.UNFAIR


def read_count(typed: str) -> int | None:
    """Read a whole number in any script, with or without its thousands set apart."""
    visible = "".join(each for each in typed if unicodedata.category(each) != "Cf")
    if not _COUNT.fullmatch(text := " ".join(visible.split())):
        return None
    count = int(re.sub(_SEPARATOR, "", text))
    return count if count <= LARGEST_COUNT else None
