"""Slow work, kept off the window's thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QThreadPool, Signal
from PySide6.QtWidgets import QApplication, QDialog

from dicegui.history._database import Unavailable
from dicegui.ui import _words

Progress = Callable[[float], None]


class _CancelledError(Exception):
    pass


class Job(QObject):
    """Runs for a dialog, and gives up at its next report of progress once that has closed."""

    progressed = Signal(int)  # percent
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, dialog: QDialog, work: Callable[[Progress], object]) -> None:
        super().__init__(QApplication.instance())  # it may outlive the dialog
        self._work = work
        self._is_cancelled = False
        dialog.finished.connect(self._cancel)
        if app := QApplication.instance():
            app.aboutToQuit.connect(self._cancel)

    def start(self) -> None:
        QThreadPool.globalInstance().start(self._run)

    def _cancel(self) -> None:
        self._is_cancelled = True

    def _report(self, share: float) -> None:
        if self._is_cancelled:
            raise _CancelledError
        self.progressed.emit(round(share * 100))

    def _run(self) -> None:
        try:
            self.finished.emit(self._work(self._report))
        except _CancelledError:
            pass
        except Unavailable as trouble:
            self.failed.emit(str(trouble))
        except OSError as error:
            self.failed.emit(_words.not_written(error))
        finally:
            self.deleteLater()
