"""Keeps SQLite from undoing a transaction in the wrong file.

A kill can leave `history.sqlite-journal` behind, which holds pages as they were before. SQLite
copies them into whichever file has the history's name by then, even a backup that was put there.
https://sqlite.org/fileformat.html gives the places that are read here.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from dicegui.history.database import check_soundness, connect
from dicegui.history.trouble import Unavailable
from dicegui.system.files import name_to_set_aside

_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")  # written once it has anything to undo
_PAGES_BEFORE = slice(16, 20)
_FIRST_PAGE = b"\0\0\0\1SQLite format 3\0"  # in a journal, each page follows its number
_CHANGES, _PAGES, _FILE_ID = slice(24, 28), slice(28, 32), slice(68, 72)


def journal_of(file: Path) -> Path:
    file = file.resolve()  # as SQLite does
    return file.with_name(f"{file.name}-journal")


def set_journal_aside(file: Path, beside: Path | None = None) -> None:
    """Move the file's journal, if it has one, to the copy of the file that is kept."""
    with suppress(FileNotFoundError):
        journal_of(file).rename(journal_of(beside or name_to_set_aside(file)))


def has_strange_journal(file: Path) -> bool:
    """Tell whether the journal beside a healthy file was written for another."""
    try:
        journal = journal_of(file).read_bytes()
    except FileNotFoundError:
        return False
    with file.open("rb") as opened:
        header = opened.read(100)
    return journal.startswith(_JOURNAL_MAGIC) and not _fits(journal, header) and _is_sound(file)


def _fits(journal: bytes, header: bytes) -> bool:
    if (start := journal.find(_FIRST_PAGE)) < 0:  # so the file's header was not touched
        return journal[_PAGES_BEFORE] == header[_PAGES]
    before = journal[start + 4 : start + 104]
    changes = int.from_bytes(header[_CHANGES]) - int.from_bytes(before[_CHANGES])
    return before[_FILE_ID] == header[_FILE_ID] and changes in (0, 1)


def _is_sound(file: Path) -> bool:
    with (
        suppress(sqlite3.DatabaseError, UnicodeDecodeError, Unavailable),
        connect(file, "immutable=1") as db,  # which ignores the journal
    ):
        check_soundness(db, file)
        return True
    return False
