"""The standings at the end of a match, with the tally of matches won."""

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from dicegui.game.record import Record
from dicegui.game.seats import Seat, standings
from dicegui.rules import WINNING_POINTS
from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion
from dicegui.ui.style.paint import LEFT, RIGHT
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.text import players
from dicegui.ui.text.phrases import sentences, translator

tr = translator("play")


class Standings(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.growth = Motion(self, self.update, QEasingCurve.Type.OutCubic)  # of the bars
        self._rows: list[tuple[int, Seat]] = []
        self._cards = PictureCache(self, self._paint_cards)

    def show_record(self, record: Record) -> None:
        self._rows = standings(record)
        self.setAccessibleName(
            sentences(tr("Standings."), *(players.placed(*each) for each in self._rows))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            self._cards.paint(painter, self._rows)
            for row, (_, seat) in enumerate(self._rows):
                rect, share = self._card(row), seat.points / WINNING_POINTS * self.growth.progress
                length, thickness = (rect.width() - 10) * share, rect.height() * 0.1
                bar = QRectF(rect.left() + 5, rect.bottom() - 3 - thickness, length, thickness)
                paint.box(painter, bar, 3, themes.current().players[seat.colour])
            paint.focus_ring(painter, self, 8, inset=0)

    def _card(self, row: int) -> QRectF:
        step = self.height() / len(self._rows)
        return QRectF(0, (row + 0.05) * step, self.width(), step * 0.9)

    def _paint_cards(self, painter: QPainter) -> None:
        for row, (place, seat) in enumerate(self._rows):
            self._paint_card(painter, self._card(row), place, seat)

    def _paint_card(self, painter: QPainter, rect: QRectF, place: int, seat: Seat) -> None:
        theme, width, has_won = themes.current(), rect.width(), place == 1
        paint.box(painter, rect, 8, theme.surface, paint.pen(theme.edge, 1))
        ink, size = theme.accent if has_won else theme.text, min(rect.height() * 0.62, width / 15)
        for left, right, words, scale, align, lines in (
            (0.025, 0.09, str(place), 1, LEFT, 1),
            (0.09, 0.53, seat.name, 1, LEFT, 2),
            (0.54, 0.75, players.points(seat.points), 0.75, RIGHT, 1),
            (0.78, 0.975, players.wins(seat.matches_won), 0.65, RIGHT, 1),
        ):
            cell = QRectF(left * width, rect.top(), (right - left) * width, rect.height() * 0.84)
            paint.text(
                painter, cell, words, ink, size * scale, bold=scale == 1, align=align, lines=lines
            )
