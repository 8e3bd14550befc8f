"""The coach's working, large: a bar for each face, their average, and Miss beside it."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui.rules import FACES, TARGET
from dicegui.strategy.coach import Advice
from dicegui.strategy.position import Choice, Position
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.table.die import Die
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import chance, translator

tr = translator("table")
# The columns' left edges, in widths of a face's column. Roll and Miss are wider.
_ROLL, _MISS, _END = 6.3, 8.0, 9.7
_LOWEST_TOP = 0.1  # or a chance of 1% could fill the chart


class WorkingChart(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._total = 0
        self.advice: Advice | None = None
        self._card = PictureCache(self, self._paint_card)

    def show_working(self, position: Position, advice: Advice | None) -> None:
        """Without `advice`, show only where each face lands."""
        self._total, self.advice = position.total, advice
        self.setAccessibleName(coach.working(advice) if advice else coach.hidden())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            self._card.paint(painter, shown=None)
            if self._total:
                self._paint_faces(painter)
                self._paint_choices(painter)
            paint.focus_ring(painter, self, 10, inset=0)

    def _paint_card(self, painter: QPainter) -> None:
        theme, size = themes.current(), self._text_size()
        paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
        title = QRectF(size, size / 3, self.width() - 2 * size, size * 1.6)
        words = tr("Chance to win the match after each face")
        paint.text(painter, title, words, theme.text, size, bold=True)
        for face in FACES:
            foot = self._foot(self._column(face - 1, face), 0)
            Die(face, foot.center(), size * 1.6).paint(painter)

    def _paint_faces(self, painter: QPainter) -> None:
        theme, size = themes.current(), self._text_size()
        for face in FACES:
            column, total = self._column(face - 1, face), self._total + face
            ink = theme.danger if total > TARGET else theme.text
            lands = tr("Bust") if total > TARGET else f"→ {total}"
            paint.text(painter, self._foot(column, 1), lands, ink, size, align=CENTRE)
            share = self.advice.landings[face - 1].chance if self.advice else 0
            self._paint_bar(painter, column, share, chance(share), theme.border)
        if self.advice:  # the average, from the first face across to Roll's bar
            span = self._column(0, _ROLL + 0.3)
            y = self._level(self.advice.chances["roll"])
            painter.setPen(paint.pen(theme.accent, size / 8, is_dashed=True))
            painter.drawLine(QLineF(span.left(), y, span.right(), y))

    def _paint_choices(self, painter: QPainter) -> None:
        theme, size, advice = themes.current(), self._text_size(), self.advice
        choices: dict[Choice, tuple[QRectF, str, str]] = {
            "roll": (
                self._column(_ROLL, _MISS),
                theme.primary,
                tr("average", "of the six faces"),
            ),
            "miss": (self._column(_MISS, _END), theme.secondary, f"= {self._total}"),
        }
        for choice, (column, colour, note) in choices.items():
            head, name = self._foot(column, 0), coach.name_of(choice)
            paint.text(painter, head, name, theme.text, size * 1.15, bold=True, align=CENTRE)
            paint.text(painter, self._foot(column, 1), note, theme.text, size, align=CENTRE)
            share = advice.chances[choice] if advice else 0
            figure = coach.chances(advice)[choice] if advice else ""
            self._paint_bar(painter, column, share, figure, colour)

    def _paint_bar(
        self, painter: QPainter, column: QRectF, share: float, figure: str, colour: str
    ) -> None:
        theme, size = themes.current(), self._text_size()
        bar = column.adjusted(column.width() * 0.16, 0, -column.width() * 0.16, 2)
        bar.setTop(self._level(share))
        paint.box(painter, bar, 3, colour, paint.pen(theme.border, 1))
        above = QRectF(column.left(), column.top() - size * 1.9, column.width(), size * 1.9)
        figure = figure if self.advice else "?"
        paint.text(painter, above, figure, theme.text, size, bold=True, align=CENTRE, lines=2)

    def _text_size(self) -> float:
        return min(self.height() / 12, self.width() / 30)

    def _column(self, left: float, right: float) -> QRectF:
        """The room for a bar. Its figure goes above it, and two rows of labels below."""
        size = self._text_size()
        plot = QRectF(self.rect()).adjusted(size / 2, size * 3.8, -size / 2, -size * 3.9)
        unit = plot.width() / _END
        return QRectF(plot.left() + left * unit, plot.top(), (right - left) * unit, plot.height())

    def _foot(self, column: QRectF, row: int) -> QRectF:
        size = self._text_size()
        top = column.bottom() + size * (0.4 + 1.6 * row)
        return QRectF(column.left() + 2, top, column.width() - 4, size * 1.7)

    def _level(self, share: float) -> float:
        """The highest bar fills its column."""
        top, column = _LOWEST_TOP, self._column(0, _END)
        if advice := self.advice:
            top = max(top, advice.chances["miss"], *(each.chance for each in advice.landings))
        return column.bottom() - column.height() * share / top
