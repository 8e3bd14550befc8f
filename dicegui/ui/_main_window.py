"""The main window: it turns actions into commands, and the controller's signals into a picture."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from dicegui import rules
from dicegui.controller import Command, Controller
from dicegui.history._record import Record
from dicegui.rules import Match
from dicegui.ui import _messages, _words
from dicegui.ui._announcer import Announcer
from dicegui.ui._autosave import Autosave
from dicegui.ui._banner import Banner
from dicegui.ui._button import Button
from dicegui.ui._dialogs import Dialogs
from dicegui.ui._log import Log
from dicegui.ui._menus import Menus
from dicegui.ui._one_press import RepeatGuard
from dicegui.ui._panel import Panel
from dicegui.ui._settings import Settings
from dicegui.ui._table import Table

if TYPE_CHECKING:
    from dicegui.strategy._coach import Advice


class MainWindow(QMainWindow):
    painted = Signal()

    def __init__(self, controller: Controller, autosave: Autosave, settings: Settings) -> None:
        super().__init__()
        self._autosave, self._settings = autosave, settings
        self._repeat_guard = RepeatGuard(self)
        self.announcer = Announcer(self)
        self.menus = Menus(self, settings)
        self.dialogs = Dialogs(self, self.menus, controller, autosave.store)
        self.warning = Banner(self.announcer, can_be_dismissed=False)
        self.notice = Banner(self.announcer, can_be_dismissed=True)
        self.table, self.log, self.panel = Table(), Log(), Panel(self.menus)
        self._lay_out()

        for command, action in self.menus.commands.items():
            action.triggered.connect(partial(controller.do, command))
        self.menus.quit.triggered.connect(self.close)
        self.menus.repeat.triggered.connect(self.announcer.repeat)
        self.menus.full_screen.triggered.connect(self._toggle_full_screen)
        for button in self.findChildren(Button):
            button.clicked.connect(self._rest_focus)
        autosave.warned.connect(self.warning.set_text)
        autosave.noticed.connect(self.notice.add_text)
        controller.dealing.connect(self.table.deal)
        controller.dealing.connect(self.panel.show_deal)
        controller.rolling.connect(self.table.roll)
        controller.shown.connect(self._show_record)
        controller.moved.connect(self._celebrate)
        controller.hinted.connect(self._show_advice)
        controller.allowed.connect(self._allow)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._repeat_guard)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = self.width() // 70
        self._column.setContentsMargins(margin - 8, 0, margin - 8, margin)
        self._column.setSpacing(margin - 10)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.geometry = self.saveGeometry()
        if not self._autosave.flush():
            event.ignore()
            question = "Your latest moves could not be saved. Quit and lose them?"
            _messages.ask(self, question, "&Quit", QApplication.exit)

    def _lay_out(self) -> None:
        felt = QWidget()
        felt.setObjectName("felt")
        self.setCentralWidget(felt)
        banners, below = QVBoxLayout(), QHBoxLayout()
        self._column = layout = QVBoxLayout(felt)
        banners.setContentsMargins(8, 4, 8, 0)
        banners.setSpacing(4)
        banners.addWidget(self.warning)
        banners.addWidget(self.notice)
        below.setContentsMargins(8, 0, 8, 0)
        below.setSpacing(16)
        below.addWidget(self.log, 34)
        below.addWidget(self.panel, 66)
        layout.addLayout(banners)
        layout.addWidget(self.table, 70)
        layout.addLayout(below, 30)
        # The buttons come last, so they are one Shift+Tab from the table.
        for first, second in pairwise([self.table, self.log, *self.panel.places]):
            QWidget.setTabOrder(first, second)
        self.table.setFocus()

        self.setWindowTitle(_words.TITLE)
        self.setMinimumSize(800, 560)
        self.resize(self.minimumSize().expandedTo(self.screen().availableSize() * 0.8))
        self.resize(self.size().boundedTo(self.minimumSize() * 1.5))
        self.restoreGeometry(self._settings.geometry)  # which moves a lost window onto a screen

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
            self._rest_focus()
        self.menus.allow(commands)

    def _rest_focus(self) -> None:
        self.table.setFocus()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
