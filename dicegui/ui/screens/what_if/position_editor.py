"""A row for each seat: whose turn it is, points and total. It offers only what the rules allow."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QSizePolicy, QWidget

from dicegui import rules
from dicegui.strategy.position import FINAL_TOTALS, OPEN_TOTALS, POINTS, Position
from dicegui.ui.text.phrases import number, translator
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.labels import Label

tr = translator("what_if")
_NEW_TOTAL = 7  # the likeliest sum of two dice


class PositionEditor(QWidget):
    changed = Signal()

    def __init__(self, position: Position, names: list[str]) -> None:
        """There is a name for each of the five seats, taken or not."""
        super().__init__()
        sizes = range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1)
        self.players = ValueBox(tr("Players"), sizes, _players, len(position.totals))
        self.turn = QButtonGroup(self)
        self.points: list[ValueBox[int]] = []
        self.totals: list[ValueBox[int]] = []
        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, stretch in enumerate([2, 1, 1]):
            grid.setColumnStretch(place, stretch)
        grid.addWidget(self.players, 0, 0)
        for place, heading in enumerate([tr("Points"), tr("Total", "of the dice")], start=1):
            grid.addWidget(Label(heading, "note"), 0, place, Qt.AlignmentFlag.AlignBottom)
        for seat, name in enumerate(names):
            self.turn.addButton(_TurnButton(name), seat)
            grid.addWidget(self.turn.button(seat), seat + 1, 0)
            grid.setRowStretch(seat + 1, 1)
        for seat, name in enumerate(names):
            is_taken = seat < len(position.totals)
            points = position.points[seat] if is_taken else rules.START_POINTS
            total = position.totals[seat] if is_taken else _NEW_TOTAL
            for_name = (
                tr("{name}: points").format(name=name),
                tr("{name}: total").format(name=name),
            )
            self.points.append(ValueBox(for_name[0], POINTS, number, points))
            self.totals.append(ValueBox(for_name[1], _totals(seat, position.turn), number, total))
            grid.addWidget(self.points[seat], seat + 1, 1)
            grid.addWidget(self.totals[seat], seat + 1, 2)
        self.turn.button(position.turn).setChecked(True)
        self._keep_possible()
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

    def set_total(self, seat: int, total: int) -> None:
        self.totals[seat].set_value(total)

    def _follow_turn(self, seat: int, is_ticked: bool) -> None:
        if is_ticked:
            self._follow_change()

    def _follow_change(self) -> None:
        self._keep_possible()
        self.changed.emit()

    def _keep_possible(self) -> None:
        count = self.players.value()
        turn = min(self.turn.checkedId(), count - 1)
        self.turn.button(turn).setChecked(True)
        for seat, total in enumerate(self.totals):
            for widget in self.turn.button(seat), self.points[seat], total:
                widget.setVisible(seat < count)
            # Tab should stop on the ticked seat. Qt arranges that only once one has had the focus.
            policy = Qt.FocusPolicy.StrongFocus if seat == turn else Qt.FocusPolicy.ClickFocus
            self.turn.button(seat).setFocusPolicy(policy)
            total.offer(_totals(seat, turn))


class _TurnButton(QRadioButton):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.setObjectName("tight")
        self.setAccessibleName(tr("{name} is to play").format(name=name))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A long name is shortened here. Its lane has it whole."""
        metrics = self.fontMetrics()
        room = self.width() - 2 * metrics.height()
        shortened = metrics.elidedText(self._name, Qt.TextElideMode.ElideRight, room)
        self.setText(shortened.replace("&", "&&"))


def _totals(seat: int, turn: int) -> range:
    return FINAL_TOTALS if seat < turn else OPEN_TOTALS


def _players(count: int) -> str:
    return tr("%n player(s)", "", count)
