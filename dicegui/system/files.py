"""Replacing a file whole, and setting a damaged one aside instead of deleting it."""

import errno
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ERRORS_LOG = "errors.log"
_DRAFT = ".unfinished"
_SET_ASIDE = "set-aside"


def is_missing(path: Path) -> bool:
    """Not `Path.exists`, which can take any error for a missing file."""
    try:
        path.stat()
    except FileNotFoundError:
        return True
    return False


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield an empty draft, which takes the file's place if the block succeeds.

    A link is followed, and the old file's permissions are kept.
    """
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(4).hex()}{_DRAFT}")
    is_new = is_missing(target)
    if not (is_new or os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft.touch(0o666 if is_new else 0o600, exist_ok=False)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file)
        with suppress(OSError):  # there may be no file yet, or no modes on this disk
            shutil.copymode(target, draft)
        _swap(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def _swap(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError as error:
        if sys.platform == "win32":  # which refuses while another program has the file open
            raise OSError(errno.EBUSY, error.strerror) from error
        raise


def prepare_folder(folder: Path) -> None:
    """Make the game's folder, for its owner alone, and remove the drafts that a kill has left."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for draft in folder.glob(f".*{_DRAFT}"):
        draft.unlink()
    mode = folder.stat().st_mode
    if not mode & (stat.S_ISGID | stat.S_IWOTH):  # or it has been shared on purpose
        folder.chmod(mode & stat.S_IRWXU)


def set_aside(path: Path) -> Path:
    """Give a damaged file a new name beside it, overwriting nothing, and return that."""
    return path.rename(name_to_set_aside(path))


def name_to_set_aside(path: Path) -> Path:
    last = max(map(_number, numbered(path, _SET_ASIDE)), default=0)
    return path.with_stem(f"{path.stem}-{_SET_ASIDE}-{last + 1}")


def set_aside_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*-{_SET_ASIDE}-[0-9]*"))


def numbered(path: Path, word: str) -> list[Path]:
    """Return the files named like `history-WORD-1`, with any suffix, earliest first."""
    pattern = re.compile(rf"{re.escape(path.stem)}-{word}-\d+")
    found = (file for file in path.parent.iterdir() if pattern.fullmatch(file.stem))
    return sorted(found, key=_number)


def _number(file: Path) -> int:
    return int(file.stem.rpartition("-")[2])
