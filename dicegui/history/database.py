"""The SQLite file: making it, opening it, taking turns at it, and naming what goes wrong."""

import errno
import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum
from pathlib import Path

from dicegui.history.format import VERSION
from dicegui.system.files import set_aside

PAGE_SIZE = 4096
_LAST_VERSION = 127  # no release will get further, so a higher number is a damaged one
_WRITE_FORMAT = 18  # the header's byte that, above 2, makes SQLite call the file read-only
_WAIT_FOR_OTHER_PROGRAMS = 0.02  # seconds
_WAIT_FOR_OTHER_THREADS = 0.05  # enough for one page to be read
_TABLE = """CREATE TABLE matches (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL,
    figures TEXT,
    seal INTEGER
)"""
INSERT = "INSERT INTO matches VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), ?)"


class Trouble(Enum):
    BUSY = "the game is working on it"  # passes by itself, and needs no warning
    LOCKED = "another program has locked it"
    FULL = "the disk is full"
    READ_ONLY = "it or its folder is read-only"
    NO_ACCESS = "it or its folder cannot be written to"
    NEWER = "it needs the newer version of Dice Blackjack that wrote it"
    DAMAGED = "it is damaged"
    OTHER = "it cannot be read or written"


_SQLITE_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.NO_ACCESS,
}
_SYSTEM_TROUBLES: dict[int | None, Trouble] = {
    errno.ENOSPC: Trouble.FULL,
    errno.EROFS: Trouble.READ_ONLY,
    errno.EACCES: Trouble.NO_ACCESS,
}


class Unavailable(OSError):
    """The file cannot be used now. `detail` holds the system's own words, if it had any."""

    def __init__(self, path: Path, kind: Trouble, detail: str = "") -> None:
        cause = detail if kind is Trouble.OTHER else kind.value
        super().__init__(f"Cannot use {path}: {cause}.")
        self.path, self.kind, self.detail = path, kind, detail


class Damaged(Unavailable):
    """The file seems damaged. It stays where it is until `Store.rescue` has looked at it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, Trouble.DAMAGED)


class Database:
    """Opens the file anew for each transaction, so that no fault outlasts its cause.

    Any thread may use it, inside a `turn` or `long_turn`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.was_deleted = False  # and has been made again
        self.numbering = 0  # rises whenever the rows get new numbers
        self._has_existed = False
        self._in_use = threading.Lock()
        self._next_in_line = threading.Lock()
        self._is_turn_long = False

    @contextmanager
    def turn(self, *, urgent: bool = False) -> Iterator[None]:
        """Have the file to oneself. An urgent turn gives up as `BUSY` sooner than hold up play."""
        with ExitStack() as turn:
            # Locks are not fair: without a line, a reader of page after page could keep its turn.
            with self._holding(self._next_in_line, urgent):
                turn.enter_context(self._holding(self._in_use, urgent))
            turn.enter_context(self._naming_trouble())
            yield

    @contextmanager
    def long_turn(self) -> Iterator[None]:
        """Take a turn that urgent ones do not wait for at all."""
        with self.turn():
            self._is_turn_long = True
            try:
                yield
            finally:
                self._is_turn_long = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._naming_trouble(), closing(self._connect()) as db:
            self._check_format(db)
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Change all or nothing. A file of an earlier format becomes one of today's."""
        with self.reading() as db, db:
            db.execute("BEGIN EXCLUSIVE")
            if _version(db) < VERSION:
                db.execute(f"PRAGMA user_version = {VERSION}")
            yield db

    def seems_deleted(self) -> bool:
        return self.was_deleted or (self._has_existed and not os.access(self.path, os.F_OK))

    def is_sound(self) -> bool:
        """Examine the whole file."""
        with suppress(Damaged), self.reading() as db:
            return db.execute("PRAGMA integrity_check(1)").fetchall() == [(b"ok",)]
        return False

    def set_aside(self) -> None:
        set_aside(self.path)
        self.numbering += 1
        self._has_existed = False

    def begin_anew(self, rows: list[tuple[object, ...]]) -> None:
        """Build a file aside and swap it in whole, so an empty one always means damage."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        target = self.path.resolve()
        draft = target.with_suffix(".new")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as db, db:
            db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            db.execute("BEGIN")
            db.execute(f"PRAGMA user_version = {VERSION}")
            db.execute(_TABLE)
            db.executemany(INSERT, rows)
        with suppress(OSError):  # there may be no file yet, or no modes on this disk
            shutil.copymode(target, draft)
        draft.replace(target)

    def _connect(self) -> sqlite3.Connection:
        try:
            with self.path.open("rb") as file:
                header = file.read(_WRITE_FORMAT + 1)
        except FileNotFoundError:  # not `exists`, which takes any error for a missing file
            self.begin_anew([])
            self.was_deleted |= self._has_existed
        else:
            if header[_WRITE_FORMAT:] > b"\2":
                raise Damaged(self.path)
        self._has_existed = True
        db = sqlite3.connect(self.path, timeout=_WAIT_FOR_OTHER_PROGRAMS)
        db.text_factory = bytes  # so that damaged text spoils its own row and no other
        return db

    def _check_format(self, db: sqlite3.Connection) -> None:
        version = _version(db)
        if VERSION < version <= _LAST_VERSION:
            raise Unavailable(self.path, Trouble.NEWER)
        try:
            query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE name = 'matches'"
            tables = [(sql or b"").split() for (sql,) in db.execute(query)]
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_ERROR:
                raise
            tables = []  # "unsupported file format"; elsewhere, this code means a wrong query
        if not 1 <= version <= VERSION or tables != [_TABLE.encode().split()]:
            raise Damaged(self.path)

    @contextmanager
    def _holding(self, lock: "threading.Lock", urgent: bool) -> Iterator[None]:
        patience = -1 if not urgent else 0 if self._is_turn_long else _WAIT_FOR_OTHER_THREADS
        if not lock.acquire(timeout=patience):
            raise Unavailable(self.path, Trouble.BUSY)
        try:
            yield
        finally:
            lock.release()

    @contextmanager
    def _naming_trouble(self) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            raise
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise Damaged(self.path) from error
        except sqlite3.Error as error:
            if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(self.path) from error
            kind = _SQLITE_TROUBLES.get(_code(error), Trouble.OTHER)
            raise Unavailable(self.path, kind, str(error)) from error
        except OSError as error:
            kind = _SYSTEM_TROUBLES.get(error.errno, Trouble.OTHER)
            raise Unavailable(self.path, kind, str(error.strerror).lower()) from error


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the high bits only refine it
