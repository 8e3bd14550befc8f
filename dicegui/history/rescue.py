"""Carries the readable matches of damaged files into the history.

A damaged file is first set aside, then copied from in one transaction, then marked as rescued.
Copying skips the matches that are there already, so after a kill it is simply done again.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from dicegui.history.database import INSERT, Database
from dicegui.history.format import id_in
from dicegui.history.raw_pages import Value, cells
from dicegui.system.files import set_aside_from

_MARK = ".rescued"  # an empty file, so that the damaged one stays exactly as it was


class Rescue(NamedTuple):
    saved: int
    lost: int  # at least: a match that left no trace cannot be counted
    kept: Path  # the damaged file, or the latest of several


class _Found(NamedTuple):
    number: int
    id: bytes
    record: bytes
    figures: Value
    seal: Value


def waiting(history: Path) -> list[Path]:
    """Return the files that were set aside and not yet rescued, latest first."""
    aside = set_aside_from(history)
    files = (each for each in reversed(aside) if each.suffix == history.suffix)
    return [file for file in files if file.with_suffix(_MARK) not in aside]


def rescue(database: Database, progress: Callable[[float], None]) -> Rescue | None:
    """See `Store.rescue`."""
    if not database.is_sound():
        database.set_aside()
    files = waiting(database.path)
    saved: set[bytes] = set()
    lost = 0
    for done, file in enumerate(files):

        def advance(share: float, done: int = done) -> None:
            progress((done + share) / len(files))

        matches, count = _read(file, lambda share: advance(share / 2))
        _put_first(database, matches, lambda share: advance((1 + share) / 2))
        file.with_suffix(_MARK).touch()
        saved.update(match.id for match in matches)
        lost += count - len(matches)
    return Rescue(len(saved), lost, files[0]) if files else None


@contextmanager
def giving_up(history: Path) -> Iterator[None]:
    """Mark the waiting files as needing no rescue, unless the block fails."""
    with ExitStack() as undo:
        for file in waiting(history):
            file.with_suffix(_MARK).touch()
            undo.callback(file.with_suffix(_MARK).unlink)
        yield
        undo.pop_all()


def _read(path: Path, progress: Callable[[float], None]) -> tuple[list[_Found], int]:
    """Return the file's readable matches in order, and how many it shows signs of."""
    found: dict[bytes, _Found] = {}
    indexed, in_table = set(), set()
    with path.open("rb", buffering=0) as file:
        for number, columns in cells(file, progress):
            match columns:
                case None:
                    indexed.add(number)
                case [None, _, bytes(record), figures, seal]:
                    in_table.add(number)
                    id_ = id_in(record).encode()
                    # A page that is no longer in use may hold the match as it was some moves ago.
                    if id_ and (id_ not in found or len(record) > len(found[id_].record)):
                        found[id_] = _Found(number, id_, record, figures, seal)
    return sorted(found.values()), max(len(indexed), len(in_table), len(found))


def _put_first(database: Database, found: list[_Found], progress: Callable[[float], None]) -> None:
    """Store matches before all that were played since, so the running one stays the newest."""
    with database.writing() as db:
        stored = {id_ for (id_,) in db.execute("SELECT id FROM matches")}
        missing = [match for match in found if match.id not in stored]
        if missing:  # in two steps, because no two rows may share a number on the way
            db.execute("UPDATE matches SET number = -number")
            db.execute("UPDATE matches SET number = ? - number", [len(missing)])
        for number, match in enumerate(missing, 1):
            db.execute(INSERT, match._replace(number=number))
            if number % 100 == 0:
                progress(number / len(missing))
    database.numbering += 1
