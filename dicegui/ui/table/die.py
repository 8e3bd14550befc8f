"""One die, drawn as vectors so that it is sharp at any size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dicegui.ui.style import paint, themes

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[2:], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_BODY = QRectF(-50, -50, 100, 100)


class Die(NamedTuple):
    face: int
    centre: QPointF
    size: float
    angle: float = 0

    def paint(self, painter: QPainter) -> None:
        theme = themes.current()
        painter.save()
        painter.translate(self.centre)
        painter.rotate(self.angle)
        painter.scale(self.size / _BODY.width(), self.size / _BODY.height())
        paint.box(painter, _BODY.translated(1, 5), 22, QColor(0, 0, 0, 60))
        light = QLinearGradient(0, -50, 0, 50)
        light.setColorAt(0, QColor(theme.die).lighter(140))
        light.setColorAt(1, QColor(theme.die).darker(113))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(light)
        painter.drawRoundedRect(_BODY, 21, 21)
        painter.setBrush(QColor(theme.pip))
        radius = 13 if self.face == 1 else 9.5
        for x, y in _PIPS[self.face]:
            painter.drawEllipse(QPointF(x * 24, y * 25), radius, radius)
        painter.restore()
