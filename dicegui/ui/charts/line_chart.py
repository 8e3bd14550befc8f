"""What the charts of percentages share: the card, the scale and the lines."""

from collections.abc import Iterable
from itertools import pairwise, starmap

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE, RIGHT
from dicegui.ui.text.phrases import percent

_DASHES: list[list[float]] = [[], [3, 2], [0.1, 1.8], [5, 2], [3, 2, 0.1, 2]]  # never colour alone


def paint_line(painter: QPainter, points: list[QPointF], number: int, width: float) -> None:
    """Draw it piece by piece, which is several times as quick as one dashed polyline."""
    pen = paint.pen(themes.current().players[number], width)
    pen.setDashPattern(_DASHES[number])
    for piece in starmap(QLineF, pairwise(points)):
        painter.setPen(pen)
        painter.drawLine(piece)
        pen.setDashOffset(pen.dashOffset() + piece.length() / width)


def faint_pen() -> QPen:
    return paint.pen(themes.tint(themes.current().border, 0.45), 1)


class LineChart(QLabel):
    """A titled card with a scale from 0% up to `top`. A subclass paints its lines on it."""

    right_margin = 1.5  # as a multiple of the text's size

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.top = 1.0
        self._title = self._placeholder = ""

    def show_placeholder(self, words: str) -> None:
        """Show these words instead of a chart."""
        self._placeholder = words
        self.setAccessibleName(words)
        self.update()

    def show_chart(self, title: str, top: float, in_words: str) -> None:
        self._title, self.top, self._placeholder = title, top, ""
        self.setAccessibleName(in_words)
        self.update()

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        raise NotImplementedError

    def points(self, plot: QRectF, places: Iterable[tuple[float, float]]) -> list[QPointF]:
        """Each place is how far across, from 0 to 1, and a value on the scale."""
        left, width, floor, scale = plot.left(), plot.width(), plot.bottom(), plot.height()
        return [QPointF(left + width * x, floor - scale * y / self.top) for x, y in places]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = themes.current(), self.fontInfo().pixelSize()
        inside = QRectF(self.rect()).adjusted(size, size / 2, -size, -size / 2)
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
            if words := self._placeholder:
                paint.text(painter, inside, words, theme.muted, size * 1.1, align=CENTRE, lines=5)
            else:
                title = QRectF(inside.left(), inside.top(), inside.width(), size * 1.6)
                paint.text(painter, title, self._title, theme.text, size, bold=True)
                plot = inside.adjusted(
                    size * 2.7, size * 2.5, -size * self.right_margin, -size * 1.6
                )
                self._paint_scale(painter, plot, size * 0.9)
                self.paint_lines(painter, plot, size * 0.9)
            paint.focus_ring(painter, self, 10, inset=0)

    def _paint_scale(self, painter: QPainter, plot: QRectF, size: float) -> None:
        for value in 0, self.top / 2, self.top:
            start, end = self.points(plot, [(0, value), (1, value)])
            painter.setPen(faint_pen())
            painter.drawLine(QLineF(start, end))
            label = QRectF(0, start.y() - size, start.x() - size / 2, size * 2)
            paint.text(painter, label, percent(value), themes.current().muted, size, align=RIGHT)
