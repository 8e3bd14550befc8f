"""The history: every match that has ended or was left, all practice, and the Lab's lists."""

import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from dicegui import names
from dicegui.game.record import Record, is_forgotten
from dicegui.history import costs, database, importing, old_formats, rows, source
from dicegui.history.class_lists import ClassList
from dicegui.history.costs import Costs
from dicegui.history.edits import Edit, SatTogether
from dicegui.history.entries import BadEntry, Entry, id_of
from dicegui.history.importing import Merged, Rescue
from dicegui.history.journal import has_strange_journal, set_journal_aside
from dicegui.history.rounds import Round
from dicegui.history.source import Progress, unwatched
from dicegui.history.summary import Summary
from dicegui.history.trouble import Trouble, Unavailable, naming_trouble
from dicegui.system import files

_log = logging.getLogger(__name__)


class Contents(NamedTuple):
    """All that is in the history, oldest first."""

    matches: list[Summary]
    rounds: list[Round]
    class_lists: list[ClassList]
    damaged: int  # entries that are kept, but left out

    def without(self, record: Record | None) -> "Contents":
        """Leave out a stored copy of the match on the table, which may have moved on since."""
        if not record:
            return self
        return self._replace(matches=[each for each in self.matches if each.id != record["id"]])

    def rounds_of(self, name: str) -> list[Round]:
        return [each for each in self.rounds if names.key(each.name) == names.key(name)]


class Store:
    """For one thread at a time. Each call opens the file anew, so no fault outlasts its cause.

    Calls raise `Unavailable` when the file cannot be used. If it is `DAMAGED`, call `mend`.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp: tuple[int, ...] | None = None  # of the file as we last left it
        self._was_replaced = False
        self._parsed: dict[bytes, Summary | Entry] = {}  # by id and checksum

    # Reading

    def contents(self, progress: Progress = unwatched) -> Contents:
        """Check every row, but parse only those that have changed since the last time."""
        parsed = {}
        with self._opened() as db:
            total, seen = rows.count(db), 0
            for seen, (_, row) in enumerate(rows.numbered(db), 1):
                if row.is_intact:
                    key = b"%b %d" % (row.id, row.checksum)
                    if found := self._parsed.get(key) or _parse(row):
                        parsed[key] = found
                if seen % 2000 == 0:
                    progress(seen / max(total, seen))
            if not total == seen == len(parsed):  # a damaged page can hide rows without an error
                database.check_soundness(db, self.path)
        self._parsed = parsed
        matches = [each for each in parsed.values() if isinstance(each, Summary)]
        rounds = [each for each in parsed.values() if isinstance(each, Round)]
        matches.sort(key=lambda each: each.started.timestamp())
        rounds.sort(key=lambda each: each.answers[0].time.timestamp())
        class_lists = [each for each in parsed.values() if isinstance(each, ClassList)]
        return Contents(matches, rounds, class_lists, seen - len(parsed))

    def record(self, id_: str) -> Record | None:
        return next((record for record, _ in self.records([id_])), None)

    def last_played(self, progress: Progress = unwatched) -> Record | None:
        latest_first = reversed(self.contents(progress).matches)
        last = max(latest_first, key=lambda each: each.last_played, default=None)
        return self.record(last.id) if last else None

    def records(
        self, ids: Sequence[str], progress: Progress = unwatched
    ) -> Iterator[tuple[Record, Costs]]:
        """Yield these matches with the costs of their mistakes, but none that is gone."""
        missing = len(ids)
        with self._opened() as db:
            for done, id_ in enumerate(ids, 1):
                with suppress(BadEntry):
                    if (row := rows.find(db, id_)) and isinstance(
                        found := rows.entry_of(row), dict
                    ):
                        missing -= 1
                        yield found, costs.from_stored(row.costs)
                if done % 100 == 0:
                    progress(done / len(ids))
            if missing:  # a damaged index can hide a row without an error
                database.check_soundness(db, self.path)

    def was_replaced(self) -> bool:
        """Tell, once, that another program has changed the file."""
        with naming_trouble(self.path):
            self._look_for_changes()
        was_replaced, self._was_replaced = self._was_replaced, False
        return was_replaced

    def set_aside_files(self) -> list[Path]:
        folder = self.path.parent
        return files.set_aside_in(folder) + old_formats.set_aside_in(folder)

    # Writing

    def add(self, entries: Iterable[Entry]) -> None:
        """Adding twice is harmless."""
        with self._opened() as db, database.transaction(db):
            for entry in entries:
                if (row := rows.find(db, id_of(entry))) and not row.is_intact:
                    database.check_soundness(db, self.path)  # or it may be another entry's row
                rows.add(db, entry)

    def apply(self, edit: Edit) -> None:
        with self._opened() as db:
            database.check_soundness(db, self.path)  # a damaged index would lead to wrong rows
            with database.transaction(db):
                try:
                    edit.apply(db)
                except SatTogether:
                    raise Unavailable(self.path, Trouble.SAT_TOGETHER) from None
                if edit.leaves_no_trace:
                    for file in *self.set_aside_files(), self.path.with_name(files.ERRORS_LOG):
                        file.unlink(missing_ok=True)
            self._parsed = {}
            if edit.leaves_no_trace:
                try:
                    db.execute("VACUUM")  # moving rows about has left copies in unused corners
                except sqlite3.Error as error:  # the edit itself is made, and must be told as such
                    _log.warning("The history could not be compacted: %s", error)

    def back_up(self, draft: Path, unsaved: Iterable[Entry]) -> None:
        """Fill an empty file with the history, and with the `unsaved` entries too."""
        self.contents()  # which notices damage
        with self._opened() as db, naming_trouble(draft):
            db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(draft)])  # only what is in use
        with naming_trouble(draft), database.drafting(draft) as db:
            for entry in unsaved:
                rows.add(db, entry)

    def import_file(
        self, path: Path, unsaved: Iterable[Entry], progress: Progress, is_trial: bool = False
    ) -> Merged:
        """Add what the file has, and neither the history nor the `unsaved`. A trial only counts."""
        with naming_trouble(path):
            if path.stat().st_size > source.LARGEST:
                raise Unavailable(path, Trouble.TOO_LARGE)
        with source.opened(path) as file:
            if not file.is_a_history():
                raise Unavailable(path, Trouble.NO_HISTORY)
            with self._opened() as db, database.transaction(db):
                database.check_soundness(db, self.path)
                for entry in unsaved:
                    rows.add(db, entry)
                known = _people(db)
                merged = importing.merge(db, file, progress, is_trial=is_trial)
                merged.new_people = [name for key, name in _people(db).items() if key not in known]
                if is_trial:
                    db.rollback()
        return merged

    def mend(self, progress: Progress = unwatched, is_suspect: bool = False) -> Rescue | None:
        """Make the file one of today's format, or return None if it is one already.

        If it `is_suspect`, all of it is examined.
        """
        try:
            with naming_trouble(self.path):
                is_missing = files.is_missing(self.path)
            if not is_missing:
                with self._opened() as db:
                    if is_suspect:
                        database.check_soundness(db, self.path)
                with suppress(OSError):  # a kill may have come between a migration and this
                    old_formats.tidy_up(self.path)
                return None
        except Unavailable as trouble:
            if trouble.kind is not Trouble.DAMAGED:
                raise
        rescue = importing.rebuild(self.path, progress)
        self._stamp = None
        return rescue

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with naming_trouble(self.path):
            self._look_for_changes()
            if files.is_missing(self.path):
                importing.rebuild(self.path, unwatched)
            if has_strange_journal(self.path):
                set_journal_aside(self.path)
            try:
                with database.opened(self.path) as db:
                    yield db
            finally:
                self._take_stamp()

    def _look_for_changes(self) -> None:
        if before := self._stamp:
            self._take_stamp()
            self._was_replaced |= self._stamp != before

    def _take_stamp(self) -> None:
        """A deleted file fails one call, so that it is told. The next call makes a new one."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            self._stamp = None
            raise Unavailable(self.path, Trouble.DELETED) from None
        self._stamp = status.st_ino, status.st_size, status.st_mtime_ns


def _parse(row: rows.Row) -> Summary | Entry | None:
    try:
        return rows.summary_in(row) if row.kind == b"match" else rows.entry_of(row)
    except BadEntry:
        return None


def _people(db: sqlite3.Connection) -> dict[str, str]:
    """Return the name of each person who has played or practised, by its key."""
    people = {}
    query = "SELECT DISTINCT CAST(coalesce(players, '') AS BLOB) FROM entries WHERE kind != 'list'"
    for (column,) in db.execute(query):
        with suppress(BadEntry):
            for name, level, _ in rows.players_in(column):
                if not level and not is_forgotten(name):
                    people[names.key(name)] = name
    return people
