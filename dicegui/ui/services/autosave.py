"""Loads the newest match and saves every move; keeps trying when it cannot, and says so."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicegui import rules
from dicegui._record import Record
from dicegui._tasks import Task
from dicegui.history.database import Damaged, Unavailable
from dicegui.history.figures import figures_of
from dicegui.history.format import BadRecord
from dicegui.history.store import Store
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, tr

_RETRY_MILLISECONDS = 2000


class Autosave(QObject):
    loaded = Signal(object)  # the running or last Record, or None if there is none
    warned = Signal(str)  # why the file cannot be used; empty once it can
    noticed = Signal(str)  # something that happened once
    emptied = Signal()  # a new file has been begun, which lacks the running match
    _was_set_aside = Signal(object)  # from any thread

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self.store = Store(path, self._was_set_aside.emit)
        self._is_loading = True
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(lambda: self.load() if self._is_loading else self.flush())
        # Queued, so that the slot never runs inside the transaction that found the damage.
        self._was_set_aside.connect(self._start_again, Qt.ConnectionType.QueuedConnection)

    def load(self) -> None:
        """Look for the newest match, and keep looking until it is found or another begins."""
        self._attempt(
            self._read_newest,
            tr("Saved matches cannot be opened yet, and the game will keep trying."),
        )

    def save(self, record: Record) -> None:
        self._is_loading = False
        self.store.queue(record)
        if self.flush() and rules.phase(record["match"]) == "over":
            Task(self, lambda _: self._cache_figures())

    def flush(self) -> bool:
        """Write all that is unsaved, and tell whether that worked."""
        return self._attempt(
            self.store.flush, tr("Not saved yet: play on, and the game will keep trying.")
        )

    def _attempt(self, work: Callable[[], None], warning: str) -> bool:
        try:
            work()
        except Unavailable as trouble:
            self.warned.emit(sentences(warning, files.trouble(trouble)))
            self._retry.start()
            return False
        self.warned.emit("")
        return True

    def _read_newest(self) -> None:
        try:
            record = self.store.newest()
        except Damaged:
            pass  # `_start_again` tells the players
        except BadRecord as reason:
            self.noticed.emit(
                sentences(
                    tr("Your last match was skipped, and is kept in the history."), str(reason)
                )
            )
        else:
            self._is_loading = False
            self.loaded.emit(record)

    def _start_again(self, damaged: Path) -> None:
        self.noticed.emit(
            tr("The history file was damaged. It has been set aside as {path}").format(path=damaged)
        )
        self.emptied.emit()

    def _cache_figures(self) -> None:
        with suppress(Unavailable):
            figures_of(self.store, self.store.page(size=1))
