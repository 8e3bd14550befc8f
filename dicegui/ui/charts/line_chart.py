"""What the charts of percentages share: the scale and the lines."""

from collections.abc import Iterable
from itertools import pairwise, starmap

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegui.ui.charts.chart import Chart, faint_pen
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import RIGHT
from dicegui.ui.text.phrases import percent

# Each colour has dashes of its own, for those who cannot tell the colours apart.
_DASHES: list[list[float]] = [
    [], [3, 2], [0.1, 1.8], [6, 2], [3, 2, 0.1, 2], [1.5, 3.5], [6, 2, 0.1, 2, 0.1, 2], [9, 4],
]  # fmt: skip


def paint_line(painter: QPainter, points: list[QPointF], colour: int, width: float) -> None:
    """Draw in a player's colour, piece by piece: one dashed polyline is several times as slow."""
    pen = paint.pen(themes.current().players[colour], width)
    pen.setDashPattern(_DASHES[colour])
    for piece in starmap(QLineF, pairwise(points)):
        painter.setPen(pen)
        painter.drawLine(piece)
        pen.setDashOffset(pen.dashOffset() + piece.length() / width)


class LineChart(Chart):
    """A scale from 0% up to `top`. A subclass paints its lines on it."""

    right_margin = 1.5  # as a multiple of the text's size
    top = 1.0

    def plot(self, area: QRectF, size: float) -> QRectF:
        return area.adjusted(size * 2.7, size * 0.7, -size * self.right_margin, -size * 1.6)

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        self._paint_scale(painter, self.plot(area, size), size * 0.9)
        self.paint_lines(painter, self.plot(area, size), size * 0.9)

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        raise NotImplementedError

    def points(self, plot: QRectF, places: Iterable[tuple[float, float]]) -> list[QPointF]:
        """Each place is how far across, from 0 to 1, and a value on the scale."""
        left, width, floor, scale = plot.left(), plot.width(), plot.bottom(), plot.height()
        return [QPointF(left + width * x, floor - scale * y / self.top) for x, y in places]

    def _paint_scale(self, painter: QPainter, plot: QRectF, size: float) -> None:
        for value in 0, self.top / 2, self.top:
            start, end = self.points(plot, [(0, value), (1, value)])
            painter.setPen(faint_pen())
            painter.drawLine(QLineF(start, end))
            label = QRectF(0, start.y() - size, start.x() - size / 2, size * 2)
            paint.text(painter, label, percent(value), themes.current().muted, size, align=RIGHT)
