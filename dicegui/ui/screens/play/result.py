"""What takes the table's place when a match is over: the standings, beside the score sheet."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui.game.record import Record
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.standings import Standings
from dicegui.ui.style import paint
from dicegui.ui.table.score_sheet import SheetAndLog
from dicegui.ui.table.table import MARGIN
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.layouts import row

tr = translator("play")


class Result(QWidget):
    """It lies over the table, and is empty for as long as the last dice are on show.

    So it can take the focus at once. Moving the focus later would cut a screen reader short.
    """

    def __init__(self) -> None:
        super().__init__()
        #: For screen readers: the players in order of points, and the score sheet.
        self.setAccessibleName(tr("Result"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.standings, self.account = Standings(), SheetAndLog(words.game_log())
        self.tab_order: list[QWidget] = [self, *self.standings.lanes, *self.account.tab_order]
        self._row = row({self.standings: 59, self.account: 41})
        self.setLayout(self._row)

    def show_record(self, record: Record) -> None:
        self.standings.show_record(record)
        self.account.show_record(record)

    def reveal(self, is_revealed: bool) -> None:
        self.standings.setVisible(is_revealed)
        self.account.setVisible(is_revealed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = max(self.width() // 90, MARGIN)
        self._row.setSpacing(gap)
        self._row.setContentsMargins(MARGIN, gap, MARGIN, MARGIN)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            with paint.painting(self) as painter:
                paint.focus_ring(painter, self, 14, inset=2)
