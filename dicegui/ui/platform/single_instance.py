"""Keeps to one game for each data folder.

The game locks a file and watches it. A second one, which finds it locked, touches it and leaves.
"""

import os
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDir, QFileSystemWatcher, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.system.lock import try_to_lock

_TIME_TO_QUIT = 0.5  # seconds


class SingleInstance(QObject):
    called = Signal()  # somebody has tried to start the game again

    def __init__(self, parent: QObject, path: Path) -> None:
        super().__init__(parent)
        # Every user of the data folder can see `path`. The other file outlasts the folder.
        elsewhere = os.environ.get("XDG_RUNTIME_DIR") or QDir.tempPath()
        self._spare = Path(elsewhere, f"dicegui-{crc32(bytes(path.resolve())):08x}.lock")
        self._path = path
        self._held = ExitStack()
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._answer)

    def claim(self) -> bool:
        """Return False if a live game has the folder, and has been called to the front."""
        self.release()
        if not self._lock(self._spare):
            return False
        self._held.callback(self._remove_spare)
        if not self._lock(self._path):
            self.release()
            return False
        return True

    def release(self) -> None:
        self._held.close()

    def _lock(self, path: Path) -> bool:
        with suppress(OSError):  # a lock that cannot be used must not keep anybody from playing
            if not self._try_to_lock(path):
                path.touch()
                time.sleep(_TIME_TO_QUIT)  # it may have closed its window, and be about to end
                return self._try_to_lock(path)
        return True

    def _try_to_lock(self, path: Path) -> bool:
        with ExitStack() as opened:
            if not try_to_lock(opened.enter_context(path.open("ab"))):
                return False
            self._held.push(opened.pop_all())
        self._watcher.addPath(str(path))
        self._held.callback(self._watcher.removePath, str(path))
        return True

    def _remove_spare(self) -> None:
        with suppress(OSError):
            self._spare.unlink()

    def _answer(self, path: str) -> None:
        if os.access(path, os.F_OK):  # or else the change was that it was deleted
            self.called.emit()


def bring_to_front(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    dialog = QApplication.activeModalWidget()
    for each in window, dialog if dialog and dialog.parent() is window else window:
        each.raise_()
        each.activateWindow()
