"""Starts the program. The window's frame goes up first; the game is imported once it is there."""

import gc
import os
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import __version__
from dicegui._dice import Dice
from dicegui._phrases import TITLE
from dicegui._resources import ICONS
from dicegui.ui import _failures, _theme
from dicegui.ui._main_window import MainWindow
from dicegui.ui._settings import Settings


def run(dice: Dice) -> int:
    """Run the program until its window closes, and return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C may just kill us: every move is saved
    sys.setswitchinterval(0.0002)  # so that a working thread never holds up a frame for long
    QApplication.setApplicationName("dicegui")
    QApplication.setApplicationDisplayName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("dicegui")
    app, folder = _failures.start_qt(), _data_folder()
    app.setWindowIcon(QIcon(str(ICONS / "dicegui.png")))
    lock = QLockFile(str(folder / "running.lock"))
    lock.setStaleLockTime(1)  # whatever the file says, it counts only while a process holds it open
    if not lock.tryLock(50) and lock.error() == QLockFile.LockError.LockFailedError:
        _failures.tell_last_words(f"{TITLE} is already open. Look for its window.")
        return 1
    _failures.CrashReporter(app, folder / "errors.log")
    settings = Settings(folder / "settings.ini")
    window = frame(app, settings)

    def fill() -> None:
        from dicegui.ui._game import Game

        game = Game(window, settings, folder, dice)
        afterwards.callback(game.close)
        game.open()
        gc.freeze()  # all this lives to the end; searching it for garbage would only drop frames
        gc.enable()

    with ExitStack() as afterwards:
        afterwards.callback(lock.unlock)
        window.appeared.connect(fill)
        window.show()
        return app.exec()


def frame(app: QApplication, settings: Settings) -> MainWindow:
    """Give the program its look, and return its empty window."""
    app.setStyle("Fusion")  # the one style that follows our colours on every system
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10.5))
    app.setFont(font)
    _theme.Follower(app, settings)
    return MainWindow(settings)


def _data_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    folder = Path(os.environ.get("DICEGUI_HOME") or standard)
    with suppress(OSError):  # saving will warn about it
        folder.mkdir(parents=True, exist_ok=True)
    return folder
