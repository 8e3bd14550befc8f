"""The view that What If and Practice share: one position, and the coach's answer to it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from dicegui.game.seats import seats_at
from dicegui.strategy.coach import Advice, advise, best_by_total
from dicegui.strategy.position import Position
from dicegui.ui.table.best_choices import BestChoices
from dicegui.ui.table.table import Table
from dicegui.ui.table.working_chart import WorkingChart
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row

_LINES_FOR_THE_CHART = 23


class PositionView(QWidget):
    def __init__(self, controls: QWidget) -> None:
        super().__init__()
        self.working, self.verdict = WorkingChart(), FittedLabel(0.42)
        self.strip, self.table = BestChoices(), Table()
        above = row({controls: 40, self.working: 60}, spacing=12)
        below = column({self.verdict: 9, self.strip: 5, self.table: 48}, spacing=2)
        self._halves = column({above: 38, below: 62}, spacing=6)
        self.setLayout(self._halves)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a low screen the table takes the chart's place. A lane shows the working too."""
        super().resizeEvent(event)
        is_tall = self.height() >= self.fontMetrics().height() * _LINES_FOR_THE_CHART
        way = QBoxLayout.Direction
        self.working.setVisible(is_tall)
        self._halves.setDirection(way.TopToBottom if is_tall else way.LeftToRight)
        self._halves.setStretch(0, 38 if is_tall else 27)

    def show_position(self, position: Position, colours: dict[str, int], title: str) -> None:
        """Show it with the answer hidden. `colours` has each player's name, in playing order."""
        self._position = position
        self.table.show_seats(seats_at(*position, colours), title)
        self.working.show_working(position, None)
        self.strip.show_runs([])

    def show_answer(self) -> Advice:
        advice = advise(self._position)
        self.table.show_working(advice)
        self.working.show_working(self._position, advice)
        self.strip.show_runs(best_by_total(self._position))
        return advice
