"""Reads rows straight from the pages of a damaged file: https://sqlite.org/fileformat.html.

SQLite reaches a row through the header, the schema and a tree of pages, so one bad byte there
hides every row. Each page that holds rows can be read without any of them.
"""

import struct
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import SEEK_END, BytesIO
from typing import Any, BinaryIO, NamedTuple

from dicegui.history.database import PAGE_SIZE

_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_HEADER_SIZES = {_TABLE_LEAF: 8, _INDEX_LEAF: 8, _INDEX_BRANCH: 12}
_RESERVED_BYTES = 20  # where the header says how much of each page's end is left unused
_LONGEST_ROW = 2**21
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}

Value = bytes | int | None


class Cell(NamedTuple):
    number: int
    columns: Sequence[Any] | None  # None in the index, which only shows that the row existed


def cells(file: BinaryIO, progress: Callable[[float], None]) -> Iterator[Cell]:
    """Yield all that looks like a row or an index entry. It may be junk, or an outdated copy."""
    last = file.seek(0, SEEK_END) // PAGE_SIZE + 1
    usable = _usable_size(file, last)
    for number in range(2, last + 1):  # the first page holds the schema
        if number % 100 == 0:
            progress(number / last)
        page = _page(file, number)
        for start in _cell_starts(page):
            with suppress(ValueError):
                yield _cell(file, page[0], BytesIO(page[start:]), usable)


def _usable_size(file: BinaryIO, last: int) -> int:
    """Some systems reserve the end of each page. The header may be lost, so see where rows end."""
    ends = [PAGE_SIZE - _page(file, 1)[_RESERVED_BYTES]]
    for number in range(2, min(last, 200)):
        page = _page(file, number)
        if page[0] == _TABLE_LEAF and (starts := _cell_starts(page)):
            cell = BytesIO(page)
            cell.seek(max(starts))
            with suppress(ValueError):
                size, _ = _varint(cell), _varint(cell)
                ends.append(cell.tell() + size)
    likely = Counter(end for end in reversed(ends) if PAGE_SIZE - 255 <= end <= PAGE_SIZE)
    return likely.most_common(1)[0][0]


def _page(file: BinaryIO, number: int) -> bytes:
    """What is cut off, or lies on a bad spot of the disk, reads as zeros."""
    content = b""
    with suppress(OSError):
        file.seek((number - 1) * PAGE_SIZE)
        content = file.read(PAGE_SIZE)
    return content.ljust(PAGE_SIZE, b"\0")


def _cell_starts(page: bytes) -> tuple[int, ...]:
    if (header := _HEADER_SIZES.get(page[0])) is None:
        return ()
    count = min(int.from_bytes(page[3:5]), (PAGE_SIZE - header) // 2)
    return struct.unpack_from(f">{count}H", page, header)


def _cell(file: BinaryIO, kind: int, cell: BytesIO, usable: int) -> Cell:
    if kind == _TABLE_LEAF:
        size, number = _varint(cell), _varint(cell)
        return Cell(number, _columns(_payload(file, cell, size, usable)))
    if kind == _INDEX_BRANCH:
        cell.read(4)  # the page below
    match _columns(cell.read(min(_varint(cell), PAGE_SIZE))):
        case [bytes(id_), int(number)] if id_.isalnum():
            return Cell(number, None)
    raise ValueError("not an index entry")


def _payload(file: BinaryIO, cell: BytesIO, size: int, usable: int) -> bytes:
    """A long row starts in its own page, and goes on in a chain of others."""
    least, most = (usable - 12) * 32 // 255 - 23, usable - 35
    if size <= most:
        return cell.read(size)
    if size > _LONGEST_ROW:
        raise ValueError("not a row")
    here = least + (size - least) % (usable - 4)
    payload = bytearray(cell.read(here if here <= most else least))
    link = cell.read(4)
    while len(payload) < size and any(link):
        page = _page(file, int.from_bytes(link))
        link = page[:4]
        payload += page[4:usable]
    return bytes(payload[:size])


def _columns(payload: bytes) -> list[Value]:
    """A row starts with the type of each column, and their values follow."""
    types, values = BytesIO(payload), BytesIO(payload)
    values_start = values.seek(min(_varint(types), len(payload)))
    columns: list[Value] = []
    while types.tell() < values_start:
        code = _varint(types)
        if code >= 12:
            columns.append(values.read(min((code - 12) // 2, len(payload))))
        elif code in _INTEGER_SIZES:
            columns.append(int.from_bytes(values.read(_INTEGER_SIZES[code]), signed=True))
        else:
            columns.append({8: 0, 9: 1}.get(code))
    return columns


def _varint(stream: BytesIO) -> int:
    """Each byte gives seven bits, and its top bit says that another follows."""
    value = 0
    for _ in range(8):
        (byte,) = stream.read(1)
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("larger than any number of ours")
