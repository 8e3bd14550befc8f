"""Gives jobs to the history's one worker, and has the file mended when a job finds it damaged."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from dicegui.history.importing import Rescue
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble, kind_of
from dicegui.tasks import NOTICEABLE_MILLISECONDS, Progress, Task
from dicegui.ui.text import files

_log = logging.getLogger(__name__)


class HistoryWorker(QObject):
    notice = Signal(object)  # a function that makes the words, so they can change their language
    mending = Signal(object)  # the share that is done of a long migration or rescue; then None
    replaced = Signal(str)  # the file is another one now; with any news for the screens

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self.store = Store(path)  # only for the `work` of a task that `uses_history`
        self._is_mending = False

    def run(
        self,
        owner: QObject,
        work: Callable[[Progress], object],
        on_done: Callable[[Any], object],
        on_error: Callable[[OSError], object] = lambda trouble: None,
        must_finish: bool = False,
    ) -> Task:
        def fail(trouble: OSError) -> None:
            on_error(trouble)
            self.note(trouble)

        return Task(owner, work, on_done, fail, must_finish=must_finish, uses_history=True)

    def note(self, trouble: OSError) -> None:
        """Hear why a job has failed, and do what can be done about it."""
        if kind_of(trouble) is Trouble.DAMAGED:
            self.mend(is_suspect=True)
        elif kind_of(trouble) is Trouble.DELETED:
            self.notice.emit(files.deleted)
            self.replaced.emit("")

    def look_for_changes(self) -> None:
        """A sync program, or a restored backup, may have replaced the file."""

        def tell(was_replaced: bool) -> None:
            if was_replaced:
                self.replaced.emit("")

        self.run(self, lambda _: self.store.was_replaced(), tell)

    def mend(self, is_suspect: bool = False) -> None:
        """Migrate or rescue the file if it needs that. Later jobs wait their turn."""
        if self._is_mending:
            return
        self._is_mending, quiet = True, QDeadlineTimer(NOTICEABLE_MILLISECONDS)

        def show(share: float) -> None:
            if quiet.hasExpired():
                self.mending.emit(share)

        work = partial(self.store.mend, is_suspect=is_suspect)
        Task(self, work, self._tell_mended, self._tell_not_mended, show, uses_history=True)

    def _tell_mended(self, mended: Rescue | None) -> None:
        self._end_mending()
        if mended and mended.kept:
            self.notice.emit(partial(files.rescued, mended))
        if mended:
            self.replaced.emit(files.saved_and_lost(mended) if mended.kept else "")

    def _tell_not_mended(self, trouble: OSError) -> None:
        self._end_mending()
        _log.warning("The history could not be opened or mended: %s", kind_of(trouble).name)
        if kind_of(trouble) is not Trouble.LOCKED:  # that passes, and each job that meets it tells
            self.notice.emit(partial(files.not_mended, trouble))

    def _end_mending(self) -> None:
        self._is_mending = False
        self.mending.emit(None)
