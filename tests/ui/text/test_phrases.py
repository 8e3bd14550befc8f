from datetime import date

import pytest
from PySide6.QtCore import QLocale

from dicegui.ui.services import language
from dicegui.ui.style import paint
from dicegui.ui.text.phrases import (
    chance,
    day_in_words,
    joined,
    listed,
    number,
    one_of,
    percent,
    sentences,
    without_marks,
)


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


@pytest.mark.parametrize(("code", "names"), [("en", ["דנה", "יואב"]), ("ar", ["Ann", "Ben"])])
def test_names_that_run_the_other_way_keep_their_order(code, names):
    language.install(code)
    text = listed(names)
    layout = paint._fitted(text, 400, 40, 20, False, paint.START, 1)
    first, second = (layout.lineAt(0).cursorToX(text.index(name) + 1)[0] for name in names)
    assert (first < second) == (code == "en")
    assert without_marks(text).replace("،", ",") == ", ".join(names)


def test_lists_and_numbers():
    assert (one_of([2, 3, 4]), joined("A"), joined([])) == ("2, 3 or 4", "A", "")
    assert sentences("One.", "", "Two.") == "One. Two."
    assert (number(2.46, 1), percent(0.126)) == ("2.5", "13%")
    assert [chance(share) for share in (0.005, 0.006, 0.994, 0.995)] == [
        "under 1%",
        "1%",
        "99%",
        "over 99%",
    ]


@pytest.mark.parametrize(
    ("code", "desktop", "written"),
    [
        ("de", "sv_SE", "Sonntag, 6. Dezember 2026"),
        ("en", "en_GB", "Sunday, 6 December 2026"),
        ("en", "de_DE", "Sunday, December 6, 2026"),
        ("ar", "ar_EG", "الأحد، 6 ديسمبر 2026"),
    ],
)
def test_a_day_in_words_is_in_the_chosen_language(monkeypatch, code, desktop, written):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    language.install(code)
    assert day_in_words(date(2026, 12, 6)) == written
