"""Each strategy's share of the wins, settling as the matches add up."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from dicegui.ui.charts.chart import faint_pen
from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.screens.lab import words
from dicegui.ui.screens.lab.experiment import Curve, Experiment
from dicegui.ui.style import paint, themes
from dicegui.ui.text import players
from dicegui.ui.text.phrases import number, sentence, sentences, translator

tr = translator("lab")
_FIRST = 10  # matches, where the axis starts


class SharesChart(LineChart):
    """The axis is logarithmic, or all the settling would be squeezed into its first pixels."""

    file_name = "lab"
    right_margin = 12.5  # for the key

    def show_curve(self, experiment: Experiment, curve: Curve) -> None:
        self._names, self._goal = words.names(experiment.entrants), experiment.matches
        self._curve, self._latest = [each for each in curve if each.matches >= _FIRST], curve[-1]
        self.top = 0.6 if max(self._latest.shares) < 0.55 else 1
        #: A chart's title. Its lines run from few matches, on the left, to many.
        title = tr("Share of the wins, as more matches are played")
        in_words = sentences(sentence(title), words.seats_in_words(self._latest, self._names))
        self.show_chart(title, in_words, words.caption(experiment, self._latest))

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        self._paint_axis(painter, plot, size)
        seats = range(len(self._names))
        for seat in seats:
            self._paint_key(painter, plot, size, seat)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # slow, and unseen on a tint
        for seat in seats:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(themes.tint(themes.current().players[seat], 0.18))
            edges = self._line(seat, 1) + self._line(seat, -1)[::-1]
            painter.drawPolygon(QPolygonF(self.points(plot, edges)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for seat in seats:
            paint_line(painter, self.points(plot, self._line(seat, 0)), seat, size / 5)

    def _across(self, matches: int) -> float:
        return math.log(matches / _FIRST, self._goal / _FIRST)

    def _line(self, seat: int, margins: int) -> list[tuple[float, float]]:
        """A share's line, moved up by so many margins. A saved SVG cannot be clipped."""
        line = []
        for each in self._curve:
            value = each.shares[seat] + margins * each.margins[seat]
            line.append((self._across(each.matches), min(max(value, 0), self.top)))
        return line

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
        """The key is in the order of the lines' ends."""
        theme, step = themes.current(), min(size * 5.5, plot.height() / len(self._names))
        line, place = min(size * 1.35, step / 3.4), self._latest.ranking.index(seat)
        top = plot.center().y() + (place - (len(self._names) - 1) / 2) * step - line * 1.5
        left = plot.right() + size
        sample = [QPointF(x, top + line / 2) for x in (left, left + size * 2.2)]
        paint_line(painter, sample, seat, size / 5)
        label = QRectF(left + size * 2.8, top, size * 11, line)
        for text, ink, is_bold in (
            (players.shortened(self._names[seat], label.width(), size * 0.7), theme.text, False),
            (words.share(self._latest, seat), theme.text, True),
            (words.busts(self._latest, seat), theme.muted, False),
        ):
            paint.text(painter, label, text, ink, min(size, line), bold=is_bold, align=paint.LEFT)
            label.translate(0, line)
