"""Opens the dialogs. Each is imported on first use, which keeps it out of start-up."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from dicegui import _desktop_entry, rules
from dicegui.controller import Controller
from dicegui.history._record import Record
from dicegui.history._store import Store
from dicegui.ui import _messages
from dicegui.ui._menus import Menus
from dicegui.ui._messages import present


class Dialogs(QObject):
    covered = Signal(bool)  # whether any dialog is blocking the window

    def __init__(self, window: QWidget, menus: Menus, controller: Controller, store: Store) -> None:
        super().__init__(window)
        self._window, self._controller, self._store = window, controller, store
        self._record: Record | None = None
        self._keys_while_naming = [menus.rules, menus.quit]
        window.installEventFilter(self)
        controller.shown.connect(self._remember)
        menus.new_match.triggered.connect(self.new_match)
        menus.review.triggered.connect(self._review)
        menus.history.triggered.connect(self._history)
        menus.statistics.triggered.connect(self._statistics)
        menus.desktop_entry.triggered.connect(self._toggle_desktop_entry)
        menus.rules.triggered.connect(lambda: self._manual("Rules"))
        menus.keys.triggered.connect(lambda: self._manual("Keys"))
        menus.about.triggered.connect(self._about)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self.covered.emit(event.type() == QEvent.Type.WindowBlocked)
        return False

    def new_match(self) -> None:
        if self._running():
            question = "Abandon the match in progress? It will stay in the history as unfinished."
            _messages.ask(self._window, question, "&Abandon Match", self._names)
        else:
            self._names()

    def _remember(self, record: Record) -> None:
        self._record = record

    def _running(self) -> Record | None:
        is_running = self._record and rules.phase(self._record["match"]) != "over"
        return self._record if is_running else None

    def _names(self) -> None:
        from dicegui.ui._names_dialog import NamesDialog

        dialog = NamesDialog(self._window, self._record)
        dialog.addActions(self._keys_while_naming)
        dialog.chosen.connect(self._controller.start)
        present(dialog)

    def _review(self) -> None:
        from dicegui.ui._review_dialog import ReviewDialog

        if self._record:
            present(ReviewDialog(self._window, self._record))

    def _history(self) -> None:
        from dicegui.ui._history_dialog import HistoryDialog

        present(HistoryDialog(self._window, self._store, self._running()))

    def _statistics(self) -> None:
        from dicegui.ui._statistics_dialog import StatisticsDialog

        present(StatisticsDialog(self._window, self._store))

    def _manual(self, page: str) -> None:
        from dicegui.ui._help_dialog import manual

        present(manual(self._window, page))

    def _about(self) -> None:
        from dicegui.ui._help_dialog import about

        present(about(self._window))

    def _toggle_desktop_entry(self) -> None:
        try:
            result = _desktop_entry.remove() if _desktop_entry.is_added() else _desktop_entry.add()
        except OSError as error:
            result = f"Cannot change the applications menu: {error}"
        _messages.tell(self._window, result)
