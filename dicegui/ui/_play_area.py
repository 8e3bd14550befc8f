"""What fills the main window: the controller's signals, as a picture."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dicegui import rules
from dicegui.controller import Command, Controller
from dicegui.history._record import Record
from dicegui.rules import Match
from dicegui.ui._announcer import Announcer
from dicegui.ui._banner import Banner
from dicegui.ui._button import Button
from dicegui.ui._log import Log
from dicegui.ui._menus import Menus
from dicegui.ui._panel import Panel
from dicegui.ui._table import Table

if TYPE_CHECKING:
    from dicegui.strategy._coach import Advice


class PlayArea(QWidget):
    def __init__(self, controller: Controller, menus: Menus, announcer: Announcer) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._menus = menus
        self.warning = Banner(announcer, can_be_dismissed=False)
        self.notice = Banner(announcer, can_be_dismissed=True)
        self.table, self.log, self.panel = Table(), Log(), Panel(menus)
        self._column = QVBoxLayout(self)
        self._lay_out()

        for button in self.findChildren(Button):
            button.clicked.connect(self.rest_focus)
        controller.dealing.connect(self.table.deal)
        controller.dealing.connect(self.panel.show_deal)
        controller.rolling.connect(self.table.roll)
        controller.shown.connect(self._show_record)
        controller.moved.connect(self._celebrate)
        controller.hinted.connect(self._show_advice)
        controller.allowed.connect(self._allow)

    def rest_focus(self) -> None:
        """Put the focus where Space and Enter do nothing."""
        self.table.setFocus()

    def set_covered(self, is_covered: bool) -> None:
        """Clear the welcome from behind a dialog, where scraps of it would stick out."""
        is_clear = is_covered and not self.table.lanes
        self.table.set_welcoming(not is_clear)
        self.log.setHidden(is_clear)
        self.panel.setHidden(is_clear)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max(self.width() // 70, 11)
        self._column.setContentsMargins(margin - 8, 0, margin - 8, margin)
        self._column.setSpacing(margin - 10)

    def _lay_out(self) -> None:
        banners, below = QVBoxLayout(), QHBoxLayout()
        banners.setContentsMargins(8, 4, 8, 0)
        banners.setSpacing(4)
        banners.addWidget(self.warning)
        banners.addWidget(self.notice)
        below.setContentsMargins(8, 0, 8, 0)
        below.setSpacing(16)
        below.addWidget(self.log, 34)
        below.addWidget(self.panel, 66)
        self._column.addLayout(banners)
        self._column.addWidget(self.table, 70)
        self._column.addLayout(below, 30)
        for first, second in pairwise([self.table, self.log, *self.panel.places]):
            QWidget.setTabOrder(first, second)

    def _show_record(self, record: Record) -> None:
        self.table.show_record(record)
        self.log.show_match(record["match"])
        self.panel.show_record(record)

    def _celebrate(self, before: Match, after: Match) -> None:
        if rules.phase(after) == "over":
            self.table.celebrate()

    def _show_advice(self, advice: "Advice") -> None:
        self.table.lanes[advice.player].show_landing_places()
        self.panel.show_advice(advice)

    def _allow(self, commands: set[Command]) -> None:
        # Qt would pass a disabled button's focus to the next button, and with it the next Space.
        if self.panel.isAncestorOf(self.focusWidget()):
            self.rest_focus()
        self._menus.allow(commands)
