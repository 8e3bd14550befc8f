"""What runs from left to right, even inside Arabic."""

from datetime import datetime
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QTextLayout, QTextOption

from dicegui.ui.screens.lab.words import share
from dicegui.ui.screens.review.words import change
from dicegui.ui.services import language
from dicegui.ui.text import files, log
from dicegui.ui.widgets.name_field import NameField
from tests.matches import game


@pytest.fixture(autouse=True)
def arabic(english_in_dejavu):
    language.install("ar")


def as_drawn(text):
    """Return the characters that can be seen, from left to right."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.RightToLeft)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    seen = [n for n, each in enumerate(text) if each.isprintable() and each != " "]
    seen.sort(key=lambda n: line.glyphRuns(n, 1)[0].positions()[0].x())
    return "".join(text[n] for n in seen)


def test_a_sign_stands_before_its_number_and_a_margin_after_its_share():
    assert [as_drawn(change(each)) for each in (0.037, -0.161)] == ["+3.7%", "-16.1%"]
    assert as_drawn(share(SimpleNamespace(shares=[0.274], margins=[0.025]), 0)) == "27.4%±2.5%"


def test_a_time_in_latin_letters_starts_with_the_hour():
    QLocale.setDefault(QLocale("en_001"))
    _, time = files.date_and_time(datetime(2025, 3, 4, 10, 36)).split("\n")
    assert as_drawn(time).lower() == "10:36am"


def test_the_order_of_play_has_arabic_commas():
    order = log.whole(game((9, 9, 9))).splitlines()[1]
    assert (order.count("\N{ARABIC COMMA}"), order.count(",")) == (2, 0)


@pytest.mark.parametrize("code", ["ar", "en"])
def test_an_empty_name_field_has_its_cursor_where_reading_starts(qtbot, code):
    language.install(code)
    qtbot.addWidget(field := NameField())
    field.resize(300, 30)
    field.grab()
    assert (field.cursorRect().x() > 150) == (code == "ar")
