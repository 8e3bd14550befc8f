import random

import pytest

from dicegui.stats.fairness import Verdict, p_value, read_count, verdict


@pytest.mark.parametrize(("chi_squared", "p"), [(11.0705, 0.05), (15.0863, 0.01), (4.3515, 0.5)])
def test_p_values_match_the_published_critical_values(chi_squared, p):
    gap = (chi_squared * 1000 / 2) ** 0.5
    assert p_value([1000 + gap, 1000 - gap, 1000, 1000, 1000, 1000]) == pytest.approx(p, abs=1e-5)


def test_fair_dice_are_doubted_about_one_time_in_twenty():
    dice = random.Random(1)
    samples = (dice.choices(range(6), k=120) for _ in range(2000))
    doubted = sum(p_value([rolls.count(f) for f in range(6)]) < 0.05 for rolls in samples)
    assert 70 < doubted < 130


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ([0] * 6, Verdict.TOO_FEW),
        ([29, 0, 0, 0, 0, 0], Verdict.TOO_FEW),
        ([9, 11, 10, 12, 8, 10], Verdict.FAIR),
        ([20, 4, 9, 9, 9, 9], Verdict.UNUSUAL),
        ([30, 0, 0, 0, 0, 0], Verdict.UNFAIR),
    ],
)
def test_the_verdict(faces, expected):
    assert verdict(faces) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "1234",
        " 1 234 ",
        "1,234",
        "1.234",
        "1'234",
        "1\u202f234",
        "\u200f١٬٢٣٤",
        "۱۲۳۴",
        "१२३४",
        "１，２３４",
    ],
)
def test_a_count_is_read_as_people_write_it(typed):
    assert read_count(typed) == 1234


def test_small_large_and_indian_counts():
    typed = ["0", "007", "12,34,567", "1.000.000.000"]
    assert list(map(read_count, typed)) == [0, 7, 1_234_567, 10**9]


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ten",
        "-3",
        "1.5",
        "0.500",
        "1 2",
        "1,000.500",
        "1e3",
        "1_0",
        "10²",
        "1000000001",
        "9" * 9999,
    ],
    ids=lambda typed: typed[:12],
)
def test_anything_else_is_no_count(typed):
    assert read_count(typed) is None
