"""Box layouts in one line: each part with its stretch, which is its share of the spare room.

A spacing of -1 is inherited from the layout around it, or else from the style.
"""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Parts = dict[QWidget | QLayout, int]


def row(parts: Parts, spacing: int = -1) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing)


def column(parts: Parts, spacing: int = -1) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing)


def _box(direction: QBoxLayout.Direction, parts: Parts, spacing: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for part, stretch in parts.items():
        if isinstance(part, QWidget):
            box.addWidget(part, stretch)
        else:
            box.addLayout(part, stretch)
    return box
