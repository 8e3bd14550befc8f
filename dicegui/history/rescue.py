"""Carries the readable matches of damaged files into the history.

A damaged file is first set aside, then copied from in one transaction, then marked as rescued.
Copying skips the matches that are there already, so after a kill it is simply done again.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from dicegui.history import tables, totals
from dicegui.history.database import Database
from dicegui.history.format import Row, State, is_intact
from dicegui.history.old_format import OldRow, id_in
from dicegui.history.raw_pages import cells
from dicegui.history.rounds import RoundRow, round_rows, write_round
from dicegui.history.tables import TEXT, AnyRow
from dicegui.system.files import set_aside_from

_MARK = ".rescued"  # an empty file, so that the damaged one stays exactly as it was


class Rescue(NamedTuple):
    saved: int
    lost: int  # at least: a match that left no trace cannot be counted
    kept: Path  # the damaged file, or the latest of several


@dataclass
class _Found:
    """What could be read from one file, by id."""

    matches: dict[bytes, AnyRow] = field(default_factory=dict)
    rounds: dict[bytes, RoundRow] = field(default_factory=dict)
    deleted: set[bytes] = field(default_factory=set)
    lost: int = 0

    def add_match(self, row: AnyRow) -> None:
        self.matches[row.id] = max(self.matches.get(row.id, row), row, key=_how_far_played)

    def add_round(self, row: RoundRow) -> None:
        self.rounds[row.id] = max(self.rounds.get(row.id, row), row, key=lambda r: len(r.answers))


def _how_far_played(row: AnyRow) -> tuple[bool, int]:
    """A page that is no longer in use may hold a match as it was before, or some moves ago."""
    return (False, len(row.record)) if isinstance(row, OldRow) else (True, len(row.details))


def waiting(history: Path) -> list[Path]:
    """Return the files that were set aside and not yet rescued, latest first."""
    aside = set_aside_from(history)
    files = (each for each in reversed(aside) if each.suffix == history.suffix)
    return [file for file in files if file.with_suffix(_MARK) not in aside]


def kept_files(history: Path) -> list[Path]:
    """Return all that was set aside, journals too."""
    return [file for file in set_aside_from(history) if file.suffix != _MARK]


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

        found = _read(file, lambda share: advance(share / 2))
        saved |= _copy(database, found, lambda share: advance((1 + share) / 2))
        file.with_suffix(_MARK).touch()
        lost += found.lost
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


def _read(path: Path, progress: Callable[[float], None]) -> _Found:
    """The shape of a row tells which table it is from."""
    found, indexed, in_table = _Found(), set(), set()
    with path.open("rb", buffering=0) as file:
        for number, columns in cells(file, progress):
            match columns:
                case None:
                    indexed.add(number)
                case [None, bytes(), bytes(), bytes(), int(), int(), int(), bytes(), int(), _]:
                    in_table.add(number)
                    if is_intact(row := Row._make([number, *columns[1:-1], State.NEW])):
                        found.add_match(row)
                case [None, _, bytes(record), cache, cache_checksum]:
                    in_table.add(number)
                    if not (isinstance(cache, bytes) and isinstance(cache_checksum, int)):
                        cache, cache_checksum = b"", 0
                    if id_ := id_in(record):
                        found.add_match(OldRow(number, id_, record, cache, cache_checksum))
                case [bytes(), bytes(), bytes(), int()] if RoundRow._make(columns).is_intact:
                    found.add_round(RoundRow._make(columns))
                case [bytes(id_)]:
                    found.deleted.add(id_)
    found.lost = max(len(indexed), len(in_table), len(found.matches)) - len(found.matches)
    return found


def _copy(database: Database, found: _Found, progress: Callable[[float], None]) -> set[bytes]:
    """Add what is neither there already nor deleted. Return the ids of the matches saved."""
    with database.writing() as db:
        deleted = _ids(db, "deleted")
        for id_ in found.deleted - deleted:
            db.execute("INSERT INTO deleted VALUES (CAST(? AS TEXT))", [id_])
        for id_ in found.rounds.keys() - {row.id for row in round_rows(db)}:
            write_round(db, found.rounds[id_])
        saved = found.matches.keys() - deleted - found.deleted
        missing = saved - _ids(db, "records") - _ids(db, "matches")
        rows = sorted((found.matches[id_] for id_ in missing), key=lambda row: row[:2])
        _put_first(db, rows, progress)
    database.edition += 1
    return saved


def _ids(db: Connection, table: str) -> set[bytes]:
    return {id_ for (id_,) in db.execute(f"SELECT {TEXT('id')} FROM {table}")}


def _put_first(db: Connection, rows: list[AnyRow], progress: Callable[[float], None]) -> None:
    """Store matches before all that were played since, so the running one stays the newest."""
    if not rows:
        return
    totals.start_again(db)
    db.execute("UPDATE records SET checksum = checksum + ?", [len(rows)])
    for table in "records", "matches":  # in two steps, as no two rows may share a number on the way
        db.execute(f"UPDATE {table} SET number = -number")
        db.execute(f"UPDATE {table} SET number = ? - number", [len(rows)])
    for number, row in enumerate(rows, 1):
        if isinstance(row, Row):
            row = row._replace(checksum=row.checksum - row.number + number)
        tables.insert(db, row._replace(number=number))
        if number % 100 == 0:
            progress(number / len(rows))
