"""The one way to work off the window's thread."""

import logging
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThreadPool, Signal

Progress = Callable[[Any], None]

NOTICEABLE_MILLISECONDS = 200  # quicker work shows no progress, which would only flash
_LONGEST_REST_SECONDS = 0.1  # the window may be waiting for the work to end

# Python's threads take turns. With the usual 5 ms a turn, a busy worker makes the window stutter.
# Windows would round anything shorter than 1 ms down to nothing.
sys.setswitchinterval(0.001)
_pool = QThreadPool(maxThreadCount=8)  # more than ever run at once, so none waits for another
_log = logging.getLogger(__name__)
_worker = QThreadPool(maxThreadCount=1)  # has the history to itself


class _Stopped(Exception):
    pass


class Task(QObject):
    """Runs `work` on another thread, and calls back on the window's.

    `work` is given a function to report its progress with. After `cancel`, or once `owner` is
    destroyed, that function stops the work, and no more callbacks are made. Trouble with a file
    goes to `on_error`. Any other exception is a bug, and goes to the crash report.

    Work that `must_finish` goes on even then, and is waited for when the program quits.
    Work that `gives_way` rests at each report while the window is busy, and so does not slow it.
    Work that `uses_history` waits its turn: one worker does all of it, in order.
    """

    _posted = Signal(object)
    _ended = Signal()

    def __init__(
        self,
        owner: QObject,
        work: Callable[[Progress], object],
        on_done: Callable[[Any], object] = lambda result: None,
        on_error: Callable[[OSError], object] | None = None,
        on_progress: Callable[[Any], object] = lambda progress: None,
        on_stopped: Callable[[], object] = lambda: None,
        must_finish: bool = False,
        gives_way: bool = False,
        uses_history: bool = False,
    ) -> None:
        super().__init__(_pool)  # not the owner, which the work may outlive
        self._on_done, self._on_error, self._on_progress = on_done, on_error, on_progress
        self._on_stopped, self.must_finish = on_stopped, must_finish
        self._is_stopping = self._is_cancelled = False
        self._gives_way = gives_way
        self._posted.connect(self._call_back)
        self._ended.connect(self.deleteLater)
        owner.destroyed.connect(self.cancel)
        (_worker if uses_history else _pool).start(partial(self._run, work))

    def stop(self) -> None:
        """Stop the work, but still hear of its end: `on_stopped`, or `on_done` if too late."""
        self._is_stopping = True

    def cancel(self) -> None:
        self._is_cancelled = True
        self._is_stopping |= not self.must_finish

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            if self._is_stopping:
                raise _Stopped
            self._posted.emit(partial(self._on_done, work(self._report)))
        except _Stopped:
            self._posted.emit(self._on_stopped)
        except OSError as trouble:
            if not self._on_error:
                raise
            _log.warning("A task had trouble with a file.", exc_info=True)
            self._posted.emit(partial(self._on_error, trouble))
        finally:
            self._ended.emit()  # a direct `deleteLater` could overtake the result

    def _report(self, progress: object) -> None:
        if self._is_stopping:
            raise _Stopped
        self._posted.emit(partial(self._on_progress, progress))
        if self._gives_way:
            is_heard = threading.Event()
            self._posted.emit(is_heard.set)
            is_heard.wait(_LONGEST_REST_SECONDS)

    def _call_back(self, callback: Callable[[], object]) -> None:
        if not self._is_cancelled:
            callback()


def finish_history_work() -> None:
    """Wait until the history's worker is idle, and make its callbacks."""
    _worker.waitForDone()
    for task in _pool.findChildren(Task):
        QCoreApplication.sendPostedEvents(task, QEvent.Type.MetaCall)


def cancel_all() -> None:
    """Stop the tasks and wait for them, because none may run while Python shuts down."""
    for task in _pool.findChildren(Task):
        task.cancel()
    _pool.waitForDone()
    _worker.waitForDone()
