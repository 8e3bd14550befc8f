"""Loads the newest match, saves every move and rescues a damaged history.

When it cannot, it says so and keeps trying.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from dicegui import rules
from dicegui.game.record import Record
from dicegui.history.database import Trouble, Unavailable
from dicegui.history.format import BadRecord
from dicegui.history.rescue import Rescue
from dicegui.history.store import Store
from dicegui.stats.summary import figures_of
from dicegui.tasks import NOTICEABLE_MILLISECONDS, Task
from dicegui.ui.text import files

_RETRY_MILLISECONDS = 2000
_BUSY_MILLISECONDS = 100


class Autosave(QObject):
    loaded = Signal(object)  # the running or last Record, or None if there is none
    warned = Signal(str)  # why the file cannot be used; empty once it can
    progressed = Signal(float)  # follows `warned` in a long rescue, with the share that is done
    noticed = Signal(str)  # something that happened once
    changed = Signal(str)  # a match has begun or ended, or was rescued or edited; with any news
    moved = Signal()  # `running` is another record
    remade = Signal()  # the file was deleted, perhaps with its folder, and is there again

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self.store = Store(path, self._tell_deleted)
        self.running: Record | None = None  # as the players see it, with no die in the air
        self._is_loading = True
        self._rescue: Task | None = None
        self._quiet = QDeadlineTimer(0)  # until it expires, a rescue shows no progress
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._catch_up)

    def load(self) -> None:
        """Look for the newest match, and keep looking until it is found or another begins."""
        if self.store.is_rescue_due():
            self.rescue()
        self._catch_up()

    def save(self, record: Record) -> None:
        self._is_loading = False
        self.store.queue(record)
        if self._catch_up() and rules.phase(record["match"]) == "over":
            Task(self, lambda _: self._cache_figures())

    def follow(self, shown: Record) -> None:
        """Tell the screens that read the history what is on the table now."""
        before = self.running and self.running["id"]
        self.running = None if rules.phase(shown["match"]) == "over" else shown
        if before != (self.running and self.running["id"]):
            self.changed.emit("")
        self.moved.emit()

    def flush(self) -> bool:
        """Before quitting, wait for the file and write all that is unsaved. Tell if that worked."""
        if self._rescue:
            self._rescue.stop()  # the next launch does it again
            self.store.queue_latest()
        return self._attempt(lambda: self.store.flush(urgent=False), files.not_stored_yet)

    def rescue(self) -> None:
        """Examine the file, and replace it with its readable matches if it is damaged."""
        if not self._rescue:
            self._quiet = QDeadlineTimer(NOTICEABLE_MILLISECONDS)
            self._rescue = Task(
                self,
                self.store.rescue,
                on_done=self._tell_rescue,
                on_error=self._tell_failed_rescue,
                on_progress=self._tell_progress,
                on_stopped=self._end_rescue,
            )

    def _catch_up(self, may_rescue: bool = True) -> bool:
        if self._rescue:
            return False  # its end brings us back here
        if self._is_loading:
            return self._attempt(self._read_newest, files.not_opened_yet, may_rescue)
        return self._attempt(self.store.flush, files.not_stored_yet, may_rescue)

    def _attempt(
        self,
        work: Callable[[], None],
        warning: Callable[[Unavailable], str],
        may_rescue: bool = True,
    ) -> bool:
        try:
            work()
        except Unavailable as trouble:
            if trouble.kind is Trouble.BUSY:
                self._retry.start(_BUSY_MILLISECONDS)
            elif trouble.kind is Trouble.DAMAGED and may_rescue:
                self.rescue()
            else:
                self.warned.emit(warning(trouble))
                self._retry.start(_RETRY_MILLISECONDS)
            return False
        self.warned.emit("")
        return True

    def _read_newest(self) -> None:
        try:
            record = self.store.newest()
        except BadRecord as reason:
            self._is_loading = False
            self.noticed.emit(files.last_match_skipped(reason.kind))
        else:
            self._is_loading = False
            self.loaded.emit(record)

    def _tell_progress(self, share: float) -> None:
        if self._quiet.hasExpired():
            self.warned.emit(files.rescuing())
            self.progressed.emit(share)

    def _tell_rescue(self, rescue: Rescue | None) -> None:
        if rescue:
            self.noticed.emit(files.rescued(rescue))
        self._end_rescue()
        if rescue:
            self.changed.emit(files.saved_and_lost(rescue))

    def _tell_failed_rescue(self, trouble: OSError) -> None:
        self.noticed.emit(files.not_rescued(trouble))
        self._end_rescue()

    def _end_rescue(self) -> None:
        self._rescue = None
        self.store.queue_latest()  # the damage may have taken it
        self._catch_up(may_rescue=False)  # or damage that no rescue mends would keep us spinning

    def _tell_deleted(self, path: Path) -> None:
        self.noticed.emit(files.deleted())
        self.remade.emit()

    def _cache_figures(self) -> None:
        with suppress(Unavailable):
            figures_of(self.store, self.store.page(size=1))
