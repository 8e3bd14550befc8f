"""What the players chose, remembered in an INI file."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.system.files import set_aside
from dicegui.ui.services.language import LANGUAGES

# The first is the default. All are words, because an INI file would read False back as "false".
CHOICES = {
    "coach": ("off", "on"),
    "language": ("system", *LANGUAGES),
    "log": ("on", "off"),
    "sound": ("on", "off"),
    "speed": ("normal", "slow", "fast", "none", "spoken"),
    "theme": ("system", "light", "dark", "contrast"),
    "volume": ("loud", "medium", "quiet"),
}
_T = TypeVar("_T")
_LAST_KEY = "format/version"  # in the last section: a file without it is empty, cut short or junk


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.set_aside: Path | None = None
        with suppress(OSError):  # in a folder that cannot be used, the defaults will do
            path.read_bytes()  # to Qt, a file that cannot be read looks like an empty one
            if not _opened(path).contains(_LAST_KEY):
                self.set_aside = set_aside(path)
        self._file = _opened(path)
        self._values: dict[str, object] = {_LAST_KEY: 1}
        for key in self._file.allKeys():
            with suppress(Exception):  # junk can name any of Qt's types, and fail in any way
                if isinstance(value := self._file.value(key), str | int | QByteArray):
                    self._values[key] = value

    def __getitem__(self, key: str) -> str:
        stored = str(self._values.get(key))
        if stored in CHOICES[key]:
            return stored
        return "none" if key == "speed" and _desktop_wants_no_motion() else CHOICES[key][0]

    def __setitem__(self, key: str, choice: str) -> None:
        self._write(key, choice)
        self.changed.emit()

    def remember(self, key: str, value: object) -> None:
        """Keep anything that JSON can hold until the next launch, such as a sort order."""
        if (text := json.dumps(value)) != self._values.get(key):
            self._write(key, text)

    def recall(self, key: str, default: _T) -> _T:
        """Return what was remembered, if it is of the default's type. Its insides may be junk."""
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(str(self._values.get(key))), type(default)):
                return value
        return default

    def keep_geometry(self, window: QWidget, name: str = "") -> None:
        """The main window is the one without a `name`."""
        geometry = window.saveGeometry()
        self._values[f"{name}geometry_checksum"] = _checksum(geometry)
        self._write(f"{name}geometry", geometry)

    def restore_geometry(self, window: QWidget, name: str = "") -> None:
        stored, checksum = (self._values.get(f"{name}geometry{end}") for end in ("", "_checksum"))
        # Qt believes a damaged one, and would put the window miles away. Older files have no sum.
        if isinstance(stored, QByteArray) and checksum in (None, _checksum(stored)):
            window.restoreGeometry(stored)  # which also moves a lost window onto a screen

    def _write(self, key: str, value: object) -> None:
        self._values[key] = value
        for each in self._values.items():  # all, because the file may have been deleted
            self._file.setValue(*each)
        self._file.sync()


def _desktop_wants_no_motion() -> bool:
    hints = QApplication.styleHints()  # in a variable, or PySide frees it in mid-line
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


def _checksum(geometry: QByteArray) -> str:
    return str(zlib.crc32(geometry.data()))


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
