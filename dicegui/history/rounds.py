"""Rounds of practice, and their rows in the history."""

import json
import os
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple, Self
from zlib import crc32

from dicegui.history.format import as_json
from dicegui.strategy.position import Choice, Position


class Answer(NamedTuple):
    time: datetime
    position: Position
    choice: Choice
    is_right: bool


class Round(NamedTuple):
    id: str
    name: str  # of the person who answered
    answers: tuple[Answer, ...] = ()

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    def with_answer(self, answer: Answer) -> Self:
        return self._replace(answers=(*self.answers, answer))


class RoundRow(NamedTuple):
    id: bytes
    name: bytes
    answers: bytes
    checksum: int

    @property
    def is_intact(self) -> bool:
        return self.checksum == _checksum(self.id, self.name, self.answers)


def new_round(name: str) -> Round:
    return Round(os.urandom(8).hex(), name)


def encode_round(round_: Round) -> RoundRow:
    answers = [(time.isoformat(), *rest) for time, *rest in round_.answers]
    texts = round_.id.encode(), round_.name.encode(), as_json(answers)
    return RoundRow(*texts, _checksum(*texts))


def decode_round(row: RoundRow) -> Round:
    answers = (
        Answer(datetime.fromisoformat(time), Position(*position), *rest)
        for time, position, *rest in json.loads(row.answers)
    )
    return Round(row.id.decode(), row.name.decode(), tuple(answers))


def round_rows(db: Connection) -> list[RoundRow]:
    """Return the intact ones."""
    texts = (f"CAST(coalesce({column}, '') AS BLOB)" for column in ("id", "name", "answers"))
    rows = map(RoundRow._make, db.execute(f"SELECT {', '.join(texts)}, checksum FROM rounds"))
    return [row for row in rows if row.is_intact]


def count_damaged_rounds(db: Connection) -> int:
    return len(db.execute("SELECT 1 FROM rounds").fetchall()) - len(round_rows(db))


def write_round(db: Connection, row: RoundRow) -> None:
    """Store a round in place of its earlier self, unless it has been deleted."""
    fields = row.id.decode(), row.name.decode(), row.answers.decode(), row.checksum
    db.execute("DELETE FROM rounds WHERE id = ?", fields[:1])
    if not db.execute("SELECT 1 FROM deleted WHERE id = ?", fields[:1]).fetchall():
        db.execute("INSERT INTO rounds VALUES (?, ?, ?, ?)", fields)


def _checksum(id_: bytes, name: bytes, answers: bytes) -> int:
    return crc32(name) + crc32(id_ + answers)  # a sum, as a record's is
