"""How much larger or smaller than usual the players want all text."""

from PySide6.QtWidgets import QApplication

STEPS = (80, 90, 100, 115, 130, 150, 175, 200)  # percent
NORMAL = 100
_percent = NORMAL


def factor() -> float:
    return _percent / NORMAL


def choose(percent: int) -> bool:
    """Set the program's font, and tell whether that has changed it."""
    global _percent
    if percent == _percent:
        return False
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * percent / _percent)
    _percent = percent
    QApplication.setFont(font)
    return True


def after(steps: int) -> int:
    """Return the size that lies so many steps up or down, as far as there are any."""
    return STEPS[min(max(STEPS.index(_percent) + steps, 0), len(STEPS) - 1)]
