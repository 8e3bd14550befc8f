"""Reads a class list by its columns: which two hold the limits, and which the names.

It guesses nothing in silence. Each row becomes a pupil or is left out with a reason, and a list
whose columns are unclear is refused whole.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from dicegui import names
from dicegui.history.class_lists import LIMITS, Pupil
from dicegui.history.pasted_rows import CJK, TIME_OR_ADDRESS, Row, number_in, rows_of

MOST_LINES, MOST_CHARACTERS = 1_000, 100_000

_NUMBERING = re.compile(r"^(\(?\d+[.):](?!\d)|[-*•–]\s)\s*(?=\S)")  # “1. Ann”, or a bullet
_BARE_NUMBERING = re.compile(r"^#?\d+[-–\s,]+(?=\D)")  # “1 Ann”, but also “3 Musketeers”
_SIGN_OF_LIMITS = re.compile(r"\d\W+(\w+\W+)?\d|\S\t|[,;]\s*\d|[,;].*[,;]")
_NO_HEADING = Row(0, [])
_CODE = re.compile(r"^\d|\d{3}")  # a class, a street or a pupil's number


class Headings(NamedTuple):
    """Words by which a heading shows what is in its column."""

    name: list[str]
    surname: list[str]
    behind: list[str]
    no_limit: list[str]  # whole words, for other numbers from 7 to 12
    average: list[str]  # the last word of a row that sums the others up


ENGLISH = Headings(
    ["name", "first", "pupil", "student"],
    ["surname", "last", "family", "second name"],
    ["behind", "losing", "trailing"],
    ["age", "old", "year", "class", "grade"],
    ["average", "averages", "avg", "mean", "median", "mode", "total"],
)


class Why(Enum):
    """Why one row was left out, unless it was for its name."""

    HEADING = auto()
    AVERAGE = auto()
    LACKS_LIMIT = auto()
    NOT_A_LIMIT = auto()
    FULL = auto()


class LeftOut(NamedTuple):
    line: int
    label: str  # the name, or else the whole row
    why: Why | names.Refusal
    culprit: str = ""  # the cell that is no limit, or the name that is taken


class Reading(NamedTuple):
    pupils: list[Pupil]
    left_out: list[LeftOut]


class Fault(Enum):
    """Why a whole list was refused."""

    TOO_LONG = auto()
    TOO_FEW_LIMITS = auto()
    TOO_MANY_LIMITS = auto()
    NOT_LIMITS = auto()
    NO_NAMES = auto()


class Unreadable(ValueError):
    def __init__(self, fault: Fault, columns: int = 0, line: int = 0) -> None:
        """So many `columns` could be limits, and this `line` shows it best."""
        super().__init__(fault.name)
        self.fault, self.columns, self.line = fault, columns, line


class _Likeness(NamedTuple):
    """How much a column looks like names. What counts most comes first."""

    has_words: bool
    is_headed: bool
    is_varied: bool
    has_capitals: bool


def read_list(
    text: str, limits: tuple[int, int], taken: Sequence[str], room: int, words: Headings = ENGLISH
) -> Reading:
    """Return at most `room` pupils, or raise `Unreadable`. Bare names all get the `limits`."""
    if len(text) > MOST_CHARACTERS or len(text.splitlines()) > MOST_LINES:
        raise Unreadable(Fault.TOO_LONG)
    if rows := _bare_names(text, limits, words):
        pair, named, heading = [1, 2], [0], _NO_HEADING
    else:
        rows = rows_of(text)
        pair = _limit_columns(rows)
        heading = _heading(rows, pair, words)
        above = (word for column in pair for word in _words(heading.cell(column)))
        if any(word in words.no_limit for word in above) and not _names_class(heading.text, words):
            raise Unreadable(Fault.NOT_LIMITS, line=heading.line)
        if _is_behind_first(heading.cell(pair[0]), heading.cell(pair[1]), words):
            pair.reverse()
        named = _name_columns(rows, pair, heading, words)
    first = next(row for row in rows if row.line > heading.line and _count_numbers(row, pair))
    last_title = heading.line if _says(heading.text, words.name) else first.line - 1

    pupils: list[Pupil] = []
    left_out: list[LeftOut] = []
    for row, name in zip(rows, _names(rows, named), strict=True):
        if row.line <= last_title:
            left_out.append(LeftOut(row.line, row.text, Why.HEADING))
        elif pupils and any(word in words.average for word in _words(name)[-1:]):
            left_out.append(LeftOut(row.line, name, Why.AVERAGE))
        elif not _count_numbers(row, pair):
            left_out.append(LeftOut(row.line, row.text, Why.LACKS_LIMIT))
        elif len(pupils) >= room:
            left_out.append(LeftOut(row.line, name or row.text, Why.FULL))
        else:
            read = _pupil(row, name, pair, [*taken, *(each.name for each in pupils)])
            if isinstance(read, Pupil):
                pupils.append(read)
            else:
                left_out.append(read)
    return Reading(pupils, left_out)


def _pupil(row: Row, name: str, pair: list[int], taken: list[str]) -> Pupil | LeftOut:
    limits, label = [], name or row.text
    for cell in map(row.cell, pair):
        if (limit := number_in(cell)) is None or limit not in LIMITS:
            return LeftOut(row.line, label, Why.NOT_A_LIMIT if cell else Why.LACKS_LIMIT, cell)
        limits.append(int(limit))
    try:
        return Pupil(names.clean(name, taken), *limits)
    except names.InvalidName as error:
        return LeftOut(row.line, label, error.kind or names.Refusal.INVISIBLE, error.other)


def _bare_names(text: str, limits: tuple[int, int], words: Headings) -> list[Row]:
    """Return a row for each name, or none if there is any sign that the list has limits."""
    lines = [_NUMBERING.sub("", line.strip()) for line in text.splitlines()]
    ends = (line.rpartition(" ") for line in lines)
    with_one_limit = {
        stem for stem, _, last in ends if len(lines) > 1 and number_in(last) in LIMITS
    }
    if len(with_one_limit) > 1 or "" in with_one_limit:  # but “Team 7” and “Team 8” are names
        return []
    if any(_SIGN_OF_LIMITS.search(line[:300]) for line in lines):  # any more is no name anyway
        return []
    rows = [Row(n, [line, *map(str, limits)]) for n, line in enumerate(lines, start=1) if line]
    titles = [*takewhile(lambda row: _is_title(row.cells[0], words), rows)]
    if len(titles) == len(rows):  # “Class 7A” and “Class 7B” are the names
        return rows
    return [Row(row.line, row.cells[:1]) for row in titles] + rows[len(titles) :]


def _is_title(line: str, words: Headings) -> bool:
    """Tell “Class 7B” and “First names” from the names below them."""
    found, known = _words(line), words.name + words.surname
    is_heading = bool(found) and all(word.removesuffix("s") in known for word in found)
    return is_heading or _names_class(line, words)


def _limit_columns(rows: list[Row]) -> list[int]:
    numbers: dict[int, dict[int, float]] = defaultdict(dict)  # by column, and then by line
    for row in (row for row in rows if len(row.numbers) > 1):
        for column, cell in enumerate(row.cells):
            if (number := number_in(cell)) is not None:
                numbers[column][row.line] = number
    columns = [column for column in sorted(numbers) if _could_be_limits(numbers[column].values())]
    if len(columns) > 2:
        emptiest = min((numbers[column] for column in columns), key=len)
        raise Unreadable(Fault.TOO_MANY_LIMITS, len(columns), line=min(emptiest))
    if not any(_count_numbers(row, columns) == 2 for row in rows):
        raise Unreadable(Fault.TOO_FEW_LIMITS)
    return columns


def _could_be_limits(numbers: Collection[float]) -> bool:
    are_row_numbers = len(set(numbers)) == len(numbers) > len(LIMITS)  # limits would repeat
    return sum(each in LIMITS for each in numbers) * 2 >= len(numbers) and not are_row_numbers


def _heading(rows: list[Row], pair: list[int], words: Headings) -> Row:
    """Return the row of headings. A title above it can look like a pupil: “Year, 9, 10”."""
    found, lines = _NO_HEADING, [row.line for row in rows if _count_numbers(row, pair) == 2]
    known = words.name + words.behind
    for row in rows:
        if all(map(row.cell, pair)) and not _count_numbers(row, pair):
            is_second = len(lines) > 1 and row.line < lines[1]
            has_words = _says(row.text, known)
            is_pupil = _says(found.text, known) and not has_words  # “Ann, absent, absent”
            if (row.line < lines[0] and not is_pupil) or (is_second and has_words):
                found = row
    return found


def _is_behind_first(first: str, second: str, words: Headings) -> bool:
    """If both headings say “behind”, one may be the other with a “not” added, in any language."""
    is_negated = Counter(names.key(first)) < Counter(names.key(second))
    return _says(first, words.behind) and (is_negated or not _says(second, words.behind))


def _name_columns(rows: list[Row], pair: list[int], heading: Row, words: Headings) -> list[int]:
    """Return the column that is most like names, and any that holds their other half."""
    body = [row for row in rows if row.line > heading.line and _count_numbers(row, pair)]
    texts: dict[int, list[str]] = defaultdict(list)
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell and number_in(cell) is None and not TIME_OR_ADDRESS.search(cell):
                texts[column].append(cell)
    likeness = {
        column: _Likeness(
            has_words=sum(not _CODE.search(cell) for cell in cells) * 2 > len(cells),
            is_headed=_says(heading.cell(column), words.name + words.surname),
            is_varied=len(set(cells)) * 2 > len(body),
            has_capitals=sum(not cell.islower() for cell in cells) * 2 > len(cells),
        )
        for column, cells in sorted(texts.items())
        if column not in pair and len(cells) * 2 >= len(body)
    }
    if not likeness:
        raise Unreadable(Fault.NO_NAMES)
    best = max(likeness, key=likeness.__getitem__)
    surnames = [column for column in likeness if _says_surname(heading.cell(column), words)]
    if surnames:
        firsts = [each for each in likeness if likeness[each].is_headed and each not in surnames]
        alike = likeness[surnames[0]]._replace(is_headed=False, is_varied=True)  # under “Child”
        firsts = firsts or [
            n for n in (surnames[0] - 1, surnames[0] + 1) if likeness.get(n) == alike
        ]
        both = [*sorted(firsts, key=likeness.__getitem__, reverse=True)[:1], surnames[0]]
        is_surname_first = re.match(f"[{CJK}]", texts[surnames[0]][0])
        return both[::-1] if is_surname_first else both
    if likeness[best].is_headed:
        return [best]
    halves = [likeness[best]]
    if len(set(texts[best])) < len(texts[best]):  # even a few different words tell twins apart
        halves.append(likeness[best]._replace(is_varied=False))
    beside = [each for each in (best + 1, best - 1) if likeness.get(each) in halves]
    return sorted([best, *beside[:1]])


def _names(rows: list[Row], columns: list[int]) -> list[str]:
    """Return each row's name, without its number in the list."""
    found = [_NUMBERING.sub("", " ".join(map(row.cell, columns)).strip()) for row in rows]
    bare = [_BARE_NUMBERING.sub("", name) for name in found]
    numbered = sum(a != b for a, b in zip(found, bare, strict=True))
    return bare if numbered > 1 and numbered * 2 >= len(rows) else found


def _count_numbers(row: Row, columns: list[int]) -> int:
    return sum(number_in(row.cell(column)) is not None for column in columns)


def _names_class(text: str, words: Headings) -> bool:
    """As the titles “Class 7B” and “Maths Year 9/10” do."""
    return any(a in words.no_limit and b[0].isdigit() for a, b in pairwise(_words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", names.key(text))


def _says(heading: str, words: Sequence[str]) -> bool:
    heading = names.key(heading)
    return any(word in heading and f"not {word}" not in heading for word in words)


def _says_surname(heading: str, words: Headings) -> bool:
    """The word must not be the end of a longer one, as “nom” is of “prénom”."""
    heading = names.key(heading)
    return any(re.search(f"(?<![a-zà-ÿ]){re.escape(word)}", heading) for word in words.surname)
