"""Saves every move, keeps trying when it cannot, and says so."""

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
    warned = Signal(str)  # why saving fails; empty once it works again
    noticed = Signal(str)  # something that happened once
    _was_set_aside = Signal(object)  # from any thread

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.store = Store(path, self._was_set_aside.emit)
        self._latest: Record | None = None
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.flush)
        # Queued, so that the slot never runs inside the transaction that found the damage.
        self._was_set_aside.connect(self._start_again, Qt.ConnectionType.QueuedConnection)

    def load(self) -> Record | None:
        """Return the running or last match, if there is one that can be read."""
        try:
            self._latest = self.store.newest()
        except Damaged:
            pass  # `_start_again` tells the players
        except Unavailable as trouble:
            advice = "To go on with your last match, start the game again once that is mended."
            self.noticed.emit(f"{trouble} {advice}")
        except BadRecord as reason:
            self.noticed.emit(f"Your last match was skipped, and is kept in the history. {reason}")
        return self._latest

    def save(self, record: Record) -> None:
        self._latest = record
        self.store.queue(record)
        if self.flush() and rules.phase(record["match"]) == "over":
            QThreadPool.globalInstance().start(self._cache_figures)

    def flush(self) -> bool:
        """Write all that is unsaved, and tell whether that worked."""
        try:
            self.store.flush()
        except Unavailable as trouble:
            self.warned.emit(f"Not saved yet: play on, and the game will keep trying. {trouble}")
            self._retry.start()
            return False
        self.warned.emit("")
        return True

    def _start_again(self, damaged: Path) -> None:
        self.noticed.emit(f"The history file was damaged. It has been set aside as {damaged}")
        if self._latest:
            self.save(self._latest)

    def _cache_figures(self) -> None:
        with suppress(Unavailable):
            figures_of(self.store, self.store.page(size=1))
