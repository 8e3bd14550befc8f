"""The table: one lane for each player, in playing order."""

from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui._phrases import TITLE
from dicegui.history._record import Record
from dicegui.ui import _paint, _theme
from dicegui.ui._confetti import Confetti
from dicegui.ui._die import Die
from dicegui.ui._lane import Lane
from dicegui.ui._motion import Motion, between
from dicegui.ui._ruler import Ruler
from dicegui.ui._seats import Seat, seats


class Table(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.beat = 0  # the milliseconds of a tumble, which paces all motion
        self.lanes: dict[str, Lane] = {}
        self.confetti = Confetti(self)
        self._ruler = Ruler(self)
        self._ruler.hide()
        self._is_welcoming = True
        self._earlier_order: list[str] = []
        self._slide = Motion(self, self._lay_out, QEasingCurve.Type.InOutCubic)

    def show_record(self, record: Record) -> None:
        match, seated = record["match"], seats(record)
        to_beat = rules.to_beat(match) if rules.turn(match) else None
        # Before a rematch the lanes stay put, to slide from there into the first order.
        if match["moves"] or self.lanes.keys() != match["players"].keys():
            self._seat(seated)
        for seat in seated:
            self.lanes[seat.name].show_seat(seat, to_beat, self.beat)
        self._ruler.show_game(rules.game_number(match), to_beat)
        self.confetti.fall.play(0)

    def deal(self, order: list[str]) -> None:
        self._ruler.show_game(self._ruler.game + 1, None)
        self._reorder(order, self.beat)
        for lane in self.lanes.values():
            lane.throw_opening(self.beat)

    def roll(self, name: str) -> None:
        self.lanes[name].throw(self.beat)

    def set_welcoming(self, is_welcoming: bool) -> None:
        """Choose whether a table with no players shows the game's title."""
        self._is_welcoming = is_welcoming
        self.update()

    def celebrate(self) -> None:
        self.confetti.raise_()
        self.confetti.fall.play(self.beat * 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with _paint.painting(self) as painter:
            if self._is_welcoming and not self.lanes:
                self._paint_welcome(painter)
            # The focus rests here after every move, which only those who use Tab need to see.
            if self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                _paint.focus_ring(painter, self, 14, inset=2)

    def _seat(self, seated: list[Seat]) -> None:
        order = [seat.name for seat in seated]
        if order == list(self.lanes):
            return
        for name in self.lanes.keys() - order:
            self.lanes[name].hide()
            self.lanes.pop(name).deleteLater()
        for seat in seated:
            if seat.name not in self.lanes:
                self.lanes[seat.name] = Lane(seat, self)
                self.lanes[seat.name].show()
        self._ruler.show()
        self._reorder(order, 0)
        self.update()

    def _reorder(self, order: list[str], milliseconds: int) -> None:
        self._earlier_order = list(self.lanes)
        self.lanes = {name: self.lanes[name] for name in order}
        for above, lane in pairwise([self, *self.lanes.values()]):
            lane.raise_()  # screen readers meet widgets in stacking order
            QWidget.setTabOrder(above, lane)
        self._slide.play(milliseconds)

    def _lay_out(self) -> None:
        margin = 8  # room for the focus ring
        area = self.rect().adjusted(margin, margin, -margin, -margin)
        ruler = round(min(area.height() * 0.11, area.width() * 0.04))
        step = min((area.height() - ruler) / max(len(self.lanes), 1), area.width() * 0.15)
        gap = round(min(step * 0.09, area.width() * 0.008))
        top = area.top() + (area.height() - ruler - step * len(self.lanes)) / 2
        self._ruler.setGeometry(area.left(), round(top), area.width(), ruler)
        for place, (name, lane) in enumerate(self.lanes.items()):
            row = between(self._earlier_order.index(name), place, self._slide.progress)
            y = round(top + ruler + gap + row * step)
            lane.setGeometry(area.left(), y, area.width(), round(step - gap))
        self.confetti.setGeometry(self.rect())

    def _paint_welcome(self, painter: QPainter) -> None:
        middle, size = QRectF(self.rect()).center(), self.height() * 0.24
        for face, x, y, angle in (6, -1.2, -0.4, -14), (3, 0, -0.62, 5), (4, 1.2, -0.4, 17):
            Die(face, middle + QPointF(x, y) * size, size, angle).paint(painter)
        row, ink = QRectF(0, middle.y() + size * 0.5, self.width(), size), _theme.current().text
        _paint.text(painter, row, TITLE, ink, size * 0.6, bold=True, align=_paint.CENTRE)
