"""Care for the players' files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TextIO


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name beside it, overwriting nothing, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))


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
