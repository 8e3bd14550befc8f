"""The SQLite file: making it, opening it, taking turns at it, and naming what goes wrong."""

import errno
import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import TypeVar

from dicegui.history.format import VERSION
from dicegui.history.journal import has_strange_journal, journal_of, uri
from dicegui.history.tables import NEW_TABLES, OLD_TABLE
from dicegui.system.files import name_to_set_aside

PAGE_SIZE = 4096
_LAST_VERSION = 127  # no release will get further, so a higher number is a damaged one
_WRITE_FORMAT = 18  # the header's byte that, above 2, makes SQLite call the file read-only
_WAIT_FOR_OTHER_PROGRAMS = 0.02  # seconds
# A turn takes some milliseconds, but far more on a busy machine. A save that gave up would be lost
# in a kill, which is worse than a short wait.
_WAIT_FOR_OTHER_THREADS = 1.0
_STEPS_BETWEEN_LOOKS = 2000  # how often SQLite looks for a waiting save in a `long_read`
_Result = TypeVar("_Result")


class Trouble(Enum):
    BUSY = "the game is working on it"  # passes by itself, and needs no warning
    LOCKED = "another program has locked it"
    FULL = "the disk is full"
    READ_ONLY = "it or its folder is read-only"
    NO_ACCESS = "it or its folder cannot be written to"
    NEWER = "it needs the newer version of Dice Blackjack that wrote it"
    DAMAGED = "it is damaged"
    CHANGED = "it was deleted or changed while it was being read"
    SAT_TOGETHER = "two players of one match cannot have the same name"
    OTHER = "it cannot be read or written"


_SQLITE_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.LOCKED,
    sqlite3.SQLITE_INTERRUPT: Trouble.BUSY,  # see `long_read`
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
        self.was_deleted = False  # the file vanished, and a new one has been made
        # Rises when the file is replaced or its rows get new numbers, so long work can notice.
        self.edition = 0
        self._has_existed = False
        self._in_use = threading.Lock()
        self._next_in_line = threading.Lock()
        self._is_turn_long = False
        self._is_save_waiting = False

    @contextmanager
    def turn(self, *, urgent: bool = False) -> Iterator[None]:
        """Have the file to oneself. An urgent turn gives up as `BUSY` sooner than hold up play."""
        with ExitStack() as turn:
            if urgent:
                self._is_save_waiting = True
                turn.callback(setattr, self, "_is_save_waiting", False)
            # A thread that frees a lock can take it again before a waiting one wakes up. The
            # second lock makes a thread that reads page after page queue behind a waiting save.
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

    def long_read(self, query: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """Take a turn for a query through all rows. It gives way to a save, and starts again."""
        while True:
            try:
                with self.turn(), self.reading() as db:
                    db.set_progress_handler(lambda: self._is_save_waiting, _STEPS_BETWEEN_LOOKS)
                    return query(db)
            except Unavailable as trouble:
                if trouble.kind is not Trouble.BUSY:
                    raise

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A file of an earlier format is left as it is, and seems to have today's tables, empty."""
        with self._opened() as db:
            if _version(db) < VERSION:
                db.execute("PRAGMA temp_store = MEMORY")
                for table in NEW_TABLES:
                    db.execute(table.replace("CREATE TABLE", "CREATE TEMP TABLE"))
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Change all or nothing. A file of an earlier format gets today's tables."""
        with self._opened() as db, db:
            db.execute("BEGIN EXCLUSIVE")
            is_old = _version(db) < VERSION
            db.execute(f"PRAGMA user_version = {VERSION}")  # fails at once on a read-only file
            for table in NEW_TABLES if is_old else []:
                db.execute(table)
            yield db

    def seems_deleted(self) -> bool:
        return self.was_deleted or (self._has_existed and not os.access(self.path, os.F_OK))

    def is_sound(self) -> bool:
        """Examine the whole file."""
        with suppress(Damaged), self._opened() as db:
            return db.execute("PRAGMA integrity_check(1)").fetchall() == [(b"ok",)]
        return False

    def check_soundness(self) -> None:
        """Take a long turn for `is_sound`, and raise `Damaged` if it is not."""
        with self.long_turn():
            if not self.is_sound():
                raise Damaged(self.path)

    def set_aside(self) -> None:
        aside = name_to_set_aside(self.path)
        self._set_journal_aside()
        self.path.rename(aside)
        self._has_existed = False

    # An edit is made in a draft beside the file. Play is saved meanwhile, a kill leaves all of
    # the edit or none, and no unused corner of the new file holds what was removed.

    def copy_for_draft(self) -> None:
        """Call it inside a `turn`. `write_draft` needs none, as it works on the copy."""
        with self.writing() as db:  # which keeps other programs from writing
            shutil.copy(self.path, self._beside(".draft-copy"))
            db.rollback()

    def write_draft(self, change: Callable[[sqlite3.Connection], None]) -> None:
        copy, draft = self._beside(".draft-copy"), self._beside(".draft")
        with self._naming_trouble():
            with closing(_connect(copy)) as db:
                db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
                with db:
                    _give_new_id(db)
                    change(db)
                draft.touch(0o600)
                db.execute("VACUUM INTO ?", [os.fspath(draft)])  # copies only what is in use
            copy.unlink()
            with draft.open("r+b") as file:
                os.fsync(file)

    def write_empty_draft(self) -> None:
        with self.writing() as db:  # fails if the file is not ours to change
            db.rollback()
        _create(self._beside(".draft"))

    def swap_in_draft(self, last_change: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with self.writing() as db:  # fails on a read-only file, and clears away any journal
            db.rollback()
        with closing(_connect(draft := self._beside(".draft"))) as db, db:
            result = last_change(db)
        self._swap_in(draft)
        return result

    def drop_drafts(self) -> None:
        for suffix in ".draft-copy", ".draft-journal", ".draft":
            with suppress(OSError):
                self._beside(suffix).unlink()

    def _beside(self, suffix: str) -> Path:
        return self.path.resolve().with_suffix(suffix)

    def _swap_in(self, draft: Path) -> None:
        with suppress(OSError):  # there may be no file yet, or no modes on this disk
            shutil.copymode(self.path, draft)
        draft.replace(self.path.resolve())
        self.edition += 1

    def _set_journal_aside(self) -> None:
        with suppress(FileNotFoundError):
            journal_of(self.path.resolve()).rename(journal_of(name_to_set_aside(self.path)))

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with self._naming_trouble():
            self._make_if_missing()
            if has_strange_journal(self.path.resolve()):
                self._set_journal_aside()
            with closing(_connect(self.path)) as db:
                self._check_format(db)
                yield db

    def _make_if_missing(self) -> None:
        """A new file is built aside and swapped in whole, so an empty file always means damage."""
        try:
            self.path.open("rb").close()
        except FileNotFoundError:  # not `exists`, which takes any error for a missing file
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._set_journal_aside()
            _create(new := self._beside(".new"))
            self._swap_in(new)
            self.was_deleted |= self._has_existed
        self._has_existed = True

    def _check_format(self, db: sqlite3.Connection) -> None:
        version = _version(db)  # the first read, at which SQLite undoes a half-written transaction
        with self.path.open("rb") as file:
            if file.read(_WRITE_FORMAT + 1)[_WRITE_FORMAT:] > b"\2":
                raise Damaged(self.path)
        if VERSION < version <= _LAST_VERSION:
            raise Unavailable(self.path, Trouble.NEWER)
        try:
            found = db.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master")
            tables = [(sql or b"").split() for (sql,) in found]
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_ERROR:
                raise
            tables = []  # "unsupported file format"; elsewhere, this code means a wrong query
        has_old, *has_new = (each.encode().split() in tables for each in [OLD_TABLE, *NEW_TABLES])
        if not (1 <= version <= VERSION and has_old and set(has_new) == {version == VERSION}):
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
        except (OverflowError, sqlite3.IntegrityError) as error:  # a damaged number or index
            raise Damaged(self.path) from error
        except sqlite3.Error as error:
            if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(self.path) from error
            kind = _SQLITE_TROUBLES.get(_code(error), Trouble.OTHER)
            raise Unavailable(self.path, kind, str(error)) from error
        except OSError as error:
            kind = _SYSTEM_TROUBLES.get(error.errno, Trouble.OTHER)
            raise Unavailable(self.path, kind, str(error.strerror).lower()) from error


def _connect(file: Path) -> sqlite3.Connection:
    # With "rw", SQLite does not make an empty file in place of one that has just vanished.
    db = sqlite3.connect(uri(file, "mode=rw"), timeout=_WAIT_FOR_OTHER_PROGRAMS, uri=True)
    db.text_factory = bytes  # so that damaged text spoils its own row and no other
    return db


def _create(file: Path) -> None:
    for leftover in journal_of(file), file:
        leftover.unlink(missing_ok=True)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version = {VERSION}")
        _give_new_id(db)
        for table in OLD_TABLE, *NEW_TABLES:
            db.execute(table)


def _give_new_id(db: sqlite3.Connection) -> None:
    """By this random number in the header, a journal is matched with its file."""
    db.execute(f"PRAGMA application_id = {int.from_bytes(os.urandom(4), signed=True)}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the high bits only refine it
