"""Keeps what any module logs in a small file, which a player can send with a bug report.

It names nobody. An exception's message may quote a player's name, and a path the user's, so
only the exception's kind and its place in the code are written. Log one as `exc_info`.
"""

import logging
import os
import time
import traceback
from pathlib import Path, PurePath

from dicegui import __version__

MOST_BYTES = 100_000


class ErrorLog(logging.Handler):
    """Opens the file for each entry, because Forget deletes it while the game runs."""

    def __init__(self, path: Path) -> None:
        super().__init__(logging.WARNING)
        self.path = path
        self.has_failed = False
        self._written: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (entry := _entry(record)) in self._written:  # trouble that lasts must not flood the file
            return
        try:
            self._append(f"{time.strftime('%Y-%m-%d %H:%M:%S')}, version {__version__}, {entry}\n")
            self._written.add(entry)
            self.has_failed = False
        except OSError:
            self.has_failed = True

    def _append(self, text: str) -> None:
        with self.path.open("ab") as file:
            file.write(text.encode(errors="replace"))
        if self.path.stat().st_size > MOST_BYTES:
            newer_half = self.path.read_bytes()[-MOST_BYTES // 2 :]
            self.path.write_bytes(newer_half.partition(b"\n")[2])


def _entry(record: logging.LogRecord) -> str:
    values = [_kind(each) if isinstance(each, Exception) else each for each in record.args or ()]
    message = record.msg % tuple(values) if values else record.msg
    lines = [f"{record.levelname} in {record.name}: {message}"]
    error, seen = record.exc_info and record.exc_info[1], []
    while error and error not in seen:  # the exception, and then what led to it
        seen.append(error)
        lines.append(f"  {_kind(error)}")
        for call in reversed(traceback.extract_tb(error.__traceback__)):
            file = "/".join(PurePath(call.filename).parts[-2:])
            lines.append(f"    {file}:{call.lineno} in {call.name}")
        error = error.__cause__ or error.__context__
    return "\n".join(lines)


def _kind(error: BaseException) -> str:
    facts = [type(error).__name__]
    if isinstance(error, OSError) and isinstance(error.errno, int):
        facts.append(os.strerror(error.errno))
    if isinstance(error, AttributeError | ImportError | NameError):
        facts.append(error.name or "")  # a name in the code
    facts.append(getattr(error, "sqlite_errorname", ""))
    return ": ".join(filter(None, facts))
