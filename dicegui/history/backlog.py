"""Work that the history still needs: moving old rows to today's format, and adding matches up.

It is done in short steps of one transaction each. So a save never waits long, and after a kill, a
full disk or a closed window, the work goes on where it stopped.
"""

import threading
import time
from collections.abc import Iterator
from sqlite3 import Connection
from typing import TypeVar

from dicegui.history import costs, tables, totals
from dicegui.history.database import Damaged, Database
from dicegui.history.format import BadRecord, Row, State, decode, is_intact
from dicegui.history.old_format import migrated

_ROWS_IN_A_STEP = 200
_SECONDS_IN_A_STEP = 0.25
_ROWS_IN_A_CHECK = 5000
_NEWEST = "ORDER BY number DESC LIMIT ?"
_Row = TypeVar("_Row")


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._one_step_at_a_time = threading.Lock()
        self._checked_up_to = 0

    def migrate_some(self) -> bool:
        """Move the newest of the old rows. Return False if there were none."""
        with self._one_step_at_a_time:
            with self._database.turn(), self._database.reading() as db:
                old = tables.old_rows(db, _NEWEST, _ROWS_IN_A_STEP)
            if not old:
                return False
            new = [(row, migrated(row)) for row in _while_there_is_time(old)]
            with self._database.turn(), self._database.writing() as db:
                for before, after in new:  # a match that was saved meanwhile has moved by itself
                    if tables.old_rows(db, "WHERE number = ?", before.number) == [before]:
                        db.execute("DELETE FROM matches WHERE number = ?", [before.number])
                        tables.insert(db, after)
                if tables.old_rows(db, _NEWEST, 1) == old[:1]:  # a damaged page hid it from DELETE
                    raise Damaged(self._database.path)
            return True

    def add_up_some(self, running_id: str = "") -> None:
        """Add the newest of the new rows to the totals."""
        with self._one_step_at_a_time:
            with self._database.turn(), self._database.reading() as db:
                clauses = f"WHERE state = ? AND id IS NOT ? {_NEWEST}"
                rows = tables.rows(db, clauses, State.NEW, running_id, _ROWS_IN_A_STEP)
            if not rows:
                return
            worked_out = [(row, *_work_out(row)) for row in _while_there_is_time(rows)]
            with self._database.turn(), self._database.writing() as db:
                added = []
                for before, after, sums in worked_out:
                    if tables.rows(db, "WHERE number = ?", before.number) == [before]:
                        _update(db, after)
                        added += [sums] if sums else []
                totals.add(db, added)

    def check_some(self) -> None:
        """Mark the rows that fail their checksum. In a long history, the next call goes on."""
        with self._database.turn(), self._database.reading() as db:
            # In a short history, SQLite can also examine all that lies around the rows.
            scope = "" if tables.count(db) <= _ROWS_IN_A_CHECK else "(rounds)"
            if db.execute(f"PRAGMA integrity_check{scope}").fetchall() != [(b"ok",)]:
                raise Damaged(self._database.path)
            clauses = "WHERE number > ? ORDER BY number LIMIT ?"
            rows = tables.rows(db, clauses, self._checked_up_to, _ROWS_IN_A_CHECK)
        self._checked_up_to = rows[-1].number if len(rows) == _ROWS_IN_A_CHECK else 0
        self.mark_damaged([row for row in rows if not is_intact(row)])

    def mark_damaged(self, rows: list[Row]) -> None:
        """Raises `Damaged` if it is not just these rows, but the file around them."""
        if not (unmarked := [row for row in rows if row.state != State.DAMAGED]):
            return
        self._database.check_soundness()
        with self._database.turn(), self._database.writing() as db:
            for row in unmarked:
                for now in tables.rows(db, "WHERE number = ?", row.number):
                    if now.checksum == row.checksum:
                        tables.mark_damaged(db, now)


def steps_left(db: Connection, running_id: str) -> int:
    """Count an old row twice: it has to be moved, and then added up."""
    query = (  # a + keeps SQLite from searching by that column, where the id is much quicker
        "SELECT 2 * (SELECT count(*) FROM matches)"
        " + (SELECT count(*) FROM records WHERE state = :new)"
        " - (SELECT count(*) FROM records WHERE id = :id AND +state = :new)"
    )
    return int(db.execute(query, {"new": State.NEW, "id": running_id}).fetchone()[0])


def _while_there_is_time(rows: list[_Row]) -> Iterator[_Row]:
    end = time.monotonic() + _SECONDS_IN_A_STEP
    for row in rows:
        yield row
        if time.monotonic() > end:
            return


def _work_out(row: Row) -> tuple[Row, totals.Sums | None]:
    """Return the row with its costs and new state, and what it adds to the totals."""
    try:
        record = decode(row)
    except BadRecord:
        return row._replace(state=State.DAMAGED), None
    if (known := costs.cached(row)) is None:
        row = costs.with_costs(row, known := costs.solve(record))
    return row._replace(state=State.ADDED_UP), totals.sums_of(record, known, row.number)


def _update(db: Connection, row: Row) -> None:
    db.execute(
        "UPDATE records SET costs = CAST(? AS TEXT), costs_checksum = ?, state = ?"
        " WHERE number = ?",
        [row.costs, row.costs_checksum, row.state, row.number],
    )
