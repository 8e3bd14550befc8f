"""The view that What If and Practice share: one position, and the coach's answer to it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from dicegui.game.seats import Seat, seats_at
from dicegui.strategy.coach import Advice, advise, best_by_total
from dicegui.strategy.position import Position
from dicegui.ui.table.best_choices import BestChoices
from dicegui.ui.table.table import Table
from dicegui.ui.table.working_chart import WorkingChart
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row

_LINES_FOR_THE_CHART = 23


class PositionView(QWidget):
    """Its owner writes the `verdict`, and may show a bold `heading` before it."""

    def __init__(self, controls: QWidget) -> None:
        super().__init__()
        self.heading, self.verdict = FittedLabel(0.6, is_bold=True), FittedLabel(0.36)
        self.working, self.best_choices, self.table = WorkingChart(), BestChoices(), Table()
        self._seats: list[Seat] = []
        self._has_chart = True
        answer = row({self.heading: 40, self.verdict: 60}, spacing=12)
        above = row({controls: 40, self.working: 60}, spacing=12)
        below = column({self.best_choices: 5, self.table: 48}, spacing=2)
        self._halves = column({above: 38, below: 53}, spacing=10)
        self._whole = column({answer: 9, self._halves: 91}, spacing=6)
        self.setLayout(self._whole)
        self.heading.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the table takes the chart's place, and a lane shows the chances."""
        self._has_chart = self.height() >= self.fontMetrics().height() * _LINES_FOR_THE_CHART
        way = QBoxLayout.Direction
        self.working.setVisible(self._has_chart)
        self._halves.setDirection(way.TopToBottom if self._has_chart else way.LeftToRight)
        self._halves.setStretch(0, 38 if self._has_chart else 23)
        self._whole.setStretch(0, 9 if self._has_chart else 14)
        self._mark_lane()

    def show_position(self, position: Position, colours: dict[str, int], title: str) -> None:
        """Show it with the answer hidden. `colours` has each player's name, in playing order."""
        self._position, self._seats = position, seats_at(*position, colours)
        self.table.show_seats(self._seats, title)
        self.working.show_working(self._seats, position.turn, None)
        self.best_choices.show_runs([])

    def show_answer(self) -> Advice:
        advice = advise(self._position)
        self.working.show_working(self._seats, self._position.turn, advice)
        self.best_choices.show_runs(best_by_total(self._position))
        self._mark_lane()
        return advice

    def _mark_lane(self) -> None:
        if advice := self.working.advice:
            self.table.show_working(advice, with_chances=not self._has_chart)
