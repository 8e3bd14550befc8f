"""Each strategy's share of first place, settling as the matches add up."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from dicegui.simulation import Tally
from dicegui.ui.charts.chart import faint_pen
from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.screens.lab import words
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import number, translator

tr = translator("lab")
_FIRST = 10  # matches, where the axis starts
_SPACING = 1.25  # each reading has so many times the matches of the one before, or more


class SharesChart(LineChart):
    """The axis is logarithmic, or all the settling would be squeezed into its first pixels."""

    right_margin = 12.5  # for the key

    def __init__(self) -> None:
        super().__init__()
        self.readings: list[Tally] = []
        self.show_placeholder(tr("Choose the strategies, then press Start."))

    def begin(self, names: list[str], goal: int) -> None:
        self._names, self._goal, self.readings = names, goal, []
        self.show_placeholder(words.played(0, goal))

    def add(self, tally: Tally) -> None:
        """Take in a step of the run. The last reading is always the latest; few others are kept."""
        readings = self.readings
        if len(readings) > 1 and readings[-1].matches < readings[-2].matches * _SPACING:
            readings.pop()
        if tally.matches >= _FIRST:
            readings.append(tally)

    def show_tally(self, tally: Tally) -> None:
        self._key = words.figures(tally)
        title = tr("Share of first place, by matches played")
        self.top = 0.6 if max(tally.shares) < 0.55 else 1
        self.show_chart(title, words.chart(title, tally, self._names))

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        self._paint_axis(painter, plot, size)
        seats = range(len(self._names))
        for seat in seats:
            self._paint_key(painter, plot, size, seat)
        painter.setClipRect(plot)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # slow, and unseen on a tint
        for seat in seats:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(themes.tint(themes.current().players[seat], 0.18))
            edges = self._places(seat, 1) + self._places(seat, -1)[::-1]
            painter.drawPolygon(QPolygonF(self.points(plot, edges)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for seat in seats:
            paint_line(painter, self.points(plot, self._places(seat, 0)), seat, size / 5)
        painter.setClipping(False)

    def _across(self, matches: int) -> float:
        return math.log(matches / _FIRST, self._goal / _FIRST)

    def _places(self, seat: int, margins: int) -> list[tuple[float, float]]:
        """A share's line, moved up by so many margins."""
        return [
            (self._across(each.matches), each.shares[seat] + margins * each.margins[seat])
            for each in self.readings
        ]

    def _paint_axis(self, painter: QPainter, plot: QRectF, size: float) -> None:
        matches, free_to = self._goal, math.inf
        while matches >= _FIRST:
            x = plot.left() + plot.width() * self._across(matches)
            painter.setPen(faint_pen())
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
            width = (paint.width_of(number(matches)) + 0.6) * size
            label = QRectF(x - width / 2, plot.bottom(), width, size * 2)
            if label.right() <= free_to:
                ink, free_to = themes.current().muted, label.left()
                paint.text(painter, label, number(matches), ink, size, align=paint.CENTRE)
            matches //= 10

    def _paint_key(self, painter: QPainter, plot: QRectF, size: float, seat: int) -> None:
        theme, step = themes.current(), min(size * 5.5, plot.height() / len(self._names))
        line = min(size * 1.35, step / 3)
        top = plot.center().y() + (seat - (len(self._names) - 1) / 2) * step - line * 1.5
        left = plot.right() + size
        sample = [QPointF(x, top + line / 2) for x in (left, left + size * 2.2)]
        paint_line(painter, sample, seat, size / 5)
        label = QRectF(left + size * 2.8, top, size * 10.5, line)
        share, busts = self._key[seat]
        paint.text(painter, label, self._names[seat], theme.text, size)
        paint.text(painter, label.translated(0, line), share, theme.text, size, bold=True)
        paint.text(painter, label.translated(0, line * 2), busts, theme.muted, size)
