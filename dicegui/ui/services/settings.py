"""What the players chose, remembered in an INI file."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from dicegui._system.files import set_aside

# The first is the default. All are words, because an INI file would read False back as "false".
CHOICES = {
    "coach": ("off", "on"),
    "log": ("on", "off"),
    "sound": ("on", "off"),
    "speed": ("normal", "slow", "fast", "none"),
    "theme": ("system", "light", "dark", "contrast"),
}
_LAST_KEY = "format/version"  # in the last section: a file without it is empty, cut short or junk


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.set_aside: Path | None = None
        with suppress(OSError):  # in a folder that cannot be used, the defaults will do
            if path.exists() and not _opened(path).contains(_LAST_KEY):
                self.set_aside = set_aside(path)
        self._file = _opened(path)

    def __getitem__(self, key: str) -> str:
        stored = str(self._file.value(key))
        return stored if stored in CHOICES[key] else CHOICES[key][0]

    def __setitem__(self, key: str, choice: str) -> None:
        self._write(key, choice)
        self.changed.emit()

    @property
    def geometry(self) -> QByteArray:
        stored = self._file.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @geometry.setter
    def geometry(self, geometry: QByteArray) -> None:
        self._write("geometry", geometry)

    def _write(self, key: str, value: object) -> None:
        self._file.setValue(key, value)
        if not self._file.contains(_LAST_KEY):
            self._file.setValue(_LAST_KEY, 1)
        self._file.sync()


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
