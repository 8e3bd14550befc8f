"""Care for the players' files."""

from itertools import count
from pathlib import Path


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name beside it, overwriting nothing, and return that."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
