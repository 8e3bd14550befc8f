"""Loads the newest match, saves every move, edits the history and rescues a damaged one.

When it cannot, it says so and keeps trying.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from dicegui import rules
from dicegui.game.record import Record
from dicegui.history.database import Damaged, Trouble, Unavailable
from dicegui.history.edits import Edit
from dicegui.history.format import BadRecord
from dicegui.history.rescue import Rescue
from dicegui.history.rounds import Round
from dicegui.history.store import Store
from dicegui.tasks import NOTICEABLE_MILLISECONDS, Task
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files

_RETRY_MILLISECONDS = 2000
_BUSY_MILLISECONDS = 100


class _Request(NamedTuple):
    edit: Edit
    on_done: Callable[[], object]
    on_error: Callable[[OSError], object]
    on_progress: Callable[[float], object]


class Autosave(QObject):
    loaded = Signal(object)  # the running or last Record, or None if there is none
    # These two carry a function that makes the words, so they can be made in another language.
    warning = Signal(object)  # why the file cannot be used; None once it can
    notice = Signal(object)  # something that happened once
    progressed = Signal(float)  # follows `warning` in a long rescue, with the share that is done
    changed = Signal(str)  # what the history's screens show may be out of date; with any news
    moved = Signal()  # `running` is another record
    replaced = Signal(object)  # the Record on the table after an edit, or None if it is gone
    edited = Signal(object)  # the Edit that has been made
    remade = Signal()  # the file was deleted, perhaps with its folder, and is there again

    def __init__(self, parent: QObject, path: Path, settings: Settings) -> None:
        super().__init__(parent)
        self.store = Store(path, self._tell_deleted)
        self.store.abandoned_id = settings.recall("abandoned_match", "")
        self._settings = settings
        self.running: Record | None = None  # as the players see it, with no die in the air
        self._is_loading = True
        self._is_change_unsaved = False  # so `changed` is due again once it is saved
        self._edits: deque[_Request] = deque()  # the first is under way
        self._rescue: Task | None = None
        self._quiet = QDeadlineTimer(0)  # until it expires, a rescue shows no progress
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._catch_up)

    def load(self) -> None:
        """Look for the newest match, and keep looking until it is found or another begins."""
        self.store.drop_draft()  # of an edit that was killed
        if self.store.is_rescue_due():
            self.rescue()
        self._catch_up()

    def save(self, record: Record) -> None:
        self._is_loading = False
        is_over = rules.phase(record["match"]) == "over"
        is_new = not self.store.latest or self.store.latest["id"] != record["id"]
        self.store.queue(record)
        if not self._catch_up():
            self._is_change_unsaved |= is_over or is_new
        elif is_over:
            Task(self, lambda _: self.store.add_up_latest(), on_error=self._rescue_if_damaged)

    def save_round(self, round_: Round) -> None:
        self.store.queue_round(round_)
        if not self._catch_up():
            self._is_change_unsaved = True
        self.changed.emit("")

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

    # Loading and saving

    def _catch_up(self, may_rescue: bool = True) -> bool:
        if self._rescue:
            return False  # `_end_rescue` tries again
        if self._is_loading and not self._attempt(self._load, files.not_opened_yet, may_rescue):
            return False
        if not self._attempt(self.store.flush, files.not_stored_yet, may_rescue):
            return False
        if self._is_change_unsaved:
            self._is_change_unsaved = False
            self.changed.emit("")
        return True

    def _attempt(
        self,
        work: Callable[[], None],
        words: Callable[[Unavailable], str],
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
                self.warning.emit(partial(words, trouble))
                self._retry.start(_RETRY_MILLISECONDS)
            return False
        self.warning.emit(None)
        return True

    def _load(self) -> None:
        try:
            record = self.store.newest()
        except BadRecord as reason:
            self._is_loading = False
            self.notice.emit(partial(files.last_match_skipped, reason.kind))
        else:
            self._is_loading = False
            self.loaded.emit(record)
        self._migrate()

    def _migrate(self) -> None:
        """If this fails, the old rows can still be read, and the next launch goes on."""
        Task(self, self.store.migrate, self._tell_migration, self._rescue_if_damaged)

    def _tell_migration(self, has_moved_any: bool) -> None:
        if has_moved_any:
            self.changed.emit("")

    def _tell_deleted(self, path: Path) -> None:
        self._is_change_unsaved = True
        self.notice.emit(files.deleted)
        self.remade.emit()

    # Editing

    def edit(
        self,
        edit: Edit,
        on_done: Callable[[], object],
        on_error: Callable[[OSError], object],
        on_progress: Callable[[float], object] = lambda share: None,
    ) -> None:
        """Change the history, and the records in memory with it. Play is saved meanwhile."""
        self._edits.append(_Request(edit, on_done, on_error, on_progress))
        if len(self._edits) == 1:
            self._draft_edit()

    def _draft_edit(self) -> None:
        edit, _, _, on_progress = self._edits[0]
        work = partial(self.store.draft_edit, edit)
        Task(self, work, lambda _: self._finish_edit(), self._fail_edit, on_progress)

    def _finish_edit(self) -> None:
        edit, before = self._edits[0].edit, self.store.latest
        try:
            if self._rescue:  # it holds the file, and the window must not wait
                raise Unavailable(self.store.path, Trouble.CHANGED)
            self.store.finish_edit(edit)
        except Unavailable as trouble:
            self._fail_edit(trouble)
            return
        self._settings.remember("abandoned_match", self.store.abandoned_id)
        if (after := self.store.latest) is not before:
            self.running = edit.record_after(self.running) if after and self.running else None
            self.replaced.emit(after)
        request = self._next_edit()
        self.edited.emit(edit)
        self.changed.emit("")
        request.on_done()

    def _fail_edit(self, trouble: OSError) -> None:
        self._next_edit().on_error(trouble)
        self._rescue_if_damaged(trouble)

    def _next_edit(self) -> _Request:
        """Return the request that has ended."""
        self.store.drop_draft()
        ended = self._edits.popleft()
        if self._edits:
            self._draft_edit()
        return ended

    # Rescuing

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

    def _rescue_if_damaged(self, trouble: OSError) -> None:
        if isinstance(trouble, Damaged):
            self.rescue()

    def _tell_progress(self, share: float) -> None:
        if self._quiet.hasExpired():
            self.warning.emit(files.rescuing)
            self.progressed.emit(share)

    def _tell_rescue(self, rescue: Rescue | None) -> None:
        if rescue:
            self.notice.emit(partial(files.rescued, rescue))
        self._end_rescue()
        if rescue:
            self.changed.emit(files.saved_and_lost(rescue))

    def _tell_failed_rescue(self, trouble: OSError) -> None:
        self.notice.emit(partial(files.not_rescued, trouble))
        self._end_rescue()

    def _end_rescue(self) -> None:
        self._rescue = None
        self.store.queue_latest()  # the damage may have taken it
        self._catch_up(may_rescue=False)  # or damage that no rescue mends would keep us spinning
