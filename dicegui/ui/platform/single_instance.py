"""Keeps to one game for each data folder.

The game holds a lock file and watches it. A second one, which finds it held, touches it and leaves.
"""

import logging
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QDir, QFileSystemWatcher, QLockFile, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dicegui.ui.widgets.messages import dialog_over

_TIME_TO_QUIT = 0.5  # seconds
_ANY_PROCESS = -1
_log = logging.getLogger(__name__)


class SingleInstance(QObject):
    called = Signal()  # somebody has tried to start the game again

    def __init__(self, parent: QObject, folder: Path) -> None:
        super().__init__(parent)
        # Not in the data folder itself, which may be full, read-only or deleted.
        runtime = os.environ.get("XDG_RUNTIME_DIR") or QDir.tempPath()
        self._path = Path(runtime, f"dicegui-{crc32(bytes(folder.resolve())):08x}.lock")
        self._lock = QLockFile(str(self._path))
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._answer)

    def claim(self) -> bool:
        """Return False if a live game has the folder, and has been called to the front."""
        if self._try_to_claim():
            return True
        self._call()
        time.sleep(_TIME_TO_QUIT)  # it may have closed its window, and be about to end
        return self._try_to_claim()

    def release(self) -> None:
        self._lock.unlock()

    def _try_to_claim(self) -> bool:
        self._lock.removeStaleLockFile()  # which the system refuses while its holder lives
        if self._lock.tryLock(0):
            self._watcher.addPath(str(self._path))
            return True
        # A lock that we could neither make nor clear must not keep anybody from playing.
        is_there = self._lock.error() == QLockFile.LockError.LockFailedError
        is_ours = os.access(self._path, os.W_OK) and os.access(self._path.parent, os.W_OK)
        if is_there and is_ours:
            return False
        _log.warning("Playing without the lock: %s", self._lock.error().name)
        return True

    def _call(self) -> None:
        if sys.platform == "win32":  # which lets another window come forward only with our consent
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        with suppress(OSError):  # it has just gone
            os.utime(self._path)

    def _answer(self) -> None:
        if self._path.exists():  # or else the change was that it was deleted
            self.called.emit()


def bring_to_front(window: QWidget) -> None:
    for each in filter(None, [window, dialog_over(window)]):
        each.setWindowState(each.windowState() & ~Qt.WindowState.WindowMinimized)
        each.raise_()
        each.activateWindow()
