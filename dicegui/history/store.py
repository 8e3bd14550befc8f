"""Every match ever played, one row each. The running match is the newest row."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from dicegui._record import Record
from dicegui.history.database import Damaged, Database
from dicegui.history.format import BadRecord, decode, encode

PAGE = 100


class Row(NamedTuple):
    number: int
    record: bytes
    figures: bytes | None
    checksum: int | None


class Store:
    """Each method raises `Unavailable` when the file cannot be used.

    `save`, `queue`, `flush` and `forget_unsaved` are for one thread. The rest are for any.
    """

    def __init__(self, path: Path, on_set_aside: Callable[[Path], None]) -> None:
        self._database = Database(path, on_set_aside)
        self._unsaved: dict[str, Record] = {}

    def save(self, record: Record) -> None:
        self.queue(record)
        self.flush()

    def queue(self, record: Record) -> None:
        """Keep a record, in place of its earlier self, until a `flush` succeeds."""
        self._unsaved[record["id"]] = record

    def flush(self) -> None:
        if self._unsaved:
            try:
                self._write_unsaved()
            except Damaged:
                self._write_unsaved()

    def newest(self) -> Record | None:
        """Return the running or last match. Raises `BadRecord` if its row cannot be read."""
        rows = self.page(size=1)
        return decode(rows[0].record) if rows else None

    def page(self, before: int = sys.maxsize, size: int = PAGE) -> list[Row]:
        """Return the rows numbered below `before`, newest first."""
        return self._select("number < ? ORDER BY number DESC LIMIT ?", before, size)

    def pages(self) -> Iterator[list[Row]]:
        """Yield all rows, oldest first. The file is free for saving between pages."""
        after = -sys.maxsize
        while rows := self._select("number > ? ORDER BY number LIMIT ?", after, PAGE):
            yield rows
            after = rows[-1].number

    def count(self) -> int:
        with self._database.transaction() as db:
            return int(db.execute("SELECT count(*) FROM matches").fetchone()[0])

    def keep_figures(self, rows: list[Row]) -> None:
        with self._database.transaction() as db:
            db.executemany(
                "UPDATE matches SET figures = CAST(? AS TEXT), seal = ? WHERE number = ?",
                [(row.figures, row.checksum, row.number) for row in rows],
            )

    def clear(self, keep: Record | None) -> None:
        """Delete every stored match but `keep`."""
        kept_id = keep["id"] if keep else ""
        with self._database.transaction() as db:
            db.execute("DELETE FROM matches WHERE id != ?", [kept_id])
            db.commit()
            db.execute("VACUUM")  # or the names would stay in the file's free pages

    def forget_unsaved(self, keep: Record | None) -> None:
        kept_id = keep and keep["id"]
        self._unsaved = {id_: each for id_, each in self._unsaved.items() if id_ == kept_id}

    def _write_unsaved(self) -> None:
        with self._database.transaction() as db:
            db.executemany(
                "INSERT INTO matches (id, record) VALUES (?, ?)"
                " ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                [(id_, encode(record)) for id_, record in self._unsaved.items()],
            )
        self._unsaved.clear()

    def _select(self, condition: str, *values: int) -> list[Row]:
        columns = "number, CAST(coalesce(record, '') AS BLOB), CAST(figures AS BLOB), seal"
        with self._database.transaction() as db:
            found = db.execute(f"SELECT {columns} FROM matches WHERE {condition}", values)
            return [Row(*row) for row in found]


def readable(rows: list[Row]) -> Iterator[tuple[Row, Record]]:
    """Yield the rows that hold a valid match, each with its record."""
    for row in rows:
        try:
            yield row, decode(row.record)
        except BadRecord:
            continue
