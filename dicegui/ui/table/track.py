"""Where things lie on a lane of a given size. The table's ruler uses the same columns."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

from dicegui.rules import TARGET
from dicegui.ui.style.motion import between

BUST_CELL = TARGET + 1
_START, _END = 0.215, 0.83  # of the width: the name lies before the cells, the total after them
_BUST_GAP = 0.25  # of a cell


class Track:
    def __init__(self, size: QSize) -> None:
        width, height = size.width(), size.height()
        self.rect = QRectF(0, 0, width, height)
        self.left, right = width * _START, width * _END
        self.cell = (right - self.left) / (BUST_CELL + _BUST_GAP)
        self.unit = min(height / 1.5, self.cell * 1.2)  # for text and strokes
        self.die_size = min(self.cell * 0.94, height * 0.72)
        margin = self.cell * 0.36
        self.name_area = QRectF(margin, 0, self.left - margin * 1.5, height)
        self.total_area = QRectF(right, 0, self.cell * 1.5, height)
        status_left = self.total_area.right() + margin * 0.7
        self.status_area = QRectF(status_left, 0, width - status_left - margin / 2, height)

    def centre(self, total: float) -> QPointF:
        """Return the middle of the cell for a total. Every bust shares the last cell."""
        cells = min(total, BUST_CELL) - 0.5
        cells += between(0, _BUST_GAP, min(max(total - TARGET, 0), 1))
        return QPointF(self.left + cells * self.cell, self.rect.center().y())

    def slot(self, total: int) -> QRectF:
        slot = QRectF(0, 0, self.cell * 0.92, min(self.rect.height() * 0.74, self.cell * 1.3))
        slot.moveCenter(self.centre(total))
        return slot

    def span(self, first: int, last: int) -> QRect:
        """Return the part of the lane that dice on these cells can cover, however they turn."""
        left, right = self.centre(first).x() - self.cell, self.centre(last).x() + self.cell
        return QRectF(left, 0, right - left, self.rect.height()).toAlignedRect()

    def total_at(self, point: QPointF) -> int | None:
        return next((n for n in range(1, BUST_CELL + 1) if self.slot(n).contains(point)), None)

    def row(self, area: QRectF, middle: float, height: float) -> QRectF:
        """Return a row of `area`, placed in units from the lane's middle line."""
        top = self.rect.center().y() + (middle - height / 2) * self.unit
        return QRectF(area.left(), top, area.width(), height * self.unit)
