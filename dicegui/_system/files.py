"""Care for the players' files."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name beside it, overwriting nothing, and return that."""
    number = max(_numbered(path).values(), default=0) + 1
    return path.rename(path.with_stem(f"{path.stem}-damaged-{number}"))


def set_aside_from(path: Path) -> list[Path]:
    """Return the files that were set aside from `path`, with any suffix, earliest first."""
    numbers = _numbered(path)
    return sorted(numbers, key=numbers.__getitem__)


def _numbered(path: Path) -> dict[Path, int]:
    pattern = re.compile(rf"{re.escape(path.stem)}-damaged-(\d+)")
    files = path.parent.iterdir()
    return {file: int(found[1]) for file in files if (found := pattern.fullmatch(file.stem))}


@contextmanager
def replacing(path: Path, encoding: str, newline: str | None = None) -> Iterator[TextIO]:
    """Write a text file aside, so that a failure leaves the one that was there as it was."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding=encoding, newline=newline) as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
