"""The standings at the end of a match, with the tally of matches won."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui._record import Record
from dicegui._seats import Seat, standings
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import LEFT, RIGHT
from dicegui.ui.text import players
from dicegui.ui.text.phrases import sentences, tr


class Standings(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rows: list[tuple[int, Seat]] = []

    def show_record(self, record: Record) -> None:
        self._rows = standings(record)
        self.setAccessibleName(
            sentences(tr("Standings."), *(players.placed(*each) for each in self._rows))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = themes.current(), self.width()
        step = self.height() / (len(self._rows) + 0.6)
        size = min(step * 0.72, width / 24)
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), 10, theme.surface, paint.pen(theme.edge, 1))
            for row, (place, seat) in enumerate(self._rows):
                top, has_won = (row + 0.3) * step, seat.has_won_match
                ink = theme.accent if has_won else theme.text
                dot = paint.square(QPointF(width * 0.1, top + step / 2), size * 0.7)
                paint.box(painter, dot, size, theme.players[seat.number])
                for left, right, words, align in (
                    (0.035, 0.09, str(place), LEFT),
                    (0.135, 0.56, seat.name, LEFT),
                    (0.57, 0.78, players.points(seat.points), RIGHT),
                    (0.79, 0.965, players.wins(seat.matches_won), RIGHT),
                ):
                    cell = QRectF(left * width, top, (right - left) * width, step)
                    paint.text(painter, cell, words, ink, size, bold=has_won, align=align, lines=2)
            paint.focus_ring(painter, self, 10)
