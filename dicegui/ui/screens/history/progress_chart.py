"""How much chance one player has given up per choice, over time."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegui.stats.players import Career, Stretch
from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.screens.history import words
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import day, translator

tr = translator("history")
_STEP = 0.02  # the scale ends on a multiple of this, so that its middle is a whole percentage


class ProgressChart(LineChart):
    def __init__(self) -> None:
        super().__init__()
        self._stretches: list[Stretch] = []

    def show_career(self, career: Career) -> None:
        self._stretches = career.progress
        if not career.progress:
            self.show_placeholder(tr("No risky choices yet."))
            return
        highest = max(each.given_up_per_choice for each in career.progress)
        self.top = _STEP * (math.floor(highest / _STEP) + 1)
        self.show_chart(words.progress_title(), words.progress_chart(career))

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        theme, stretches = themes.current(), self._stretches
        places = [
            ((number + 0.5) / len(stretches), each.given_up_per_choice)
            for number, each in enumerate(stretches)
        ]
        points = self.points(plot, places)
        paint_line(painter, points, 0, size / 5)
        for point in points:
            paint.box(painter, paint.square(point, size * 0.6), size * 0.3, theme.players[0])
        foot = QRectF(plot.left(), plot.bottom(), plot.width(), size * 2)
        first, last = day(stretches[0].first_day), day(stretches[-1].last_day)
        paint.text(painter, foot, first, theme.muted, size)
        paint.text(painter, foot, last, theme.muted, size, align=paint.RIGHT)
