"""Starts the program and wires its parts together."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, Qt, QThreadPool, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import __version__, rules
from dicegui._dice import Dice
from dicegui._resources import ICONS
from dicegui.controller import PACES, Controller
from dicegui.ui import _failures, _theme
from dicegui.ui._autosave import Autosave
from dicegui.ui._commentator import Commentator
from dicegui.ui._main_window import MainWindow
from dicegui.ui._messages import message_box
from dicegui.ui._settings import Settings
from dicegui.ui._sound import Sound
from dicegui.ui._words import TITLE


class Game(QObject):
    """All the parts of the running program."""

    def __init__(self, app: QApplication, folder: Path, dice: Dice) -> None:
        super().__init__()
        self._app = app
        self.settings = Settings(folder / "settings.ini")
        self._apply_theme()  # before there are widgets to restyle
        self.sound = Sound()
        self.autosave = Autosave(folder / "history.sqlite")
        self.controller = Controller(dice, self.autosave.save)
        self.window = MainWindow(self.controller, self.autosave, self.settings)
        self._commentator = Commentator(self.controller, self.window.announcer, self.sound)
        self.window.menus.read_table.triggered.connect(self._commentator.read_table)
        self.settings.changed.connect(self._apply_settings)
        app.styleHints().colorSchemeChanged.connect(self._apply_theme)
        app.styleHints().accessibility().contrastPreferenceChanged.connect(self._apply_theme)
        self._apply_settings()

    def open(self) -> None:
        """Show the window: on the unfinished match if there is one, else under the name dialog."""
        if damaged := self.settings.set_aside:
            told = f"The settings file was damaged. It has been set aside as {damaged}"
            self.window.notice.add_text(told)
        if record := self.autosave.load():
            self.controller.resume(record)
        self._is_resuming = record is not None and rules.phase(record["match"]) != "over"
        # Only then has the desktop placed the window, so that a dialog can be centred on it.
        self.window.painted.connect(self._greet_soon, Qt.ConnectionType.SingleShotConnection)
        self.window.show()

    def close(self) -> None:
        self.sound.close()
        QThreadPool.globalInstance().waitForDone()

    def _greet_soon(self) -> None:
        QTimer.singleShot(0, self, self._greet)

    def _greet(self) -> None:
        self.window.announcer.repeat()  # any news of the files, which nobody could hear until now
        if self._is_resuming:
            self._commentator.read_table()
        else:
            self.window.dialogs.new_match()

    def _apply_theme(self) -> None:
        _theme.apply(self._app, self.settings["theme"])

    def _apply_settings(self) -> None:
        self._apply_theme()
        self.sound.is_on = self.settings["sound"] == "on"
        self.controller.pace = PACES[self.settings["speed"]]
        self.window.table.beat = self.controller.pace.tumble
        self.controller.set_coaching(self.settings["coach"] == "on")


def run(dice: Dice) -> int:
    """Run the program until its window closes, and return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C may just kill us: every move is saved
    sys.setswitchinterval(0.0005)  # so that a working thread never holds up a frame for long
    QApplication.setApplicationName("dicegui")
    QApplication.setApplicationDisplayName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("dicegui")
    app = _failures.start_qt()
    dress(app)
    folder = _data_folder()
    lock = QLockFile(str(folder / "running.lock"))
    lock.setStaleLockTime(1)  # whatever the file says, it counts only while a process holds it open
    if not lock.tryLock(50) and lock.error() == QLockFile.LockError.LockFailedError:
        message_box(None, f"{TITLE} is already open. Look for its window.").exec()
        return 1
    _failures.CrashReporter(app, folder / "errors.log")
    game = Game(app, folder, dice)
    game.open()
    status = app.exec()
    game.close()
    return status


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")  # the one style that follows our colours on every system
    app.setWindowIcon(QIcon(str(ICONS / "dicegui.png")))
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10.5))
    app.setFont(font)


def _data_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    folder = Path(os.environ.get("DICEGUI_HOME") or standard)
    with suppress(OSError):  # saving will warn about it
        folder.mkdir(parents=True, exist_ok=True)
    return folder
