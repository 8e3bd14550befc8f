"""The standings at the end of a match, with the tally of matches won."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui._phrases import counted
from dicegui.history._record import Record
from dicegui.ui import _paint, _theme, _words
from dicegui.ui._paint import LEFT, RIGHT
from dicegui.ui._seats import Seat, standings


class Standings(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rows: list[tuple[int, Seat]] = []

    def show_record(self, record: Record) -> None:
        self._rows = standings(record)
        self.setAccessibleName(f"Standings. {_words.ranking(record)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, width = _theme.current(), self.width()
        step = self.height() / (len(self._rows) + 0.6)
        size = min(step * 0.72, width / 24)
        with _paint.painting(self) as painter:
            _paint.box(painter, QRectF(self.rect()), 10, theme.surface, _paint.pen(theme.edge, 1))
            for row, (place, seat) in enumerate(self._rows):
                top, has_won = (row + 0.3) * step, seat.has_won_match
                ink = theme.accent if has_won else theme.text
                dot = _paint.square(QPointF(width * 0.1, top + step / 2), size * 0.7)
                _paint.box(painter, dot, size, theme.players[seat.number])
                for left, right, words, align in (
                    (0.035, 0.09, str(place), LEFT),
                    (0.135, 0.56, seat.name, LEFT),
                    (0.57, 0.78, counted(seat.points, "point"), RIGHT),
                    (0.79, 0.965, counted(seat.matches_won, "win"), RIGHT),
                ):
                    cell = QRectF(left * width, top, (right - left) * width, step)
                    _paint.text(painter, cell, words, ink, size, bold=has_won, align=align, lines=2)
            _paint.focus_ring(painter, self, 10)
