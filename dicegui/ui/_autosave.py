"""Loads the newest match and saves every move; keeps trying when it cannot, and says so."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QThreadPool, QTimer, Signal

from dicegui import rules
from dicegui.history._database import Damaged, Unavailable
from dicegui.history._figures import figures_of
from dicegui.history._format import BadRecord
from dicegui.history._record import Record
from dicegui.history._store import Store

_RETRY_MILLISECONDS = 2000


class Autosave(QObject):
    loaded = Signal(object)  # the running or last Record, or None if there is none
    warned = Signal(str)  # why the file cannot be used; empty once it can
    noticed = Signal(str)  # something that happened once
    _was_set_aside = Signal(object)  # from any thread

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.store = Store(path, self._was_set_aside.emit)
        self._latest: Record | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(lambda: self.flush() if self._latest else self.load())
        # Queued, so that the slot never runs inside the transaction that found the damage.
        self._was_set_aside.connect(self._start_again, Qt.ConnectionType.QueuedConnection)

    def load(self) -> None:
        """Look for the newest match, and keep looking until it is found or another begins."""
        self._attempt(self._read_newest, "Saved matches cannot be opened yet")

    def save(self, record: Record) -> None:
        self._latest = record
        self.store.queue(record)
        if self.flush() and rules.phase(record["match"]) == "over":
            QThreadPool.globalInstance().start(self._cache_figures)

    def flush(self) -> bool:
        """Write all that is unsaved, and tell whether that worked."""
        return self._attempt(self.store.flush, "Not saved yet: play on")

    def _attempt(self, work: Callable[[], None], warning: str) -> bool:
        try:
            work()
        except Unavailable as trouble:
            self.warned.emit(f"{warning}, and the game will keep trying. {trouble}")
            self._retry.start()
            return False
        self.warned.emit("")
        return True

    def _read_newest(self) -> None:
        try:
            self._latest = self.store.newest()
        except Damaged:
            pass  # `_start_again` tells the players
        except BadRecord as reason:
            self.noticed.emit(f"Your last match was skipped, and is kept in the history. {reason}")
        else:
            self.loaded.emit(self._latest)

    def _start_again(self, damaged: Path) -> None:
        self.noticed.emit(f"The history file was damaged. It has been set aside as {damaged}")
        if self._latest:
            self.save(self._latest)

    def _cache_figures(self) -> None:
        with suppress(Unavailable):
            figures_of(self.store, self.store.page(size=1))
