"""Translation, and the numbers and lists that go into sentences."""

from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QCoreApplication, QLocale

TITLE = "Dice Blackjack"
_ROUNDING_ERROR = 1e-9


def tr(text: str, comment: str = "", count: int = -1) -> str:
    """Translate a literal. Qt Linguist finds these calls by their name, but not in an f-string.

    With a `count`, the text's `%n` picks the plural form. Fill in names afterwards with `format`,
    so that whatever a name contains stays text.
    """
    return QCoreApplication.translate("", text, comment, count)


def listed(items: Iterable[object]) -> str:
    """Ann, Ben, Cleo."""
    return tr(", ", "between the items of a list").join(map(str, items))


def joined(items: Iterable[object]) -> str:
    """Ann, Ben and Cleo."""
    return _ending_with(tr("{others} and {last}"), items)


def one_of(items: Iterable[object]) -> str:
    """2, 3 or 4."""
    return _ending_with(tr("{others} or {last}"), items)


def sentence(words: str) -> str:
    """Close a title or a list with a full stop, at which a voice pauses."""
    return tr("{words}.").format(words=words)


def sentences(*each: str) -> str:
    pair = tr("{first} {second}", "two sentences in a row")
    first, *later = [*filter(None, each)] or [""]
    return reduce(lambda told, more: pair.format(first=told, second=more), later, first)


def number(value: float, decimals: int = 0) -> str:
    return QLocale().toString(round(value, decimals) + 0.0, "f", decimals)  # + 0.0 mends a -0.0


def percent(share: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(share * 100, decimals))


def chance(share: float) -> str:
    """A whole percentage that never rounds a possibility to 0% or a doubt to 100%."""
    if _ROUNDING_ERROR < share <= 0.005:
        return tr("under 1%")
    if 0.995 <= share < 1 - _ROUNDING_ERROR:
        return tr("over 99%")
    return percent(share)


def _ending_with(pattern: str, items: Iterable[object]) -> str:
    *others, last = [*items] or [""]
    return pattern.format(others=listed(others), last=last) if others else str(last)
