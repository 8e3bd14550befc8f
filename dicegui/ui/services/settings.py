"""What the players chose, remembered in an INI file."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Generic, Self, TypeVar, overload

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dicegui.system.files import set_aside
from dicegui.ui.services.language import LANGUAGES
from dicegui.ui.style.text_size import NORMAL, STEPS

_T = TypeVar("_T")
_LAST_KEY = "format/version"  # in the last section: a file without it is empty, cut short or junk
# An INI file gives a bool back as a word, and earlier releases had words of their own.
_BOOLS = {"true": True, "false": False, "on": True, "off": False}
_QT_KNOWS_MOTION = hasattr(Qt, "MotionPreference")  # from 6.12
_log = logging.getLogger(__name__)


class Setting(Generic[_T]):
    """An attribute of `Settings` that lives in the file, and holds one of its `choices`."""

    def __init__(self, default: _T, *others: _T) -> None:
        self.choices = default, *others

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    @overload
    def __get__(self, settings: None, owner: type) -> Self: ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> _T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> Self | _T:
        return self if settings is None else settings.chosen(self)

    def __set__(self, settings: "Settings", choice: _T) -> None:
        settings.choose(self, choice)

    def default(self) -> _T:
        return self.choices[0]


class _Speed(Setting[str]):
    def default(self) -> str:
        return "none" if _desktop_wants_no_motion() else super().default()


class Settings(QObject):
    changed = Signal()

    coach = Setting(False, True)
    language = Setting("system", *LANGUAGES)
    log = Setting(False, True)  # or else the score sheet
    sound = Setting(True, False)
    speed = _Speed("normal", "slow", "fast", "none", "spoken")
    text_size = Setting(NORMAL, *STEPS)
    theme = Setting("system", "light", "dark", "contrast")
    volume = Setting("loud", "medium", "quiet")

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.set_aside: Path | None = None
        try:
            path.read_bytes()  # to Qt, a file that cannot be read looks like an empty one
            if not _opened(path).contains(_LAST_KEY):
                self.set_aside = set_aside(path)
                _log.warning("The settings were damaged.")
        except FileNotFoundError:
            pass
        except OSError as error:  # the defaults will do
            _log.warning("The settings could not be read: %s", error)
        self._file = _opened(path)
        if _QT_KNOWS_MOTION:  # GNOME tells of its wish only after start-up
            hints = QApplication.styleHints()
            hints.accessibility().motionPreferenceChanged.connect(self.changed)

    def chosen(self, setting: Setting[_T]) -> _T:
        stored = self._read(setting.key)
        word = str(_BOOLS.get(str(stored), stored))  # a number, too, comes back as a word
        return next((each for each in setting.choices if str(each) == word), setting.default())

    def choose(self, setting: Setting[_T], choice: _T) -> None:
        if choice not in setting.choices:
            raise ValueError(f"{setting.key} is one of {setting.choices}, not {choice!r}.")
        self._write(setting.key, choice)
        self.changed.emit()

    def remember(self, key: str, value: object) -> None:
        """Keep anything that JSON can hold until the next launch, such as a sort order."""
        if (text := json.dumps(value)) != self._read(key):
            self._write(key, text)

    def recall(self, key: str, default: _T) -> _T:
        """Return what was remembered, if it is of the default's type. Its insides may be junk."""
        with suppress(ValueError, RecursionError):
            if isinstance(value := json.loads(str(self._read(key))), type(default)):
                return value
        return default

    def discard(self, key: str) -> None:
        """Take what was remembered out of the file."""
        if self._file.contains(key):
            self._file.remove(key)
            self._save()

    def keep_geometry(self, window: QWidget, name: str = "") -> None:
        """The main window is the one without a `name`."""
        self._write(f"{name}geometry", window.saveGeometry())

    def restore_geometry(self, window: QWidget, name: str = "") -> None:
        if isinstance(stored := self._read(f"{name}geometry"), QByteArray):
            before = window.geometry()
            window.restoreGeometry(stored)  # which also moves a lost window onto a screen
            if not QApplication.screenAt(window.geometry().center()):  # but believes damaged bytes
                window.setGeometry(before)

    def _read(self, key: str) -> object:
        with suppress(Exception):  # junk can name any of Qt's types, and fail in any way
            if isinstance(value := self._file.value(key), str | int | QByteArray):
                return value
        return None

    def _write(self, key: str, value: object) -> None:
        self._file.setValue(key, value)
        self._save()

    def _save(self) -> None:
        """Qt reads the file again as it saves. Were that deleted, all but the news would go."""
        self._file.setValue(_LAST_KEY, 1)
        for key in self._file.allKeys():
            self._file.setValue(key, self._read(key))
        self._file.sync()
        if self._file.status() == QSettings.Status.AccessError:
            _log.warning("The settings could not be saved.")
        QApplication.removePostedEvents(self._file)  # or it would do so once more by itself


def _desktop_wants_no_motion() -> bool:
    if not _QT_KNOWS_MOTION:
        return False
    hints = QApplication.styleHints()  # in a variable, or PySide frees it in mid-line
    return hints.accessibility().motionPreference() == Qt.MotionPreference.ReducedMotion


def _opened(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)
