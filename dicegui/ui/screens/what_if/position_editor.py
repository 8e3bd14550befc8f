"""A row for each seat: whose turn it is, points and total. It offers only what the rules allow."""

from PySide6.QtCore import QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QStyle,
    QWidget,
)

from dicegui import rules
from dicegui.strategy.position import FINAL_TOTALS, OPEN_TOTALS, POINTS, Position
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import number, translator
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.radio_button import RadioButton

tr = translator("what_if")
_SEATS = range(rules.MAX_PLAYERS)
_SIZES = range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1)
_NEW_TOTAL = 7  # the likeliest sum of two dice


class PositionEditor(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        # A box is filled only when it is needed: Orca stops speaking if too many change at once.
        self.players = ValueBox(tr("Number of players"), (), _players, rules.MIN_PLAYERS)
        self.turn = QButtonGroup(self)
        self._turn_buttons = [_TurnButton() for _ in _SEATS]
        self.points = [ValueBox("", (), number, rules.START_POINTS) for _ in _SEATS]
        self.totals = [ValueBox("", (), number, _NEW_TOTAL) for _ in _SEATS]
        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.players, 0, 0)
        grid.setColumnStretch(0, 2)
        #: The headings of two columns: the points in the match, and the total of the dice.
        for place, heading in enumerate([tr("Points"), tr("Total")], start=1):
            grid.addWidget(Label(heading, "note"), 0, place, Qt.AlignmentFlag.AlignBottom)
            grid.setColumnStretch(place, 1)
        for seat, button in enumerate(self._turn_buttons):
            self.turn.addButton(button, seat)
            grid.addWidget(button, seat + 1, 0)
            grid.setRowStretch(seat + 1, 1)
        for seat in _SEATS:  # after the buttons, for the order of Tab
            grid.addWidget(self.points[seat], seat + 1, 1)
            grid.addWidget(self.totals[seat], seat + 1, 2)
        self.turn.idToggled.connect(self._follow_turn)
        for box in self.players, *self.points, *self.totals:
            box.setObjectName("tight")
            box.currentIndexChanged.connect(self._follow_change)

    def position(self) -> Position:
        seats = range(self.players.value())
        return Position(
            [self.points[seat].value() for seat in seats],
            [self.totals[seat].value() for seat in seats],
            self.turn.checkedId(),
        )

    def set_position(self, position: Position) -> None:
        """Set every box, without the `changed` signal."""
        points, totals, turn = position
        self.players.offer(_SIZES, len(totals))
        for seat, total in enumerate(totals):
            self.points[seat].offer(POINTS, points[seat])
            self.totals[seat].offer(FINAL_TOTALS if seat < turn else OPEN_TOTALS, total)
        with QSignalBlocker(self):
            self._turn_buttons[turn].setChecked(True)
            self._follow_change()

    def set_players(self, colours: dict[str, int]) -> None:
        """There is a name for each of the five seats, taken or not."""
        for seat, (name, colour) in enumerate(colours.items()):
            self._turn_buttons[seat].set_player(name, colour)
            #: For a screen reader: the box that sets this player's points in the match.
            _rename(self.points[seat], tr("{name}: points").format(name=name))
            #: For a screen reader: the box that sets the total of this player's dice.
            _rename(self.totals[seat], tr("{name}: total").format(name=name))

    def set_total(self, seat: int, total: int) -> None:
        self.totals[seat].set_value(total)

    def _follow_turn(self, seat: int, is_ticked: bool) -> None:
        if is_ticked:
            self._follow_change()

    def _follow_change(self) -> None:
        count = self.players.value()
        turn = min(self.turn.checkedId(), count - 1)
        self._turn_buttons[turn].setChecked(True)
        for seat, button in enumerate(self._turn_buttons):
            for widget in button, self.points[seat], self.totals[seat]:
                widget.setVisible(seat < count)
            if seat < count:
                self.points[seat].offer(POINTS)
                self.totals[seat].offer(FINAL_TOTALS if seat < turn else OPEN_TOTALS)
        self.changed.emit()


class _TurnButton(RadioButton):
    """Draws its own text: a dot of the player's colour, and the name, shortened if it must be."""

    def __init__(self) -> None:
        super().__init__(" ")
        self._name, self._colour = "", 0
        self.setObjectName("tight")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_player(self, name: str, colour: int) -> None:
        self._name, self._colour = name, colour
        #: For a screen reader: the round button that makes it this player's turn.
        self.setAccessibleName(tr("{name}: must choose").format(name=name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, metrics, whole = themes.current(), self.fontMetrics(), self.rect()
        line = metrics.height()
        dot, name = (
            QRectF(QStyle.visualRect(self.layoutDirection(), whole, place))
            for place in (
                QRect(line * 3 // 2, 0, line, whole.height()),
                whole.adjusted(line * 5 // 2, 0, -4, 0),
            )
        )
        words = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, int(name.width()))
        with paint.painting(self) as painter:
            paint.box(
                painter, paint.square(dot.center(), line * 0.6), line, theme.players[self._colour]
            )
            paint.text(painter, name, words, theme.text, self.fontInfo().pixelSize())


def _rename(box: ValueBox[int], name: str) -> None:
    """A box keeps its name in a hidden label too, which is the one that Orca reads."""
    for widget in box, *box.findChildren(QLabel):
        widget.setAccessibleName(name)


def _players(count: int) -> str:
    return tr("%n player(s)", "", count)
