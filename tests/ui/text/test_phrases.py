import pytest

from dicegui.ui.text.phrases import chance, joined, percent


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "0%"), (0.001, "under 1%"), (0.174, "17%"), (0.999, "over 99%"), (1 - 1e-12, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(share, words):
    assert chance(share) == words


def test_there_is_no_minus_zero():
    assert percent(-1e-6, 1) == "0.0%"


def test_names_in_a_list_stay_text():
    assert joined(["{last}", "%1", "%n"]) == "{last}, %1 and %n"
