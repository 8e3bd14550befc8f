"""The game's place in the current user's applications menu, on Linux."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from dicegui.system.resources import ICONS, RESOURCES

IS_SUPPORTED = sys.platform not in ("win32", "darwin")


class Obstacle(Enum):
    UNSUPPORTED = auto()
    BAD_PATH = auto()
    CANNOT_WRITE = auto()


class Refused(OSError):
    """The menu cannot be changed. The message says why."""

    def __init__(self, kind: Obstacle, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def is_added() -> bool:
    """Tell whether the menu starts this very copy of the game."""
    with suppress(OSError):
        return _entry().read_bytes() == _content()
    return False


def add() -> None:
    """Write the entry and its icon, or raise `Refused`."""
    if not IS_SUPPORTED:
        raise Refused(Obstacle.UNSUPPORTED, "only Linux desktops have this kind of menu")
    entry = _content()
    with _changing_the_menu():
        for path, content in (_icon(), (ICONS / "dicegui.png").read_bytes()), (_entry(), entry):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def remove() -> None:
    """Delete the entry and its icon, or raise `Refused`."""
    with _changing_the_menu():
        _entry().unlink(missing_ok=True)
        _icon().unlink(missing_ok=True)


@contextmanager
def _changing_the_menu() -> Iterator[None]:
    try:
        yield
        with suppress(FileNotFoundError):
            os.utime(_theme())  # GTK trusts its icon cache until this folder is newer
    except OSError as error:
        raise Refused(Obstacle.CANNOT_WRITE, str(error)) from error


def _content() -> bytes:
    if re.search(r"[\x00-\x1f\ud800-\udfff]", sys.executable):
        reason = "the game's path has a control character, or is not UTF-8"
        raise Refused(Obstacle.BAD_PATH, reason)
    command = [sys.executable] if hasattr(sys, "frozen") else [sys.executable, "-m", "dicegui"]
    if "%" in sys.executable:  # GLib takes this sign in an argument, but not in the program
        command = ["/bin/sh", "-c", 'exec "$0" "$@"', *command]
    template = (RESOURCES / "packaging" / "dicegui.desktop").read_text(encoding="utf-8")
    return template.format(command=" ".join(map(_quoted, command))).encode()


def _quoted(argument: str) -> str:
    """The desktop entry format escapes twice: once for the command, once for the file."""
    for_command = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + for_command.replace("\\", "\\\\") + '"'


def _entry() -> Path:
    return _data_home() / "applications" / "dicegui.desktop"


def _icon() -> Path:
    return _theme() / "256x256" / "apps" / "dicegui.png"


def _theme() -> Path:
    return _data_home() / "icons" / "hicolor"


def _data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
