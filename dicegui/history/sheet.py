"""A CSV file that a spreadsheet reads as it was meant."""

import csv
from collections.abc import Iterable, Sequence
from typing import TextIO

import regex

from dicegui import names

Cells = Sequence[object]

ENCODING = "utf-8-sig"  # Excel reads UTF-8 only after a byte-order mark
_NOT_READ_AS_TEXT = regex.compile(
    r"""[=+\-@#']                   # a formula, an error, or our own mark
      | [\p{Sc}%(.,\s]*\d           # a number, a date or a time
      | (true|false)$
      | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)  # a date that starts with its month
        (uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\W*\d""",
    regex.VERBOSE,
)


class Sheet:
    """Needs a file opened with `ENCODING` and `newline=""`.

    With `semicolons`, it takes the form that spreadsheets expect where the decimal mark is a comma.
    """

    def __init__(self, file: TextIO, headings: str, semicolons: bool) -> None:
        # All text is quoted, because LibreOffice would split a cell at either delimiter.
        self._writer = csv.writer(
            file, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC
        )
        self._fraction = _with_comma if semicolons else _WithPoint
        self.write([headings.split(",")])

    def write(self, rows: Iterable[Cells]) -> None:
        self._writer.writerows(
            [self._fraction(cell) if isinstance(cell, float) else cell for cell in row]
            for row in rows
        )


def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would calculate or convert."""
    return f"'{name}" if _NOT_READ_AS_TEXT.match(names.key(name)) else name


class _WithPoint(float):
    """Six decimals, but still a number, so that `csv` does not put it in quotes."""

    def __str__(self) -> str:
        return f"{self:.6f}"


def _with_comma(fraction: float) -> str:
    return f"{fraction:.6f}".replace(".", ",")
