"""Translation, and the numbers and lists that go into sentences."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date
from functools import cmp_to_key, reduce
from typing import Any, Protocol

from PySide6.QtCore import QCollator, QCoreApplication, QDate, QLocale
from PySide6.QtGui import QGuiApplication

TITLE = "Dice Blackjack"
_ROUNDING_ERROR = 1e-9
_ISOLATE, _END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")  # ours, and any in a translation


class Phrase(str):
    """Translated words. A name that is put into them keeps its place, whichever way it runs."""

    def format(self, *unused: object, **places: object) -> "Phrase":
        return Phrase(self.format_map({place: isolated(each) for place, each in places.items()}))


class Translate(Protocol):
    def __call__(self, text: str, meaning: str = "", count: int = -1) -> Phrase:
        """Translate a literal, which must not stand inside an f-string.

        `meaning` tells two equal texts apart. With a `count`, the text's `%n` picks the plural.
        A comment that starts with `#:`, on the line above, is shown to the translators.
        """


def translator(context: str) -> Translate:
    """Return the `tr` of one screen. resources/translations/refresh.py looks for these calls."""

    def tr(text: str, meaning: str = "", count: int = -1) -> Phrase:
        return Phrase(QCoreApplication.translate(context, text, meaning, count))

    return tr


tr = translator("phrases")


def isolated(value: object) -> object:
    """Put unseen marks around text that may run the other way, so that it moves no neighbour."""
    if not isinstance(value, str) or isinstance(value, Phrase):
        return value
    has_right_to_left = any(unicodedata.bidirectional(each) in ("R", "AL") for each in value)
    if has_right_to_left or QGuiApplication.isRightToLeft():
        return f"{_ISOLATE}{value}{_END_ISOLATE}"
    return value


def without_marks(text: str) -> str:
    """Undo `isolated`, for text that leaves the program."""
    return _DIRECTION_MARKS.sub("", text)


def listed(items: Iterable[object]) -> str:
    """Ann, Ben, Cleo."""
    #: The comma, with its space if your language has one.
    comma = tr(", ", "between the items of a list")
    return Phrase(comma.join(str(isolated(each)) for each in items))


def joined(items: Iterable[object]) -> str:
    """Ann, Ben and Cleo."""
    #: Ends a list: “Ann, Ben and Cleo”. {last} can be any name, so the word must suit them all.
    return _ending_with(tr("{others} and {last}"), items)


def one_of(items: Iterable[object]) -> str:
    """2, 3 or 4."""
    #: Ends a list of numbers: “2, 3 or 4”.
    return _ending_with(tr("{others} or {last}"), items)


def sentence(words: str) -> str:
    """Close a title or a list with a full stop, at which a voice pauses."""
    #: Only the full stop, after a title or a list that a screen reader says.
    return tr("{words}.").format(words=Phrase(words))


def sentences(*each: str) -> str:
    pair = tr("{first} {second}", "two sentences in a row")
    first, *later = [Phrase(told) for told in each if told] or [Phrase()]
    return reduce(lambda told, more: pair.format(first=told, second=more), later, first)


def alphabetical_key() -> Callable[[str], Any]:
    """Álvaro, bea, Łucja, Zack: the order of the language, whatever the case."""
    return cmp_to_key(QCollator(_language()).compare)


def _language() -> QLocale:
    #: Do not translate: write the code of your language, such as de or pt_BR.
    return QLocale(tr("en"))


def alphabetical(texts: Iterable[str]) -> list[str]:
    return sorted(texts, key=alphabetical_key())


def number(value: float, decimals: int = 0) -> str:
    rounded = round(value, decimals) + 0.0  # which turns -0.0 into 0.0
    return Phrase(QLocale().toString(rounded, "f", decimals))


def day(when: date) -> str:
    """As the region writes it: 3/4 is another day in London than in Boston."""
    short = QLocale.FormatType.ShortFormat
    return QLocale().toString(QDate(when.year, when.month, when.day), short)


def day_in_words(when: date) -> str:
    """As the region writes it, unless the names of its days are in another language."""
    locale = QLocale() if QLocale().language() == _language().language() else _language()
    written = locale.toString(QDate(when.year, when.month, when.day))
    return re.sub(r"\d", lambda digit: str(int(digit[0])), written)  # 0 to 9, as on the keys


def percent(share: float, decimals: int = 0) -> str:
    #: A percentage, such as 25%.
    return tr("{number}%").format(number=number(share * 100, decimals))


def chance(share: float) -> str:
    """A whole percentage that never rounds a possibility to 0% or a doubt to 100%."""
    if _ROUNDING_ERROR < share <= 0.005:
        #: A very small chance. It stands wherever a percentage can, also inside a sentence.
        return tr("under 1%")
    if 0.995 <= share < 1 - _ROUNDING_ERROR:
        #: A very large chance. It stands wherever a percentage can, also inside a sentence.
        return tr("over 99%")
    return percent(share)


def _ending_with(pattern: Phrase, items: Iterable[object]) -> str:
    *others, last = [*items] or [""]
    return pattern.format(others=listed(others), last=last) if others else listed([last])


def without_alt_letter(text: str) -> str:
    """For a name on a button or in a menu, where one & would mark an Alt letter."""
    return text.replace("&", "&&")
