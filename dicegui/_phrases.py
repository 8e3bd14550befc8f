"""The bits of English that every screen needs."""

from collections.abc import Iterable

TITLE = "Dice Blackjack"


def joined(items: Iterable[object], word: str = "and") -> str:
    """Ann, Ben and Cleo."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {word} {last}" if others else last


def counted(count: int, one: str, many: str = "") -> str:
    """1 game, 2 games."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def percent(share: float) -> str:
    """A whole percentage that never rounds a possibility to 0% or a doubt to 100%."""
    if 1e-9 < share <= 0.005:
        return "under 1%"
    if 0.995 <= share < 1 - 1e-9:
        return "over 99%"
    return f"{abs(share):.0%}"
