"""The screen that What If and Practice share: one position, and the coach's answer to it."""

from PySide6.QtWidgets import QWidget

from dicegui._seats import seats_at
from dicegui.strategy.coach import Advice, advise, best_by_total
from dicegui.strategy.position import Position
from dicegui.ui.dialogs.large_dialog import LargeDialog
from dicegui.ui.dialogs.working_chart import WorkingChart
from dicegui.ui.table.strip import Strip
from dicegui.ui.table.table import Table
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row


class PositionDialog(LargeDialog):
    def __init__(self, parent: QWidget, title: str, controls: QWidget) -> None:
        super().__init__(parent, title)
        self.working, self.verdict = WorkingChart(), FittedLabel(0.42)
        self.strip, self.table = Strip(), Table()
        above = row({controls: 40, self.working: 60}, spacing=12)
        self.body.addLayout(column({above: 38, self.verdict: 9, self.strip: 5, self.table: 48}, 2))

    def show_position(self, position: Position, colours: dict[str, int], title: str) -> None:
        """Show it with the answer hidden. `colours` has each player's name, in playing order."""
        self._position = position
        self.table.show_seats(seats_at(position, colours), title)
        self.working.show_working(position, None)
        self.strip.show_runs([])

    def show_answer(self) -> Advice:
        advice = advise(self._position)
        self.table.show_working(advice)
        self.working.show_working(self._position, advice)
        self.strip.show_runs(best_by_total(self._position))
        return advice
