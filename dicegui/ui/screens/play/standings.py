"""The players in order of points, each on a lane with a coin for every point."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from dicegui import rules
from dicegui.game.record import Record
from dicegui.game.seats import Seat, seats
from dicegui.rules import WINNING_POINTS
from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion
from dicegui.ui.style.paint import CENTRE, LEFT
from dicegui.ui.text import players
from dicegui.ui.text.phrases import isolated, listed, number, translator
from dicegui.ui.widgets.layouts import column

tr = translator("play")
_COINS, _FIGURE = 0.36, 0.81  # where they start, as shares of the width. The name comes first.


class Standings(QWidget):
    menu_wanted = Signal(str, QPoint)  # for this player, at this place on the screen

    def __init__(self) -> None:
        super().__init__()
        self.counting = Motion(self, self._count)
        self.lanes = [Standing() for _ in range(rules.MAX_PLAYERS)]
        self._lanes = column(dict.fromkeys(self.lanes, 1))
        self.setLayout(self._lanes)
        for lane in self.lanes:
            lane.menu_wanted.connect(self.menu_wanted)

    def show_record(self, record: Record) -> None:
        names, winners = record["match"]["names"], rules.match_winners(record["match"])
        ranked = sorted(seats(record), key=lambda seat: (-seat.points, names.index(seat.name)))
        for lane, seat in zip(self.lanes, ranked, strict=False):
            lane.show_seat(seat, seat.name in winners)
        for place, lane in enumerate(self.lanes):
            lane.setVisible(place < len(ranked))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lanes.setSpacing(self.height() // 50)

    def _count(self) -> None:
        for lane in self.lanes:
            lane.count_to(self.counting.progress * WINNING_POINTS)


class Standing(QLabel):
    """One player's lane. It runs from left to right in every language, as on the table."""

    menu_wanted = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.seat: Seat | None = None
        self._has_won, self._counted = False, float(WINNING_POINTS)

    def show_seat(self, seat: Seat, has_won: bool) -> None:
        self.seat, self._has_won = seat, has_won
        #: Spoken, in a list of facts about a player. Use no form that depends on gender.
        won = tr("Match won") if has_won else ""
        facts = seat.name, players.who_plays(seat), players.points(seat.points), won
        self.setAccessibleName(listed(filter(None, facts)))
        self.update()

    def count_to(self, points: float) -> None:
        """Show no more coins than this."""
        if self.seat and min(points, self._counted) < self.seat.points:
            self.update(self._part(_COINS, _FIGURE).toAlignedRect())
        self._counted = points

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_on_name = self._part(0, _COINS).contains(event.position())
        if self.seat and is_on_name and event.button() == Qt.MouseButton.LeftButton:
            self.menu_wanted.emit(self.seat.name, event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.seat:
            self.menu_wanted.emit(self.seat.name, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (seat := self.seat):
            return
        theme, unit = themes.current(), min(self.height() * 0.95, self.width() / 6.5)
        fill, outline = theme.surface, paint.pen(theme.edge, 1)
        if self._has_won:
            fill, outline = theme.active, paint.pen(theme.players[seat.colour], unit * 0.045)
        with paint.painting(self) as painter:
            paint.box(painter, QRectF(self.rect()), unit * 0.18, fill, outline)
            self._paint_name(painter, seat, unit)
            self._paint_coins(painter, seat)
            self._paint_figure(painter, seat, unit)
            paint.focus_ring(painter, self, unit * 0.18, inset=unit * 0.05)

    def _paint_name(self, painter: QPainter, seat: Seat, unit: float) -> None:
        theme, role = themes.current(), players.who_plays(seat)
        area = self._part(0.025, _COINS - 0.01)
        if self._has_won:
            left = QPointF(area.left(), area.center().y())
            crown = paint.emblem(painter, paint.CROWN, left, unit * 0.42, theme.accent)
            area.setLeft(crown + unit * 0.12)
        row = QRectF(area.left(), area.center().y() - unit * 0.4, area.width(), unit * 0.8)
        if role:
            row.setHeight(unit * 0.52)
            below = QRectF(row.left(), row.bottom(), row.width(), unit * 0.3)
            paint.text(painter, below, role, theme.muted, unit * 0.19, align=LEFT)
        name = str(isolated(seat.name))
        paint.text(painter, row, name, theme.text, unit * 0.4, bold=True, align=LEFT, lines=2)

    def _paint_coins(self, painter: QPainter, seat: Seat) -> None:
        theme, area = themes.current(), self._part(_COINS, _FIGURE)
        step, empty = area.width() / WINNING_POINTS, themes.tint(theme.border, 0.2)
        for coin in range(WINNING_POINTS):
            centre = QPointF(area.left() + (coin + 0.5) * step, area.center().y())
            paint.box(painter, paint.square(centre, step * 0.84), step, empty)
            if (grown := min(seat.points - coin, self._counted - coin, 1)) > 0:
                disc = paint.square(centre, step * 0.84 * grown)
                paint.box(painter, disc, step, theme.players[seat.colour])

    def _paint_figure(self, painter: QPainter, seat: Seat, unit: float) -> None:
        theme, area = themes.current(), self._part(_FIGURE, 0.99)
        figure = QRectF(area.left(), area.center().y() - unit * 0.46, area.width(), unit * 0.68)
        ink = theme.accent if self._has_won else theme.text
        paint.text(painter, figure, number(seat.points), ink, unit * 0.66, bold=True, align=CENTRE)
        below = QRectF(area.left(), figure.bottom() - unit * 0.03, area.width(), unit * 0.24)
        #: Small print under a large figure, which is the count: a player's score in the match.
        word = tr("points", "under their number", seat.points)
        paint.text(painter, below, word, theme.muted, unit * 0.19, align=CENTRE)

    def _part(self, start: float, end: float) -> QRectF:
        return QRectF(start * self.width(), 0, (end - start) * self.width(), self.height())
