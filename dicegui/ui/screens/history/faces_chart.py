"""How often each face was thrown, against how often it was expected."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui import rules
from dicegui.stats.players import Thrower
from dicegui.ui.screens.history import words
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.table.die import Die
from dicegui.ui.text.phrases import number, translator

tr = translator("history")


class FacesChart(QLabel):
    def __init__(self, thrower: Thrower, colour: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._thrower, self._colour = thrower, colour
        self.show_counts([0] * 6)

    def show_counts(self, counts: list[int]) -> None:
        self._counts, self._expected = counts, sum(counts) / 6
        self.setAccessibleName(words.faces_chart(self._thrower, counts))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = themes.current(), self.fontInfo().pixelSize()
        area = QRectF(self.rect()).adjusted(size * 1.3, size, -size * 1.3, -size / 2)
        title = QRectF(area.left(), area.top(), area.width(), size * 1.6)
        finding = QRectF(area.left(), area.bottom() - size * 5, area.width(), size * 5)
        step = area.width() / 6
        die_size = min(step * 0.62, size * 3.2)
        floor = finding.top() - die_size * 1.2 - size * 1.7
        scale = (floor - title.bottom() - size * 2.2) / max(*self._counts, 1)
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
            paint.text(
                painter,
                title,
                words.thrower(self._thrower),
                theme.text,
                size * 1.25,
                bold=True,
            )
            paint.text(painter, finding, words.fairness(self._counts), theme.text, size, lines=5)
            for face, count in zip(rules.FACES, self._counts, strict=True):
                x = area.left() + (face - 0.5) * step
                Die(face, QPointF(x, floor + size * 1.7 + die_size * 0.55), die_size).paint(painter)
                bar = QRectF(x - step * 0.33, floor - count * scale, step * 0.66, count * scale)
                paint.box(painter, bar, 4, theme.players[self._colour])
                label = QRectF(x - step / 2, floor, step, size * 1.7)
                paint.text(painter, label, number(count), theme.text, size, align=CENTRE)
            if self._expected:
                y = floor - self._expected * scale
                painter.setPen(paint.pen(theme.text, 2, is_dashed=True))
                painter.drawLine(QLineF(area.left(), y, area.right(), y))
                key = "- - -  " + tr("expected: {count} each").format(
                    count=number(self._expected, 1)
                )
                paint.text(painter, title.translated(0, size * 1.5), key, theme.muted, size * 0.95)
            else:
                empty = tr("A bar for each face will appear here.")
                paint.text(painter, area, empty, theme.muted, size, align=CENTRE, lines=2)
            paint.focus_ring(painter, self, 10)
