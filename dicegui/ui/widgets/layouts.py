"""Box layouts in one line: each part with its stretch, which is its share of the spare room."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Parts = dict[QWidget | QLayout, int]


def row(parts: Parts) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts)


def column(parts: Parts) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts)


def _box(direction: QBoxLayout.Direction, parts: Parts) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(0, 0, 0, 0)
    for part, stretch in parts.items():
        if isinstance(part, QWidget):
            box.addWidget(part, stretch)
        else:
            box.addLayout(part, stretch)
    return box
