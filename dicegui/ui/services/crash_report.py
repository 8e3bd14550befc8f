"""Logs an unexpected exception from any thread, tells the players once, and quits.

Qt would only print it, and go on in a state that nobody has thought about.
"""

import logging
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from dicegui import __version__
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.messages import message_box

tr = translator("window")


class CrashReport(QObject):
    _crashed = Signal(str)

    def __init__(self, app: QApplication, log: Path) -> None:
        super().__init__(app)
        self._log = log
        # Queued, because the exception may come from another thread or from a paint event.
        self._crashed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._report(error)

    def _report(self, error: BaseException) -> None:
        sys.excepthook = sys.__excepthook__  # later ones follow from this one
        handlers: list[logging.Handler] = [logging.StreamHandler()]
        try:
            handlers.append(logging.FileHandler(self._log, encoding="utf-8", errors="replace"))
            #: {path} is a file, and ends the message.
            where = tr("The details are in {path}")
        except OSError:
            #: {path} is a file, and ends the message.
            where = tr("The details could not be written to {path}")
        logging.basicConfig(handlers=handlers, format="%(asctime)s, %(message)s")
        logging.critical("version %s", __version__, exc_info=error)
        self._crashed.emit(where.format(path=self._log))

    def _tell(self, where: str) -> None:
        apology = tr(
            "Sorry: Dice Blackjack has met an error of its own, and must close. "
            "Start it again, and your match will go on from its last saved move.",
        )
        message_box(None, f"{apology}\n\n{where}").exec()
        QApplication.exit(1)
