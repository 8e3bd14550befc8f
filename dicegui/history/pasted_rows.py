"""Splits pasted text into rows of cells, whether a spreadsheet wrote it or a person."""

import csv
import re
from collections import Counter
from functools import lru_cache
from statistics import mode
from typing import NamedTuple

from dicegui import names
from dicegui.history.class_lists import LIMITS
from dicegui.history.sheet import as_text

TIME_OR_ADDRESS = re.compile(
    r"""(?<![^\s,;]) [^\s,;@]++ @ [^\s,;.]++ \. [^\s,;]+
      | \b https?:// \S+
      | \b \d{1,4} ([-/.]) \d\d? \1 \d{2,4} (T\S+)? \b
      | \[ [\d\s,./]* \d:\d\d [\d\s,./:]* ]  # before each line of a chat
      | \b \d\d? : \d\d (:\d\d)? (\s?[AaPp][Mm])? \b""",
    re.VERBOSE,
)

_GAP = "-–— \t,;:/|(=，、；：،؛（"
_OTHER_SPACE = re.compile("[\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}]")
CJK = r"\u2e80-\ud7af"  # these scripts leave no space before a number
_NUMBER = rf"(?<![^{_GAP}{CJK}])\d++(?:[.٫]\d+|,[05]0*\b)?+(?!\w)"  # but 8,9 is two numbers
_RUN = re.compile(rf"{_NUMBER}(?:[{_GAP}]++{_NUMBER})++")  # two numbers or more
_RANGE = re.compile(r"\d[-–/]\d")  # as in “Year 9/10” and “Limit (7-12)”
_QUOTED = re.compile(r"""=?["“„'‘]([^"“”]*)["”“'’]""")


class Row(NamedTuple):
    line: int  # counted from 1
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.cells).split())

    @property
    def numbers(self) -> list[float]:
        return [number for cell in self.cells if (number := number_in(cell)) is not None]


@lru_cache(maxsize=4096)
def number_in(cell: str) -> float | None:
    """Return the number, if the cell holds nothing else."""
    found = re.fullmatch(r"'?([-+]?\d+)(?:[.,٫](\d*))?", names.key(cell))
    return float(f"{found[1]}.{found[2] or 0}") if found else None


def rows_of(text: str) -> list[Row]:
    """Return the rows that hold anything."""
    lines = _OTHER_SPACE.sub(" ", text.replace("\ufeff", "")).splitlines()
    filled = [(place, line) for place, line in enumerate(lines, start=1) if line.strip()]
    *above, (place, last) = filled or [(1, "")]
    is_alone = len(above) <= 1 and not any(_has_plain_pair(title) for _, title in above)
    if is_alone and "\t" not in last and len(_RUN.findall(TIME_OR_ADDRESS.sub("", last))) > 1:
        return _typed([*above, *((place, each) for each in _side_by_side(last))])
    for delimiter in "\t;|,؛،；，":
        if _is_table(rows := _split(lines, delimiter), delimiter):
            return rows
    return _typed(filled)


def _is_table(rows: list[Row], delimiter: str) -> bool:
    fewest = 1 if delimiter == "\t" else 2  # people type commas too, as in “Ann 8, 11”
    split = [row for row in rows if len(row.cells) > 1 and len(row.numbers) >= fewest]
    typed = [row for row in rows if len(row.numbers) < 2 and any(map(_has_plain_pair, row.cells))]
    if len(split) <= len(typed):
        return False
    # Among lines as simple as “Ann, 8, 11”, a later “Ben 9 10” is a pupil and no title.
    is_simple = all(len(row.cells) <= 3 for row in rows)
    return not (is_simple and typed and typed[-1].line > split[0].line)


def _split(lines: list[str], delimiter: str) -> list[Row]:
    ended = [f"{line}\n" for line in lines]
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # a stray quote, which must not swallow the rows below it
        rows = [(place, line.split(delimiter)) for place, line in enumerate(lines, start=1)]
    return [
        Row(place, [*map(_plain, cells)])
        for place, cells in rows
        if "".join(cells).strip("-=:+ ")  # a ruled line holds nothing
    ]


def _plain(cell: str) -> str:
    """Take off the spaces and quotes, and the apostrophe with which the Lab copies a name."""
    cell = " ".join(cell.split())
    if quoted := _QUOTED.fullmatch(cell):
        return quoted[1].strip()
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def _has_plain_pair(line: str) -> bool:
    line = TIME_OR_ADDRESS.sub("", line)
    return bool(_RUN.search(line)) and not _RANGE.search(line)


def _side_by_side(line: str) -> list[str]:
    """Cut “Ann 8 11, Ben 9 10” before each name."""
    cut = _RUN.sub("\\g<0>\n", TIME_OR_ADDRESS.sub("", line))
    return [each.lstrip(f"{_GAP}).") for each in re.split(r"\n|(?<=\d)[,;] (?=\D)", cut)]


def _typed(lines: list[tuple[int, str]]) -> list[Row]:
    """Make columns of lines such as “Ann 8 11”: the name, and then each number."""
    has_ranges = sum(bool(_RANGE.search(line)) for _, line in lines) * 2 > len(lines)
    rows: list[Row] = []
    may_be_title = True  # at the top, and after an empty line
    places = {place for place, _ in lines}
    for place, line in lines:
        line = TIME_OR_ADDRESS.sub("", line).strip()
        may_be_title = (may_be_title or place - 1 not in places) and not _has_plain_pair(line)
        stands_alone = not {place - 1, place + 1} & places and {place + 2, place + 3} <= places
        is_title = may_be_title and _RANGE.search(line) and (stands_alone or not has_ranges)
        start = _RUN.search(line) or re.search(rf"{_NUMBER}\W*+$", line)
        if start and not is_title:
            name, rest = line[: start.start()], re.split(f"({_NUMBER})", line[start.start() :])
            after = filter(None, (each.strip(f'{_GAP})）.!"') for each in rest))
            rows.append(Row(place, [_plain(name.rstrip(_GAP).lstrip(" ,;")), *after]))
        elif line.strip(_GAP):  # perhaps headings
            words = line.split()
            rows.append(Row(place, words if len(words) == 3 else re.split(r"\s{2,}|[\t,;]", line)))
    return _with_numbered_names(rows)


def _with_numbered_names(rows: list[Row]) -> list[Row]:
    """Give “Team 7 8 11” its 7 back, where the other rows show that it is part of the name."""
    counts = [len(row.numbers) for row in rows if len(row.numbers) > 1]
    usual = mode(sorted(counts)) if len(counts) > 1 else 2
    stems = Counter(row.cells[0] for row in rows if len(row.numbers) > 2)

    def mended(row: Row) -> Row:
        spare = len(row.numbers) - usual
        if spare > 0 and row.numbers[0] not in LIMITS:
            width = 1 + spare
        else:
            width = 2 if stems[row.cells[0]] > 1 else 1
        if not row.cells[0] or any(number_in(cell) is None for cell in row.cells[1:width]):
            return row
        return Row(row.line, [" ".join(row.cells[:width]), *row.cells[width:]])

    return [*map(mended, rows)]
