"""Every match ever played, one row each. The running match is the newest row."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from itertools import pairwise
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from dicegui import names, rules
from dicegui.game.record import Record
from dicegui.history import rescue as salvage
from dicegui.history import tables, totals
from dicegui.history.backlog import Backlog, steps_left
from dicegui.history.database import Damaged, Database, Trouble, Unavailable
from dicegui.history.edits import Clear, Edit, PersonEdit, Reach, SatTogether
from dicegui.history.format import BadRecord, Row, State
from dicegui.history.rounds import Round, decode_round, encode_round, round_rows, write_round

PAGE = 100
Progress = Callable[[float], None]  # hears the share that is done, and may raise to stop the work
_Result = TypeVar("_Result")


def _unwatched(share: float) -> None:
    pass


class Store:
    """Methods raise `Unavailable` when the file cannot be used, and `Damaged` calls for `rescue`.

    Those under "Saving" are for the window's thread. Being urgent, they fail as `Trouble.BUSY`
    sooner than wait for another. The rest are for any thread, and wait their turn.
    """

    def __init__(self, path: Path, on_deleted: Callable[[Path], None] = lambda path: None) -> None:
        """`flush` calls `on_deleted` once it has replaced a file that vanished during play."""
        self.path = path
        self.latest: Record | None = None  # the match that was last loaded or queued
        self.abandoned_id = ""  # of a match that is the newest only because later ones were deleted
        self._database = Database(path)
        self._backlog = Backlog(self._database)
        self._on_deleted = on_deleted
        self._unsaved: dict[str, Record] = {}
        self._unsaved_rounds: dict[str, Round] = {}
        self._drafted_from: int | None = None  # the file's edition, while an edit is under way

    # Saving

    def save(self, record: Record) -> None:
        self.queue(record)
        self.flush()

    def queue(self, record: Record) -> None:
        """Keep a record, in place of its earlier self, until a `flush` succeeds."""
        self.latest = self._unsaved[record["id"]] = record

    def queue_round(self, round_: Round) -> None:
        self._unsaved_rounds[round_.id] = round_

    def queue_latest(self) -> None:
        """Queue the latest match again, for a file that may now lack it."""
        if self.latest:
            self.queue(self.latest)

    def flush(self, *, urgent: bool = True) -> None:
        """Write what is queued, and the running match again if its file has been deleted."""
        if not (self._unsaved or self._unsaved_rounds or self.seems_deleted()):
            return
        with self._database.turn(urgent=urgent):
            with self._database.writing() as db:
                if was_deleted := self._database.was_deleted:
                    self.queue_latest()
                self._write_queue(db, Edit())
            if self._drafted_from is None:  # during an edit, keep them for its draft too
                self._unsaved, self._unsaved_rounds = {}, {}
            self._database.was_deleted = False
        if was_deleted:
            self._on_deleted(self.path)

    def seems_deleted(self) -> bool:
        return self._database.seems_deleted()

    def newest(self) -> Record | None:
        """Return the match to put on the table. Raises `BadRecord` if its row cannot be read."""
        with self._database.turn(urgent=True), self._database.reading() as db:
            rows = tables.newest(db, 1)
        record = tables.record_of(rows[0]) if rows else None
        if record and record["id"] == self.abandoned_id and rules.phase(record["match"]) != "over":
            return None
        self.latest = self.latest or record
        return record

    def _write_queue(self, db: Connection, edit: Edit) -> None:
        for record in filter(None, map(edit.record_after, self._unsaved.values())):
            tables.write(db, record)
        for round_ in filter(None, map(edit.round_after, self._unsaved_rounds.values())):
            write_round(db, encode_round(round_))

    # Reading

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Have the file for some queries. Be quick: saving waits."""
        with self._database.turn(), self._database.reading() as db:
            yield db

    def long_read(self, query: Callable[[Connection], _Result]) -> _Result:
        """Run a query through all rows. Saving does not wait: it makes the query start again."""
        return self._database.long_read(query)

    def count(self) -> int:
        with self.reading() as db:
            return tables.count(db)

    def numbers(self) -> list[int]:
        """Return the number of every row, oldest first."""
        old, new, count = self.long_read(
            lambda db: (tables.scan(db, "matches"), tables.scan(db, "records"), tables.count(db))
        )
        # A damaged page can hide, repeat or reorder rows, with no error from SQLite.
        numbers = sorted(old + new)
        if len(numbers) != count or any(a >= b for part in (old, new) for a, b in pairwise(part)):
            raise Damaged(self.path)
        return numbers

    def records(self, numbers: Collection[int]) -> dict[int, Record]:
        """Return these matches by number. Leave out, and mark, those that are damaged."""
        with self.reading() as db:
            rows = {row.number: row for row in tables.numbered(db, numbers)}
        if rows.keys() != set(numbers):
            self._database.check_soundness()
            raise Unavailable(self.path, Trouble.CHANGED)
        records, damaged = {}, []
        for number in numbers:
            try:
                records[number] = tables.record_of(row := rows[number])
            except BadRecord:
                if isinstance(row, Row):
                    damaged.append(row)
        try:
            self._backlog.mark_damaged(damaged)
        except Unavailable as trouble:  # a file that cannot be written can still be read
            if isinstance(trouble, Damaged):
                raise
        return records

    def every_record(
        self, progress: Progress = _unwatched, numbers: Sequence[int] = ()
    ) -> Iterator[tuple[int, Record | None]]:
        """Yield these matches, or else all, oldest first. A damaged one comes as None."""
        numbers, edition = numbers or self.numbers(), self._database.edition
        for start in range(0, len(numbers), PAGE):
            records = self.records(page := numbers[start : start + PAGE])
            self._check_edition(edition)
            yield from ((number, records.get(number)) for number in page)
            progress((start + len(page)) / len(numbers))

    def rounds(self, name: str | None = None) -> list[Round]:
        """Return a person's rounds of practice, or everybody's, oldest first."""

        def is_wanted(other: str) -> bool:
            return name is None or names.key(other) == names.key(name)

        with self.reading() as db:
            rows, unsaved = round_rows(db), self._unsaved_rounds.copy()
        stored = (decode_round(row) for row in rows if is_wanted(row.name.decode()))
        rounds = ({each.id: each for each in stored} | unsaved).values()
        wanted = (each for each in rounds if each.answers and is_wanted(each.name))
        return sorted(wanted, key=lambda each: each.answers[0].time.timestamp())

    def read_totals(
        self, query: Callable[[Connection], _Result], progress: Progress, running: Record | None
    ) -> _Result:
        """Add up all matches but the `running` one, and then run a query on the totals."""
        running_id = running["id"] if running else ""
        self._backlog.check_some()
        with suppress(totals.Wrong):
            return self._query_when_added_up(query, progress, running_id)
        with self._database.turn(), self._database.writing() as db:
            totals.start_again(db)
        with suppress(totals.Wrong):
            return self._query_when_added_up(query, progress, running_id)
        raise Damaged(self.path)

    def _query_when_added_up(
        self, query: Callable[[Connection], _Result], progress: Progress, running_id: str
    ) -> _Result:
        edition, steps, left, stuck = self._database.edition, 0, 0, 0
        while True:
            with self._database.turn():
                with self._database.reading() as db:
                    self._check_edition(edition)
                    running = tables.rows(db, "WHERE id = ?", running_id)
                    resumed = [row for row in running if row.state == State.ADDED_UP]
                    before, left = left, steps_left(db, running_id)
                    if not (left or resumed):
                        return query(db)
                for row in resumed:  # it was added up before it became the running match
                    with self._database.writing() as db:
                        totals.take_out(db, row)
            stuck = stuck + 1 if left == before else 0
            if stuck > 3:  # a damaged index lists a row that cannot be found
                raise Damaged(self.path)
            steps = max(steps, left, 1)
            progress(1 - left / steps)
            if not self._backlog.migrate_some():
                self._backlog.add_up_some(running_id)

    def _check_edition(self, edition: int) -> None:
        if edition != self._database.edition:
            raise Unavailable(self.path, Trouble.CHANGED)

    # Upkeep

    def migrate(self, progress: Progress = _unwatched) -> bool:
        """Move all rows of earlier formats to today's. Tell whether there were any."""
        with self.reading() as db:
            at_first = left = tables.count_old(db)
        while left and self._backlog.migrate_some():
            with self.reading() as db:
                left = tables.count_old(db)
            progress(max(1 - left / at_first, 0))
        return at_first > 0

    def add_up_latest(self) -> None:
        """Add the match that has just ended to the totals, so that no screen has to."""
        self._backlog.add_up_some()

    def is_rescue_due(self) -> bool:
        """Tell whether a file that was set aside still waits for `rescue`. Never raises."""
        with suppress(OSError):
            return bool(salvage.waiting(self.path))
        return False

    def rescue(self, progress: Progress = _unwatched) -> salvage.Rescue | None:
        """Set the file aside if it is damaged, and bring back what was set aside, now or before.

        Return None if there was nothing to do. Stopped, it stays due. Rows get new numbers.
        """
        with self._database.long_turn():
            return salvage.rescue(self._database, progress)

    # Editing

    def reach(self, edit: PersonEdit, progress: Progress = _unwatched) -> Reach:
        self.migrate(progress)
        return self.long_read(lambda db: edit.reach(db, salvage.kept_files(self.path)))

    def edit(self, edit: Edit) -> None:
        """Take the steps of an edit in a row. The window takes the first on another thread."""
        try:
            self.draft_edit(edit)
            self.finish_edit(edit)
        finally:
            self.drop_draft()

    def draft_edit(self, edit: Edit, progress: Progress = _unwatched) -> None:
        """Do the slow part of an edit, in a file of its own. One edit at a time."""
        self._database.drop_drafts()
        if not isinstance(edit, Clear):
            if self.is_rescue_due():  # or it would bring back matches as they were before
                self.rescue(progress)
            self.migrate(progress)
        with self._database.turn():
            if isinstance(edit, Clear):
                self._database.write_empty_draft()
            else:
                self._database.copy_for_draft()
            self._drafted_from = self._database.edition
        if not isinstance(edit, Clear):
            with self._refusing_equal_names():
                self._database.write_draft(edit.apply)

    def finish_edit(self, edit: Edit) -> None:
        """Add what was saved meanwhile, and swap the draft in. For the window's thread."""
        latest, is_clear = self.latest, isinstance(edit, Clear)

        def catch_up(db: Connection) -> list[tables.AnyRow]:
            self._check_edition(self._drafted_from or 0)
            self._write_queue(db, edit)
            if latest:
                tables.write(db, latest)
            return tables.newest(db, 1)

        with self._database.turn(), self._refusing_equal_names():
            # Clear keeps the running match.
            if latest and not (is_clear and rules.phase(latest["match"]) != "over"):
                latest = edit.record_after(latest)
            with salvage.giving_up(self.path) if is_clear else nullcontext():
                newest = self._database.swap_in_draft(catch_up)
            # If the table is left empty, the next launch must not resume an older match.
            if newest and not latest and (self.latest or self.abandoned_id):
                self.abandoned_id = newest[0].id.decode(errors="replace")
            self.latest, self._unsaved, self._unsaved_rounds = latest, {}, {}

    def drop_draft(self) -> None:
        """Tidy up after an edit, however it ended."""
        self._drafted_from = None
        self._database.drop_drafts()

    @contextmanager
    def _refusing_equal_names(self) -> Iterator[None]:
        try:
            yield
        except SatTogether:
            raise Unavailable(self.path, Trouble.SAT_TOGETHER) from None
