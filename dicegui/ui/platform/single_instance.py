"""Keeps to one game for each data folder.

The game locks a file and watches it. A second one, which finds it locked, touches it and leaves.
"""

import os
import time
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.system.lock import try_to_lock

_TIME_TO_QUIT = 0.5  # seconds


class SingleInstance(QObject):
    called = Signal()  # somebody has tried to start the game again

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        self._path = path
        self._held = ExitStack()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._answer)

    def claim(self) -> bool:
        """Return False if a live game has the folder, and has been called to the front."""
        self.release()
        try:
            file = self._held.enter_context(self._path.open("ab"))
            if not try_to_lock(file):
                self._path.touch()
                time.sleep(_TIME_TO_QUIT)  # it may have closed its window, and be about to end
                if not try_to_lock(file):
                    return False
        except OSError:
            return True  # a lock that cannot be used must not keep anybody from playing
        self._watcher.addPath(str(self._path))
        return True

    def release(self) -> None:
        self._watcher.removePath(str(self._path))
        self._held.close()

    def _answer(self) -> None:
        if os.access(self._path, os.F_OK):  # or else the change was that it was deleted
            self.called.emit()


def bring_to_front(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    dialog = QApplication.activeModalWidget()
    for each in window, dialog if dialog and dialog.parent() is window else window:
        each.raise_()
        each.activateWindow()
