"""What the players chose, remembered in an INI file."""

import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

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
}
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
        for key in *CHOICES, "geometry", "geometry_checksum", _LAST_KEY:
            with suppress(Exception):  # junk can name any of Qt's types, and fail in any way
                if isinstance(value := self._file.value(key), str | int | QByteArray):
                    self._values[key] = value

    def __getitem__(self, key: str) -> str:
        stored = str(self._values.get(key))
        return stored if stored in CHOICES[key] else CHOICES[key][0]

    def __setitem__(self, key: str, choice: str) -> None:
        self._write(key, choice)
        self.changed.emit()

    @property
    def geometry(self) -> QByteArray:
        stored = self._values.get("geometry")
        if not isinstance(stored, QByteArray):
            return QByteArray()
        # Qt believes a damaged one, and would put the window miles away. Older files have none.
        is_whole = self._values.get("geometry_checksum") in (None, _checksum(stored))
        return stored if is_whole else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._values["geometry_checksum"] = _checksum(geometry)
        self._write("geometry", geometry)

    def _write(self, key: str, value: object) -> None:
        self._values[key] = value
        for each in self._values.items():  # all, because the file may have been deleted
            self._file.setValue(*each)
        self._file.sync()


def _checksum(geometry: QByteArray) -> str:
    return str(zlib.crc32(geometry.data()))


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
