"""Turns the worst that can happen into plain words."""

import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QObject,
    Qt,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from dicegui import __version__, _no_window


def start_qt() -> QApplication:
    """Return the application, or explain why there can be no window and exit."""
    warnings = []

    def on_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        warnings.append(message)  # held back, because Qt blames libxcb-cursor0 for everything
        if kind == QtMsgType.QtFatalMsg:
            print(_why_there_is_no_window(), file=sys.stderr, flush=True)
            os._exit(1)  # as soon as this returns, Qt aborts with a core dump

    qInstallMessageHandler(on_message)
    app = QApplication(["dicegui"])
    qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)
    return app


def _why_there_is_no_window() -> str:
    import ctypes

    platforms = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for variable, plugin in ("DISPLAY", "libqxcb.so"), ("WAYLAND_DISPLAY", "libqwayland.so"):
        try:
            if os.environ.get(variable):
                ctypes.CDLL(str(platforms / plugin))  # unlike Qt, the loader names what is missing
        except OSError as error:
            return _no_window.missing_library(str(error))
    return _no_window.no_display()


def tell_last_words(text: str) -> None:
    from dicegui.ui._messages import message_box  # rarely needed, so kept out of start-up

    message_box(None, text).exec()


class CrashReporter(QObject):
    """Logs an unexpected exception from any thread, tells the players once, and quits.

    Qt would only print it, and go on in a state that nobody has thought about.
    """

    crashed = Signal(str)

    def __init__(self, app: QApplication, log: Path) -> None:
        super().__init__(app)
        self._log = log
        self._has_crashed = False
        # Queued, because the exception may come from another thread or from a paint event.
        self.crashed.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = lambda kind, error, trace: self._report(error)
        threading.excepthook = lambda failure: self._report(failure.exc_value)

    def _report(self, error: BaseException | None) -> None:
        import traceback

        if self._has_crashed:
            return
        self._has_crashed = True
        details = "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        where = f"The details could not be written to {self._log}"
        with suppress(OSError), self._log.open("a", encoding="utf-8", errors="replace") as log:
            print(f"{time.asctime()}, version {__version__}\n{details}", file=log)
            log.flush()
            where = f"The details are in {self._log}"
        self.crashed.emit(
            "Sorry: Dice Blackjack has met an error of its own, and must close. "
            f"Start it again, and your match will go on from its last saved move.\n\n{where}"
        )

    def _tell(self, text: str) -> None:
        tell_last_words(text)
        QApplication.exit(1)
