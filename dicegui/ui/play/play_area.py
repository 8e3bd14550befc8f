"""What fills the main window: the title screen, or the table above the log and the controls."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dicegui._record import Record
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.play.banner import Banner
from dicegui.ui.play.button import Button
from dicegui.ui.play.controls import Controls
from dicegui.ui.play.log import Log
from dicegui.ui.play.title_screen import TitleScreen
from dicegui.ui.table.table import Table


class PlayArea(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.warning, self.notice = Banner(can_be_dismissed=False), Banner(can_be_dismissed=True)
        self.title = TitleScreen(actions.new_match)
        self.table, self.log, self.controls = Table(), Log(), Controls(actions)
        self._game = QWidget(visible=False)
        self._rows = QVBoxLayout(self._game)
        self._lay_out()
        for button in self.controls.findChildren(Button):
            button.clicked.connect(self.table.setFocus)

    def show_record(self, record: Record) -> None:
        if self._game.isHidden():
            self._game.show()
            self.table.setFocus()
            self.title.hide()
        self.table.show_record(record)
        self.log.show_match(record["match"])
        self.controls.show_record(record)

    def show_deal(self, order: list[str]) -> None:
        self.table.deal(order)
        self.controls.show_deal()

    def show_advice(self, advice: Advice) -> None:
        self.table.players[advice.player].show_landing_places()
        self.controls.show_advice(advice)

    def release_buttons(self) -> None:
        """Move the focus to the table, where Space and Enter do nothing.

        Qt would pass a disabled button's focus to the next button, and with it the next Space.
        """
        if self.controls.isAncestorOf(self.focusWidget()):
            self.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max(self.width() // 70, 11)
        self._rows.setContentsMargins(margin - 8, 0, margin - 8, margin)
        self._rows.setSpacing(margin - 10)

    def _lay_out(self) -> None:
        below = QHBoxLayout()
        below.setContentsMargins(8, 0, 8, 0)  # as the table has, for its focus ring
        below.setSpacing(16)
        below.addWidget(self.log, 34)
        below.addWidget(self.controls, 66)
        self._rows.addWidget(self.table, 70)
        self._rows.addLayout(below, 30)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.warning)
        column.addWidget(self.notice)
        column.addWidget(self.title, 1)
        column.addWidget(self._game, 1)
        for first, second in pairwise([self.table, self.log, *self.controls.tab_order]):
            QWidget.setTabOrder(first, second)
        self.title.new_match.setFocus()
