"""How often one player made the best choice, from their first matches to their latest."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegui.history.players import Player
from dicegui.stats.careers import MatchChoices
from dicegui.stats.progress import Period, periods
from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.screens.history import words
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import day, sentence, sentences, translator

tr = translator("history")


class ProgressChart(LineChart):
    file_name = "progress"

    def __init__(self) -> None:
        super().__init__()
        self._periods: list[Period] = []
        self._colour = 0

    def show_progress(self, player: Player, series: list[MatchChoices]) -> None:
        self._periods, self._colour = periods(series), player.colour
        if not series:
            self.show_placeholder(tr("There are no choices to show yet."))
            return
        #: A chart's title: how often this player made the best choice.
        title = tr("Best choices over time")
        in_words = sentences(sentence(title), words.progress_in_words(self._periods))
        self.show_chart(title, in_words, words.progress_caption(player.name, len(series)))

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        theme, count = themes.current(), len(self._periods)
        places = [((n + 0.5) / count, each.best_share) for n, each in enumerate(self._periods)]
        points = self.points(plot, places)
        paint_line(painter, points, self._colour, size / 5)
        for point in points:
            paint.box(painter, paint.square(point, size * 0.8), size, theme.players[self._colour])
        foot = QRectF(plot.left(), plot.bottom(), plot.width(), size * 2)
        first, last = day(self._periods[0].days[0]), day(self._periods[-1].days[1])
        if first == last:
            paint.text(painter, foot, first, theme.muted, size, align=paint.CENTRE)
        else:
            room = foot.width() * 0.52  # for the other date, so that the two never touch
            left, right = foot.adjusted(0, 0, -room, 0), foot.adjusted(room, 0, 0, 0)
            paint.text(painter, left, first, theme.muted, size, align=paint.LEFT)
            paint.text(painter, right, last, theme.muted, size, align=paint.RIGHT)
