"""A tournament's ranking: a lane for each strategy, with its share of the wins."""

import math

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter

from dicegui.ui.charts.chart import Chart
from dicegui.ui.screens.lab import words
from dicegui.ui.screens.lab.entrants import limits_of
from dicegui.ui.screens.lab.experiment import Curve, Experiment
from dicegui.ui.style import paint, themes
from dicegui.ui.text import players
from dicegui.ui.text.phrases import listed, number, sentences, translator

tr = translator("lab")
_MOST_IN_A_COLUMN = 20
_SMALLEST_NAME = 9  # pixels
_PLACE, _NAME, _LIMITS, _BAR, _SHARE, _RANGE = range(6)  # the cells of a row


class RankingChart(Chart):
    file_name = "tournament"
    _rows = 0  # in one column

    def show_curve(self, experiment: Experiment, curve: Curve) -> None:
        self._entrants, self._latest = experiment.entrants, curve[-1]
        self._names = words.names(self._entrants)
        self._columns = math.ceil(len(self._names) / _MOST_IN_A_COLUMN)
        self._rows = math.ceil(len(self._names) / self._columns)
        self.top = max(0.5, 1.1 * max(self._latest.shares))  # the share that fills a lane
        #: The title of the ranking. The line marks one win in three, as three play each match.
        title = tr("Tournament: share of the wins. The dashed line marks an average result.")
        in_words = sentences(title, words.ranking_in_words(self._latest, self._names))
        caption = sentences(words.caption(experiment, self._latest), words.possible_places())
        self.show_chart(title, in_words, caption)
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        rows = self._rows if self.isVisible() else 0  # or the other tabs would scroll as well
        return QSize(0, round(self.text_size() * (rows * 1.1 + 5)))

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        size, theme = min(size, area.width() / self._columns / 31), themes.current()
        for column in range(self._columns):
            self._draw_headings(painter, self.cells(area, size, column, row=-1), size * 0.9)
        for place, index in enumerate(self._latest.ranking):
            cells = self.cells(area, size, *divmod(place, self._rows))
            self._draw_lane(painter, cells[_BAR], index)
            fitting = min(size, cells[_NAME].height() * 0.8)
            smallest = max(fitting * 0.75, min(fitting, _SMALLEST_NAME))
            name = players.shortened(self._names[index], cells[_NAME].width(), smallest)
            for cell, text, ink in (
                (_PLACE, number(place + 1), theme.muted),
                (_NAME, name, theme.text),
                (_LIMITS, listed(limits_of(self._entrants[index])), theme.muted),
                (_SHARE, words.share(self._latest, index), theme.text),
                (_RANGE, words.places(self._latest, index), theme.text),
            ):
                paint.text(painter, cells[cell], text, ink, fitting, bold=cell == _NAME)

    def cells(self, area: QRectF, size: float, column: int, row: int) -> list[QRectF]:
        """Row -1 holds the headings. The cells mirror in a right-to-left language."""
        step, heading = (area.width() + size) / self._columns, size * 1.4
        height = min((area.height() - heading) / self._rows, size * 3.4)
        spare = step / size - 25  # widths are multiples of the text's size
        widths = 1.8, 6.5 + spare / 5, 3.4, spare * 4 / 5, 7.6, 4.7
        top = area.top() + (heading + row * height if row >= 0 else 0)
        cell = QRectF(area.left() + column * step, top, 0, height if row >= 0 else heading)
        cells = []
        for width in widths:
            cell.setWidth((width - 0.4) * size)
            cells.append(QRectF(cell))
            if self.isRightToLeft():
                cells[-1].moveRight(area.right() - (cell.left() - area.left()))
            cell.translate(width * size, 0)
        return cells

    def _draw_headings(self, painter: QPainter, cells: list[QRectF], size: float) -> None:
        """A long heading reaches over the column beside it, which has none."""
        ink = themes.current().muted
        #: The heading of a narrow column: the usual limit, then the one for when behind.
        paint.text(painter, cells[_LIMITS] | cells[_BAR], tr("Limits"), ink, size)
        #: The heading of a narrow column of places in a ranking, such as 3 to 7. About 14 letters
        #: fit.
        heading = tr("Place range")
        if paint.width_of(heading) * size < cells[_RANGE].width():
            paint.text(painter, cells[_RANGE], heading, ink, size)
        else:
            end = Qt.AlignmentFlag.AlignTrailing
            paint.text(painter, cells[_SHARE] | cells[_RANGE], heading, ink, size, align=end)

    def _draw_lane(self, painter: QPainter, cell: QRectF, index: int) -> None:
        """The bar is the share, and the line across its end is the margin."""
        theme, share = themes.current(), self._latest.shares[index]
        lane = cell.adjusted(0, cell.height() / 5, 0, -cell.height() / 5)
        colour, margin = theme.players[index % len(theme.players)], self._latest.margins[index]

        def bar(value: float) -> QRectF:
            filled = min(max(value / self.top, 0), 1)
            return lane.adjusted(0, 0, -lane.width() * (1 - filled), 0)

        paint.box(painter, lane, 3, themes.tint(theme.text, 0.08))
        paint.box(painter, bar(share), 3, colour)
        painter.setPen(paint.pen(theme.text, 1, is_dashed=True))
        painter.drawLine(QLineF(x := bar(1 / 3).right(), cell.top(), x, cell.bottom()))
        low, high, y = bar(share - margin).right(), bar(share + margin).right(), lane.center().y()
        for ink, width in (theme.surface, 4), (theme.text, 2):  # seen on the bar, and beside it
            painter.setPen(paint.pen(ink, width))
            painter.drawLine(QLineF(low, y, high, y))
