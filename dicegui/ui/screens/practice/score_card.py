"""The card that asks, gives the verdict, and has a tick or a cross for each answer so far."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui.strategy.practice import QUESTIONS
from dicegui.ui.screens.practice import words
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import sentence, sentences

_GREEN, _ON_GREEN = "#7fdc8f", "#0b251c"  # for a right answer, in every theme
_TICK = [[(-0.24, 0.02), (-0.07, 0.19), (0.24, -0.17)]]
_CROSS = [[(-0.18, -0.18), (0.18, 0.18)], [(-0.18, 0.18), (0.18, -0.18)]]


class ScoreCard(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.colour = 0  # the person's
        self.headline = self.caption = ""
        self._marks: list[bool] = []
        self._verdict: bool | None = None

    def show_marks(self, marks: list[bool], is_answered: bool) -> None:
        """If the question on the table `is_answered`, the last mark is its own."""
        self._marks, self._verdict = marks, marks[-1] if is_answered else None
        self.headline = words.headline(self._verdict)
        counter = words.counter(len(marks) + (not is_answered))
        is_over = len(marks) == QUESTIONS
        self.caption = words.score(sum(marks)) if is_over else counter
        caption = self.caption if is_over else sentence(counter)
        self.setAccessibleName(sentences(self.headline, caption))
        self.update()

    def place_of(self, question: int) -> QRectF:
        """Return where a question's mark is drawn. The first is 0."""
        row = self._row(0.52, 0.72)
        step = min(row.width() / QUESTIONS, row.height() * 1.2)
        along = (question - (QUESTIONS - 1) / 2) * (-step if self.isRightToLeft() else step)
        return paint.square(row.center() + QPointF(along, 0), step * 0.82)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, headline, caption = themes.current(), self._row(0.06, 0.48), self._row(0.76, 0.96)
        fill, ink = self._colours(self._verdict)
        size = min(headline.height() * 0.66, headline.width() / 9)
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
            paint.box(painter, headline, 7, fill)
            paint.text(painter, headline, self.headline, ink, size, bold=True, align=paint.CENTRE)
            for question in range(QUESTIONS):
                self._paint_mark(painter, question)
            is_over = len(self._marks) == QUESTIONS
            ink, size = theme.accent if is_over else theme.muted, size * (0.62 if is_over else 0.5)
            paint.text(painter, caption, self.caption, ink, size, bold=is_over, align=paint.CENTRE)

    def _paint_mark(self, painter: QPainter, question: int) -> None:
        theme, place = themes.current(), self.place_of(question)
        size = place.width()
        if question < len(self._marks):
            fill, ink = self._colours(self._marks[question])
            paint.box(painter, place, size / 2, fill)
            painter.setPen(paint.pen(ink, size / 8))
            for stroke in _TICK if self._marks[question] else _CROSS:
                painter.drawPolyline([place.center() + QPointF(x, y) * size for x, y in stroke])
        elif question == len(self._marks) and self._verdict is None:
            paint.box(
                painter, place, size / 2, None, paint.pen(theme.players[self.colour], size / 5)
            )
        else:
            paint.box(painter, place, size / 2, None, paint.pen(theme.border, 1))

    def _row(self, top: float, bottom: float) -> QRectF:
        """The edges are shares of the card's height."""
        height, margin = self.height(), self.height() * 0.06
        return QRectF(margin, height * top, self.width() - 2 * margin, height * (bottom - top))

    @staticmethod
    def _colours(is_right: bool | None) -> tuple[str, str]:
        """Return a fill, and the ink for it."""
        theme = themes.current()
        if is_right is None:
            return theme.surface, theme.text
        return (_GREEN, _ON_GREEN) if is_right else (theme.danger, theme.surface)
