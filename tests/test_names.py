import subprocess
import sys

import pytest
import regex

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


def test_no_mark_that_unicode_calls_ignorable_makes_another_name():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    marks = regex.findall(r"\p{Default_Ignorable_Code_Point}", everything)
    assert {"\u200d", "\u3164", "\ufe0f", "\U000e0041"} < set(marks)
    assert {names.key(f"{mark}A{mark}nn{mark}\u2800") for mark in marks} == {"ann"}


def test_emoji_are_one_name_only_if_they_show_the_same_picture():
    def flag(region):
        return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"

    assert names.key("❤") == names.key("❤\ufe0f\u200d")
    assert names.key("1\u200d2") == "12"
    assert names.key(FAMILY) != names.key(FAMILY.replace("\u200d", ""))
    assert names.key(flag("gbeng")) != names.key(flag("gbsct"))


def test_a_refusal_has_a_kind():
    with pytest.raises(names.InvalidName) as raised:
        names.clean("{0}", taken=["Bo", "{0} "])
    assert (raised.value.kind, raised.value.other) == (names.Refusal.TAKEN, "{0} ")
    assert (str(error := names.InvalidName("text")), error.kind) == ("text", None)


def test_plain_names_do_not_load_the_unicode_tables():
    code = "import sys, dicegui.rules as r; r.new_match('ABC'); sys.exit('regex' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
