"""Damaged files are never deleted: they are set aside, under a numbered name."""

import re
from pathlib import Path


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name beside it, overwriting nothing, and return that."""
    return path.rename(name_to_set_aside(path))


def name_to_set_aside(path: Path) -> Path:
    number = max(_numbered(path).values(), default=0) + 1
    return path.with_stem(f"{path.stem}-damaged-{number}")


def set_aside_from(path: Path) -> list[Path]:
    """Return the files that were set aside from `path`, with any suffix, earliest first."""
    numbers = _numbered(path)
    return sorted(numbers, key=numbers.__getitem__)


def _numbered(path: Path) -> dict[Path, int]:
    pattern = re.compile(rf"{re.escape(path.stem)}-damaged-(\d+)")
    files = path.parent.iterdir()
    return {file: int(found[1]) for file in files if (found := pattern.fullmatch(file.stem))}
