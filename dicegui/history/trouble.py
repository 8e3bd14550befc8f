"""Names what can go wrong with a stored file, whether SQLite or the system reports it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path


class Trouble(Enum):
    LOCKED = "another program has locked it"
    FULL = "the disk is full"
    NO_ACCESS = "it or its folder is read-only or out of reach"
    NEWER = "it needs the newer version of Dice Blackjack that wrote it"
    DAMAGED = "it is damaged, or of an earlier format"
    DELETED = "it was deleted while the game was open"
    NO_HISTORY = "it is not a history"
    TOO_LARGE = "it is too large to be a history"
    SAT_TOGETHER = "two players of one match cannot have the same name"
    OTHER = "it cannot be read or written"


_SQLITE_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: Trouble.NO_ACCESS,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
    sqlite3.SQLITE_CONSTRAINT: Trouble.DAMAGED,  # only a damaged index can break ours
}
_SYSTEM_TROUBLES: dict[int | None, Trouble] = {
    errno.ENOSPC: Trouble.FULL,
    errno.EROFS: Trouble.NO_ACCESS,
    errno.EACCES: Trouble.NO_ACCESS,
    errno.EBUSY: Trouble.LOCKED,
}


class Unavailable(OSError):
    """The file cannot be used now. `detail` holds the system's own words, if it had any."""

    def __init__(self, path: Path, kind: Trouble, detail: str = "") -> None:
        cause = detail if kind is Trouble.OTHER else kind.value
        super().__init__(f"Cannot use {path}: {cause}.")
        self.path, self.kind, self.detail = path, kind, detail


def kind_of(error: OSError) -> Trouble:
    return error.kind if isinstance(error, Unavailable) else Trouble.OTHER


def code_of(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the high bits only refine it


@contextmanager
def naming_trouble(path: Path) -> Iterator[None]:
    """Turn whatever keeps us from using this file into `Unavailable`."""
    try:
        yield
    except Unavailable:
        raise
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
        raise Unavailable(path, Trouble.DAMAGED) from error
    except sqlite3.Error as error:
        kind = _SQLITE_TROUBLES.get(code_of(error), Trouble.OTHER)
        raise Unavailable(path, kind, str(error)) from error
    except OSError as error:
        kind = _SYSTEM_TROUBLES.get(error.errno, Trouble.OTHER)
        raise Unavailable(path, kind, str(error.strerror).lower()) from error
