"""How often each face came up, against what fair dice would show on average."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegui import rules
from dicegui.ui.charts.chart import Chart
from dicegui.ui.screens.history import words
from dicegui.ui.style import paint, themes
from dicegui.ui.table.die import Die
from dicegui.ui.text.phrases import number, sentence, sentences, translator

tr = translator("history")


class FacesChart(Chart):
    file_name = "dice"

    def __init__(self) -> None:
        super().__init__()
        self.counts: list[int] = []

    def show_counts(self, whose: str, counts: list[int]) -> None:
        """Without `counts`, only the dice are drawn."""
        #: A chart's title. A face is one of the six sides of a die.
        self.counts, title = counts, tr("How often each face came up")
        caption = sentences(sentence(whose), *words.fairness(counts)) if counts else ""
        in_words = sentences(sentence(title), caption, words.faces(counts) if counts else "")
        self.show_chart(title, in_words, caption, has_figures=any(counts))

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        theme, step = themes.current(), area.width() / len(rules.FACES)
        die_size = min(step * 0.5, area.height() * 0.2)
        floor = area.bottom() - die_size * 1.15 - size * 2
        top = area.top() + size * 2.2
        scale = (floor - top) / max([*self.counts, 1])
        for face in rules.FACES:
            x = area.left() + (face - 0.5) * step
            Die(face, QPointF(x, area.bottom() - die_size * 0.6), die_size).paint(painter)
            lane = QRectF(x - step * 0.3, top, step * 0.6, floor - top)
            paint.box(painter, lane, size / 2, themes.tint(theme.text, 0.06))
            if self.counts:
                count = self.counts[face - 1]
                lane.setTop(floor - count * scale)
                paint.box(painter, lane, size / 2, theme.border)
                label = QRectF(x - step / 2, floor, step, size * 2)
                paint.text(
                    painter,
                    label,
                    number(count),
                    theme.text,
                    size * 1.2,
                    bold=True,
                    align=paint.CENTRE,
                )
        if expected := sum(self.counts) / len(rules.FACES):
            y = floor - expected * scale
            painter.setPen(paint.pen(theme.surface, size / 3))  # so that it shows on the bars too
            painter.drawLine(line := QLineF(area.left(), y, area.right(), y))
            painter.setPen(paint.pen(theme.accent, size / 6, is_dashed=True))
            painter.drawLine(line)
            legend = QRectF(area.left(), area.top(), area.width(), size * 1.6)
            paint.text(painter, legend, words.dashed_line(expected), theme.accent, size)
