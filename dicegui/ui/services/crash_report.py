"""Logs an unexpected exception from any thread, tells the players once, and quits.

Qt would only print it, and go on in a state that nobody has thought about.
"""

import logging
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from dicegui.system.error_log import ErrorLog
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.messages import message_box

tr = translator("window")
_log = logging.getLogger(__name__)


class CrashReport(QObject):
    _crashed = Signal(str)

    def __init__(self, app: QApplication, log: Path) -> None:
        super().__init__(app)
        self._file = ErrorLog(log)
        logging.getLogger("dicegui").addHandler(self._file)  # for every module's warnings too
        # Queued, because the exception may come from another thread or from a paint event.
        self._crashed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._report(error)

    def _report(self, error: BaseException) -> None:
        sys.excepthook = sys.__excepthook__  # later ones follow from this one
        sys.excepthook(type(error), error, error.__traceback__)  # whole, unlike in the file
        _log.critical("The game has met an error of its own.", exc_info=error)
        if self._file.has_failed:
            #: {path} is a file, and ends the message.
            where = tr("The details could not be written to {path}")
        else:
            #: {path} is a file, and ends the message.
            where = tr("The details are in {path}")
        self._crashed.emit(where.format(path=self._file.path))

    def _tell(self, where: str) -> None:
        apology = tr(
            "Sorry, something went wrong inside Dice Blackjack, and it must close. "
            "Start it again, and your match will go on from its last saved move.",
        )
        message_box(None, f"{apology}\n\n{where}").exec()
        QApplication.exit(1)
