"""The SQLite file: making it, opening it, and what to do when that fails."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dicegui._system.files import set_aside

VERSION = 1
_LOCK_WAIT = 0.02  # seconds, so that play never waits for the file
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE matches (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        record TEXT NOT NULL,
        figures TEXT,
        seal INTEGER
    );
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is missing
}
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "it or its folder cannot be written to",
}


class Unavailable(Exception):
    """The file cannot be used now. The message says why."""


class Damaged(Unavailable):
    """The file has just been set aside, so the next transaction starts a new one."""


class Database:
    """Opens the file anew for each transaction, from any thread, so no fault outlasts its cause."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], None]) -> None:
        self._path = path
        self._on_set_aside = on_set_aside
        self._lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._setting_damage_aside(), closing(self._open()) as db, db:
                yield db
        except sqlite3.Error as error:
            raise self._unavailable(_CAUSES.get(_code(error), str(error))) from error
        except OSError as error:
            raise self._unavailable(str(error.strerror).lower()) from error

    def _open(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._create()
        db = sqlite3.connect(self._path, timeout=_LOCK_WAIT)
        db.text_factory = bytes  # so that damaged text spoils its own row and no other
        try:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise self._unavailable(
                    "it needs the newer version of Dice Blackjack that wrote it"
                )
            db.execute("SELECT number, id, record, figures, seal FROM matches LIMIT 0")
        except Exception:
            db.close()
            raise
        return db

    def _create(self) -> None:
        """Build the file aside, so that an empty one under the real name always means damage."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_suffix(".new")
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(_SCHEMA)
        draft.replace(self._path)

    @contextmanager
    def _setting_damage_aside(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if _code(error) not in _DAMAGE:
                raise
            self._on_set_aside(set_aside(self._path))
            raise Damaged("The history file was damaged, and has been set aside.") from error

    def _unavailable(self, cause: str) -> Unavailable:
        return Unavailable(f"Cannot use {self._path}: {cause}.")


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the high bits only refine it
