"""Every player's chance, move by move."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui import rules
from dicegui.strategy.review import Review
from dicegui.ui.charts.chart import faint_pen
from dicegui.ui.charts.line_chart import paint_line
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import RIGHT
from dicegui.ui.text import game, phrases
from dicegui.ui.text.phrases import percent, sentence, sentences, translator

tr = translator("review")


class ChanceChart(QLabel):
    position_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        name, keys = (
            tr("Chart of the chances"),
            tr("Left and Right step through the moves"),
        )
        self.setAccessibleName(sentences(sentence(name), keys))  # Orca skips a label's description
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._review: Review | None = None
        self._position = 0

    def show_position(self, review: Review, position: int) -> None:
        self._review, self._position = review, position
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        goals: dict[int, int] = {
            Qt.Key.Key_Left: self._position - 1,
            Qt.Key.Key_Right: self._position + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self._last(),
        }
        if event.key() in goals:
            self._choose(goals[event.key()])
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        self._choose(round((event.position().x() - plot.left()) / plot.width() * self._last()))

    mouseMoveEvent = mousePressEvent

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = themes.current()
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
            if self._review:
                self._paint_axes(painter, self._review)
                for number, name in enumerate(self._review.splits):
                    self._paint_player(painter, self._review, number, name)
            paint.focus_ring(painter, self, 10, inset=0)

    def _choose(self, position: int) -> None:
        if (position := max(0, min(position, self._last()))) != self._position:
            self.position_chosen.emit(position)

    def _last(self) -> int:
        return len(self._review.positions) - 1 if self._review else 0

    def _text_size(self) -> float:
        return max(self.fontInfo().pixelSize() * 0.9, self.width() / 56)

    def _plot(self) -> QRectF:
        size = self._text_size()
        return QRectF(self.rect()).adjusted(size * 4, size * 1.4, -size * 12, -size * 2.3)

    def _point(self, position: int, chance: float) -> QPointF:
        plot = self._plot()
        x = plot.left() + plot.width() * position / max(self._last(), 1)
        return QPointF(x, plot.bottom() - plot.height() * chance)

    def _upright(self, position: int) -> QLineF:
        return QLineF(self._point(position, 0), self._point(position, 1))

    def _paint_axes(self, painter: QPainter, review: Review) -> None:
        theme, size = themes.current(), self._text_size()
        faint = faint_pen()
        for chance in 0, 0.5, 1:
            start = self._point(0, chance)
            painter.setPen(faint)
            painter.drawLine(start, self._point(self._last(), chance))
            label = QRectF(0, start.y() - size, start.x() - size / 2, size * 2)
            paint.text(painter, label, percent(chance), theme.muted, size, align=RIGHT)
        free_from = 0.0
        for position, match in enumerate(review.positions[:-1]):
            is_before_deal = review.positions[position + 1]["moves"][-1]["kind"] == "deal"
            if is_before_deal and (foot := self._point(position, 0)).x() >= free_from:
                painter.setPen(faint)
                painter.drawLine(self._upright(position))
                label = QRectF(foot.x(), foot.y(), size * 4.6, size * 1.8)
                paint.text(
                    painter, label, game.title(rules.game_number(match) + 1), theme.muted, size
                )
                free_from = label.right()
        painter.setPen(paint.pen(theme.text, 1.5))
        painter.drawLine(self._upright(self._position))

    def _paint_player(self, painter: QPainter, review: Review, number: int, name: str) -> None:
        theme, size, plot = themes.current(), self._text_size(), self._plot()
        points = [self._point(place, each[name]) for place, each in enumerate(review.chances)]
        step = min(size * 2.6, (self.height() - size) / len(review.splits))
        left = plot.right() + size
        y = self.height() / 2 + (number - (len(review.splits) - 1) / 2) * step
        for line in points, [QPointF(left, y), QPointF(left + size * 1.7, y)]:
            paint_line(painter, line, number, size / 5)
        paint.box(painter, paint.square(points[self._position], 9), 5, theme.players[number])
        label = QRectF(left + size * 2.1, y - step / 2, size * 4.6, step)
        paint.text(painter, label, name, theme.text, size, lines=3)
        label.setRect(label.right(), label.top(), size * 3.6, step)
        chance = phrases.chance(review.chances[self._position][name])
        paint.text(painter, label, chance, theme.text, size, bold=True, align=RIGHT, lines=2)
