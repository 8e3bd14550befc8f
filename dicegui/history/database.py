"""The SQLite file: opening it, making a new one, and telling whether it is ours and sound."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from dicegui.history.entries import VERSION
from dicegui.history.trouble import Trouble, Unavailable, code_of, naming_trouble

PAGE_SIZE = 4096
# The version stands here and in the header, so that one flipped bit cannot pass for a new format.
_TABLE = (
    f"CREATE TABLE entries (/* format {VERSION} */ kind TEXT, id TEXT PRIMARY KEY, players TEXT,"
    " details TEXT, summary TEXT, costs TEXT, checksum INTEGER)"
)
_WRITE_FORMAT = 18  # the header's byte that, above 2, makes SQLite call the file read-only
_WAIT_FOR_OTHER_PROGRAMS = 0.2  # seconds


def connect(file: Path, option: str = "mode=rw") -> "closing[sqlite3.Connection]":
    """With "rw", SQLite does not make an empty file in place of one that has just vanished."""
    # Not `as_uri`, which gives a network drive a host name that SQLite refuses.
    uri = f"file:{quote(os.fsencode(file), safe='')}?{option}"
    db = sqlite3.connect(uri, _WAIT_FOR_OTHER_PROGRAMS, isolation_level=None, uri=True)
    db.text_factory = bytes  # so that damaged text spoils its own row and no other
    return closing(db)


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a history of today's format. Any other file but a newer release's counts as damaged."""
    with naming_trouble(path), connect(path) as db:
        version, tables = refuse_newer(db, path)
        with path.open("rb") as file:
            write_format = file.read(_WRITE_FORMAT + 1)[_WRITE_FORMAT:]
        if version != VERSION or _TABLE.encode() not in tables or write_format > b"\2":
            raise Unavailable(path, Trouble.DAMAGED)
        db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync does not reach the disk
        db.execute("PRAGMA secure_delete = ON")  # or a rescue would find deleted rows again
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN EXCLUSIVE")
        db.execute(f"PRAGMA user_version = {VERSION}")  # fails at once on a read-only file
        yield


@contextmanager
def drafting(draft: Path) -> Iterator[sqlite3.Connection]:
    """Fill an empty file, or a copy of the history, that nobody else sees until it is whole."""
    with connect(draft) as db:
        db.executescript(
            f"PRAGMA page_size = {PAGE_SIZE}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
            " PRAGMA secure_delete = ON;"
            # No free pages: a rollback leaves its rows in those, where a rescue would find them.
            " PRAGMA auto_vacuum = FULL"
        )
        with transaction(db):
            # By this random number in the header, a journal is matched with its file.
            db.execute(f"PRAGMA application_id = {int.from_bytes(os.urandom(4), signed=True)}")
            db.execute(_TABLE.replace("TABLE", "TABLE IF NOT EXISTS"))
            yield db


def refuse_newer(db: sqlite3.Connection, path: Path) -> tuple[int, list[bytes]]:
    """Return the file's version, and the statements that made its tables."""
    try:
        # At this first read, SQLite undoes a half-written transaction.
        (version,) = db.execute("PRAGMA user_version").fetchone()
        found = db.execute("SELECT CAST(coalesce(sql, '') AS BLOB) FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        if code_of(error) == sqlite3.SQLITE_ERROR:  # here, that is "unsupported file format"
            raise Unavailable(path, Trouble.DAMAGED) from error
        raise
    tables = [sql for (sql,) in found]
    if version > VERSION and any(b"/* format %d */" % version in sql for sql in tables):
        raise Unavailable(path, Trouble.NEWER)
    return version, tables


def check_soundness(db: sqlite3.Connection, path: Path) -> None:
    """Examine the whole file, which is slow. So there must be a reason."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [(b"ok",)]:
        raise Unavailable(path, Trouble.DAMAGED)
