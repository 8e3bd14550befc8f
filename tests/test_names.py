import pytest

from dicegui import names
from tests.matches import AWKWARD_NAMES

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [*AWKWARD_NAMES, "Mary  Ann", "🎲", FAMILY * 24, "e\u0301" * 24, "कि" * 24, "می\u200cنا"],
)
def test_a_name_is_shown_as_typed_but_trimmed(name):
    assert names.clean(f" \t{name}\u3000\n") == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("W" * 25, "too long"),
        ("W" * 10**6, "too long"),
        ("a" + "\u0301" * 1000, "too long"),
        *((blank, "visible") for blank in ["", " ", "\u200b", "\u3164", "\u2800", "\u0301"]),
        ("a\nb", "line break"),
        ("a\u2028b", "line break"),
        ("a\tb", "control"),
        ("a\0", "control"),
        ("a\udcff", "control"),
        ("a\u202eb", "direction"),
        ("a\u2067b", "direction"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refusal_names_the_cause(name, reason):
    with pytest.raises(names.InvalidName, match=reason):
        names.clean(name)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ann", " ann "),
        ("Ann", "ＡＮＮ"),
        ("Mary Ann", "mary \u00a0 ann"),
        ("Zoë", "ZOE\u0308"),
        ("Strauß", "STRAUSS"),
        *(("Ann", pasted) for pasted in ["Ann\u200b", "\ufeffann", "\u200e Ann", "An\u00adn"]),
    ],
)
def test_the_same_name_is_refused(first, second):
    with pytest.raises(names.InvalidName, match=f"{first} is already playing"):
        names.clean(second, taken=["Bo", first])


def test_an_accent_makes_another_name():
    assert names.clean("Zoë", taken=["Zoe"]) == "Zoë"
