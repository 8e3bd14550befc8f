"""The table: one widget for each player, in playing order."""

from itertools import pairwise

from PySide6.QtCore import QEasingCurve, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui.game.record import Record, game_number
from dicegui.game.seats import Seat, highest, seats
from dicegui.strategy.coach import Advice
from dicegui.ui.style import paint
from dicegui.ui.style.motion import Motion, between
from dicegui.ui.table.player_widget import PlayerWidget
from dicegui.ui.table.ruler import Ruler
from dicegui.ui.table.track import Track
from dicegui.ui.text import game
from dicegui.ui.text.phrases import translator

tr = translator("table")
MARGIN = 8  # room for the focus ring


class Table(QWidget):
    total_clicked = Signal(int, int)  # a seat, and a cell of its lane
    menu_wanted = Signal(str, QPoint)  # for this player, at this place on the screen

    def __init__(self) -> None:
        super().__init__()
        #: For screen readers: the gaming table, with a lane for each player.
        self.setAccessibleName(tr("Table"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.beat = 0  # the milliseconds of a tumble, which paces all motion
        self.players: dict[str, PlayerWidget] = {}
        self._game = 0
        self.ruler = Ruler(self)
        self.ruler.hide()
        self._earlier_order: list[str] = []
        self._slide = Motion(self, self._lay_out, QEasingCurve.Type.InOutCubic)

    def show_record(self, record: Record) -> None:
        seated, self._game = seats(record), game_number(record)
        if not self._game and self.players.keys() == record["match"]["players"].keys():
            # Before a rematch the lanes stay put, to slide from there into the first order.
            seated.sort(key=lambda seat: list(self.players).index(seat.name))
        self.show_seats(seated, game.title(max(self._game, 1)))

    def show_seats(self, seated: list[Seat], title: str) -> None:
        self._seat(seated)
        top = highest(seated)
        for seat in seated:
            self.players[seat.name].show_seat(seat, top, self.beat)
        self.ruler.show_game(title, top)

    def show_working(self, advice: Advice, with_chances: bool = True) -> None:
        """Mark where each face would land on the chooser's lane, until the table changes.

        Leave the chances out where a chart beside the table shows them.
        """
        list(self.players.values())[advice.position.turn].show_working(advice, with_chances)
        self.ruler.explain_chances(with_chances)

    def deal(self, order: list[str], rolled: list[str]) -> None:
        self.ruler.show_game(game.title(self._game + 1), None)
        self._reorder(order, self.beat)
        for name, player in self.players.items():
            player.clear()
            if name in rolled:
                player.roll(self.beat, count=2)

    def roll(self, name: str) -> None:
        self.players[name].roll(self.beat)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for seat, lane in enumerate(self.players.values()):
            if total := Track(lane.size()).total_at(lane.mapFromParent(event.position())):
                self.total_clicked.emit(seat, total)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        for name, lane in self.players.items():
            is_on_name = Track(lane.size()).name_area.contains(lane.mapFromParent(event.position()))
            if is_on_name and event.button() == Qt.MouseButton.LeftButton:
                self.menu_wanted.emit(name, event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        for name, lane in self.players.items():
            if lane.geometry().contains(event.pos()):
                self.menu_wanted.emit(name, event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The focus rests here after every move, which only those who use Tab need to see.
        if self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            with paint.painting(self) as painter:
                paint.focus_ring(painter, self, 14, inset=2)

    def _seat(self, seated: list[Seat]) -> None:
        order = [seat.name for seat in seated]
        if order == list(self.players):
            return
        for name in self.players.keys() - order:
            self.players[name].hide()
            self.players.pop(name).deleteLater()
        for seat in seated:
            if seat.name not in self.players:
                self.players[seat.name] = PlayerWidget(seat, self)
                self.players[seat.name].show()
        self.ruler.show()
        self._reorder(order, 0)
        self.update()

    def _reorder(self, order: list[str], milliseconds: int) -> None:
        self._earlier_order = list(self.players)
        self.players = {name: self.players[name] for name in order}
        for above, lane in pairwise([self, *self.players.values()]):
            lane.raise_()  # screen readers meet widgets in stacking order
            QWidget.setTabOrder(above, lane)
        self._slide.play(milliseconds)
        self._lay_out()  # with animations off, nothing else would move the lanes

    def _lay_out(self) -> None:
        area = self.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        ruler = round(min(area.height() * 0.11, area.width() * 0.04))
        step = min((area.height() - ruler) / max(len(self.players), 1), area.width() * 0.15)
        gap = round(min(step * 0.09, area.width() * 0.008))
        top = area.top() + (area.height() - ruler - step * len(self.players)) / 2
        self.ruler.setGeometry(area.left(), round(top), area.width(), ruler)
        for place, (name, lane) in enumerate(self.players.items()):
            row = between(self._earlier_order.index(name), place, self._slide.progress)
            y = round(top + ruler + gap + row * step)
            lane.setGeometry(area.left(), y, area.width(), round(step - gap))
