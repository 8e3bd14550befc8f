"""Starts the program."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import __version__, _tasks
from dicegui._dice import Dice
from dicegui._system.resources import ICONS
from dicegui.ui.main_window import MainWindow
from dicegui.ui.services import language
from dicegui.ui.services.crash_report import CrashReport
from dicegui.ui.services.settings import Settings
from dicegui.ui.services.start_qt import start_qt
from dicegui.ui.text.phrases import TITLE, tr
from dicegui.ui.widgets.messages import message_box


def run(dice: Dice) -> int:
    """Run the program until its window closes, and return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C may just kill us: every move is saved
    QApplication.setApplicationName("dicegui")
    QApplication.setApplicationDisplayName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("dicegui")
    app, folder = start_qt(), _data_folder()
    lock = QLockFile(str(folder / "running.lock"))
    lock.setStaleLockTime(1)  # whatever the file says, it counts only while a process holds it open
    if not lock.tryLock(50) and lock.error() == QLockFile.LockError.LockFailedError:
        message_box(None, tr("Dice Blackjack is already open. Look for its window.")).exec()
        return 1
    CrashReport(app, folder / "errors.log")
    try:
        window = make_window(app, folder, dice)
        window.open()
        return app.exec()
    finally:
        _tasks.cancel_all()
        lock.unlock()


def make_window(app: QApplication, folder: Path, dice: Dice) -> MainWindow:
    """Give the program its look and its language, and return its window."""
    app.setWindowIcon(QIcon(str(ICONS / "dicegui.png")))
    app.setStyle("Fusion")  # the one style that follows our colours on every system
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10.5))
    app.setFont(font)
    language.install(app)
    return MainWindow(Settings(folder / "settings.ini"), folder, dice)


def _data_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    folder = Path(os.environ.get("DICEGUI_HOME") or standard)
    with suppress(OSError):  # saving will warn about it
        folder.mkdir(parents=True, exist_ok=True)
    return folder
