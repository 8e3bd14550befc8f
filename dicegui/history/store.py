"""Every match ever played, one row each. The running match is the newest row."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from dicegui.game.record import Record
from dicegui.history import rescue as salvage
from dicegui.history.database import Damaged, Database
from dicegui.history.format import BadRecord, decode, encode

PAGE = 100


class Row(NamedTuple):
    number: int
    record: bytes
    figures: bytes | None
    checksum: int | None


class Store:
    """Methods raise `Unavailable` when the file cannot be used, and `Damaged` calls for `rescue`.

    `save`, `queue`, `flush` and `newest` are for the window's thread. Being urgent, they fail as
    `Trouble.BUSY` sooner than wait for another. The rest are for any thread, and wait their turn.
    """

    def __init__(self, path: Path, on_deleted: Callable[[Path], None] = lambda path: None) -> None:
        """`flush` calls `on_deleted` once it has replaced a file that vanished during play."""
        self._database = Database(path)
        self._on_deleted = on_deleted
        self._unsaved: dict[str, Record] = {}
        self._latest: Record | None = None

    def save(self, record: Record) -> None:
        self.queue(record)
        self.flush()

    def queue(self, record: Record) -> None:
        """Keep a record, in place of its earlier self, until a `flush` succeeds."""
        self._latest = self._unsaved[record["id"]] = record

    def queue_latest(self) -> None:
        """Queue the match that was last loaded or queued, for a file that may now lack it."""
        if self._latest:
            self.queue(self._latest)

    def flush(self, *, urgent: bool = True) -> None:
        """Write what is queued, and the running match again if its file has been deleted."""
        if not (self._unsaved or self.seems_deleted()):
            return
        with self._database.turn(urgent=urgent):
            with self._database.writing() as db:
                if was_deleted := self._database.was_deleted:
                    self.queue_latest()
                db.executemany(
                    "INSERT INTO matches (id, record) VALUES (?, ?)"
                    " ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                    [(id_, encode(record)) for id_, record in self._unsaved.items()],
                )
            self._unsaved.clear()
            self._database.was_deleted = False
        if was_deleted:
            self._on_deleted(self._database.path)

    def seems_deleted(self) -> bool:
        return self._database.seems_deleted()

    def newest(self) -> Record | None:
        """Return the running or last match. Raises `BadRecord` if its row cannot be read."""
        rows = self._select("ORDER BY number DESC LIMIT 1", urgent=True)
        record = decode(rows[0].record) if rows else None
        self._latest = self._latest or record
        return record

    def page(self, before: int = sys.maxsize, size: int = PAGE) -> list[Row]:
        """Return the rows numbered below `before`, newest first."""
        rows = self._select("WHERE number < ? ORDER BY number DESC LIMIT ?", before, size)
        self._check_rising([*(row.number for row in reversed(rows)), before])
        return rows

    def pages(self) -> Iterator[list[Row]]:
        """Yield all rows, oldest first. The file is free for saving between pages."""
        after, unseen = -sys.maxsize, self.count()
        numbering = self._database.numbering
        while rows := self._select("WHERE number > ? ORDER BY number LIMIT ?", after, PAGE):
            self._check_rising([after, *(row.number for row in rows)])
            yield rows
            after, unseen = rows[-1].number, unseen - len(rows)
        if numbering != self._database.numbering:  # by a rescue, so we have lost our place
            raise Damaged(self._database.path)
        if unseen > 0:  # cleared meanwhile, or hidden by damage
            with self._database.long_turn():
                if not self._database.is_sound():
                    raise Damaged(self._database.path)

    def count(self) -> int:
        with self._database.turn(), self._database.reading() as db:
            return int(db.execute("SELECT count(*) FROM matches").fetchone()[0])

    def keep_figures(self, rows: list[Row]) -> None:
        with self._database.turn(), self._database.writing() as db:
            db.executemany(
                "UPDATE matches SET figures = CAST(? AS TEXT), seal = ? WHERE number = ?",
                [(row.figures, row.checksum, row.number) for row in rows],
            )

    def clear(self, keep: Record | None) -> None:
        """Forget every match but `keep`: stored, queued or waiting for rescue. All or nothing."""
        kept_id = keep["id"] if keep else ""
        latest, forgotten = self._latest, set(self._unsaved) - {kept_id}
        with self._database.long_turn():
            with self._database.writing() as db:  # fails if the file is not ours to change
                kept = db.execute("SELECT * FROM matches WHERE id = ?", [kept_id]).fetchall()
                db.rollback()
            # Deleting the rows would be slow, and leave their names in the file's free pages.
            with salvage.giving_up(self._database.path):
                self._database.begin_anew(kept)
            for id_ in forgotten:
                self._unsaved.pop(id_, None)
            if latest and latest is self._latest and latest["id"] != kept_id:
                self._latest = None

    def is_rescue_due(self) -> bool:
        """Tell whether a file that was set aside still waits for `rescue`. Never raises."""
        with suppress(OSError):
            return bool(salvage.waiting(self._database.path))
        return False

    def rescue(self, progress: Callable[[float], None]) -> salvage.Rescue | None:
        """Set the file aside if it is damaged, and bring back what was set aside, now or before.

        Return None if there was nothing to do. `progress` hears the share that is done, and may
        raise to stop the work, which then stays due. Rows get new numbers.
        """
        with self._database.long_turn():
            return salvage.rescue(self._database, progress)

    def _select(self, clauses: str, *values: int, urgent: bool = False) -> list[Row]:
        columns = "number, CAST(coalesce(record, '') AS BLOB), CAST(figures AS BLOB), seal"
        with self._database.turn(urgent=urgent), self._database.reading() as db:
            found = db.execute(f"SELECT {columns} FROM matches {clauses}", values)
            return [Row(*row) for row in found]

    def _check_rising(self, numbers: list[int]) -> None:
        """A damaged page can give wrong rows with no error, and lead a reader round in circles."""
        if any(first >= second for first, second in pairwise(numbers)):
            raise Damaged(self._database.path)


def readable(rows: list[Row]) -> Iterator[tuple[Row, Record]]:
    """Yield the rows that hold a valid match, each with its record."""
    for row in rows:
        try:
            yield row, decode(row.record)
        except BadRecord:
            continue
