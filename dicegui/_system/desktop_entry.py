"""The game's place in the current user's applications menu, on Linux."""

import os
import re
import sys
from pathlib import Path

from dicegui._system.resources import ICONS, RESOURCES

IS_SUPPORTED = sys.platform not in ("win32", "darwin")


def is_added() -> bool:
    """Tell whether the menu starts this very copy of the game."""
    return os.access(_entry(), os.R_OK) and _entry().read_bytes() == _content()


def add() -> str:
    """Write the entry and its icon, and return a sentence that says so."""
    if not IS_SUPPORTED:
        raise OSError("only Linux desktops have this kind of menu")
    icon = (ICONS / "dicegui.png").read_bytes()
    for path, content in (_icon(), icon), (_entry(), _content()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return "Dice Blackjack is now in your applications menu."


def remove() -> str:
    _entry().unlink(missing_ok=True)
    _icon().unlink(missing_ok=True)
    return "Dice Blackjack is no longer in your applications menu."


def _content() -> bytes:
    command = [sys.executable] if hasattr(sys, "frozen") else [sys.executable, "-m", "dicegui"]
    template = (RESOURCES / "packaging" / "dicegui.desktop").read_text(encoding="utf-8")
    return os.fsencode(template.format(command=" ".join(map(_quoted, command))))


def _quoted(argument: str) -> str:
    """The desktop entry format escapes twice: once for the command, once for the file."""
    for_command = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + for_command.replace("\\", "\\\\") + '"'


def _entry() -> Path:
    return _data_home() / "applications" / "dicegui.desktop"


def _icon() -> Path:
    return _data_home() / "icons" / "hicolor" / "256x256" / "apps" / "dicegui.png"


def _data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
