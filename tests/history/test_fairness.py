import random

import pytest

from dicegui.history._fairness import p_value, verdict


@pytest.mark.parametrize(("chi_squared", "p"), [(11.0705, 0.05), (15.0863, 0.01), (4.3515, 0.5)])
def test_p_values_match_the_published_critical_values(chi_squared, p):
    gap = (chi_squared * 1000 / 2) ** 0.5
    assert p_value([1000 + gap, 1000 - gap, 1000, 1000, 1000, 1000]) == pytest.approx(p, abs=1e-5)


def test_fair_dice_are_doubted_about_one_time_in_twenty():
    dice = random.Random(1)
    samples = (dice.choices(range(6), k=120) for _ in range(2000))
    doubted = sum(p_value([throws.count(f) for f in range(6)]) < 0.05 for throws in samples)
    assert 70 < doubted < 130


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ([0] * 6, "Too few to tell: 0 throws"),
        ([29, 0, 0, 0, 0, 0], "Too few to tell: 29 throws"),
        ([9, 11, 10, 12, 8, 10], "No sign of unfair dice"),
        ([20, 4, 9, 9, 9, 9], "Unusual, but it happens"),
        ([30, 0, 0, 0, 0, 0], "These dice look unfair"),
    ],
)
def test_the_verdict(faces, words):
    assert verdict(faces).startswith(words)
