"""The one Import. A migration, a rescue and the player's command all come through `merge`."""

import logging
import shutil
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from dicegui.history import database, old_formats, rows, source
from dicegui.history.class_lists import ClassList
from dicegui.history.entries import BadEntry, as_json, id_of
from dicegui.history.journal import set_journal_aside
from dicegui.history.rounds import Round
from dicegui.history.source import Progress, Source
from dicegui.history.trouble import naming_trouble
from dicegui.system.files import is_missing, name_to_set_aside, replacing

_log = logging.getLogger(__name__)


@dataclass
class Merged:
    """What one file has given, by id."""

    found: set[str] = field(default_factory=set)  # all its matches
    added: set[str] = field(default_factory=set)  # those that were not here
    continued: set[str] = field(default_factory=set)  # those that got further there than here
    rounds: set[str] = field(default_factory=set)
    class_lists: set[str] = field(default_factory=set)
    unreadable: int = 0  # at least: what left no trace cannot be counted
    new_people: list[str] = field(default_factory=list)

    @property
    def here_already(self) -> set[str]:
        return self.found - self.added - self.continued

    @property
    def is_empty(self) -> bool:
        return not (self.added or self.continued or self.rounds or self.class_lists)


class Rescue(NamedTuple):
    saved: int
    lost: int
    kept: Path | None  # the damaged file, if there was one; or the latest of several


def merge(
    db: Connection,
    file: Source,
    progress: Progress,
    left_out: Collection[str] = (),
    is_trial: bool = False,
) -> Merged:
    """Add what the file has and `db` lacks. A trial will be rolled back, so it solves nothing."""
    merged, indexed, readable, damaged = Merged(), set(), set(), set()
    for cell in file.cells(progress):
        if cell.columns is None:
            indexed.add(cell.number)
            continue
        try:
            if not (read := source.read(cell)):
                continue
        except BadEntry:
            damaged.add((len(cell.columns), cell.number))
            continue
        entry, known = read
        readable.add((len(cell.columns), cell.number))
        if (id_ := id_of(entry)) in left_out:
            continue
        if isinstance(entry, ClassList):
            if rows.add(db, entry := _beside_ours(db, entry)):
                merged.class_lists.add(entry.id)
        elif isinstance(entry, Round):
            if rows.add(db, entry):
                merged.rounds.add(id_)
        else:
            row = rows.find(db, id_)
            is_new = id_ in merged.added or not (row and row.is_intact)
            merged.found.add(id_)
            if rows.add(db, entry, {} if is_trial else known):
                (merged.added if is_new else merged.continued).add(id_)
    numbers = {number for width, number in readable if width != old_formats.UNINDEXED_WIDTH}
    merged.unreadable = max(len(damaged - readable), len(indexed) - len(numbers))
    return merged


def rebuild(history: Path, progress: Progress) -> Rescue:
    """Replace a history that is missing, damaged or of an earlier format, with all it can give.

    The new file is built aside, so a kill leaves the old one or the new. Unless the old one was
    read whole, a copy of it is kept.
    """
    with naming_trouble(history):
        history.parent.mkdir(0o700, parents=True, exist_ok=True)
        own = [] if is_missing(history) else [history]
        unrescued = old_formats.unrescued(history)
        deleted: set[str] = set()
        for path in own + unrescued if unrescued else []:
            with source.opened(path) as file:
                deleted |= old_formats.deleted_ids(file.cells())
        saved: set[str] = set()
        lost, is_whole = 0, True
        with replacing(history) as draft:
            with database.drafting(draft) as db:
                for path in own + unrescued:
                    with source.opened(path) as file:
                        merged = merge(db, file, progress, () if path in own else deleted)
                    saved, lost = saved | merged.found, lost + merged.unreadable
                    is_whole &= path not in own or (file.is_sound and not merged.unreadable)
            copy = None if is_whole else Path(shutil.copy2(history, name_to_set_aside(history)))
            set_journal_aside(history, beside=copy)
        old_formats.tidy_up(history)
    if kept := copy or next(iter(unrescued), None):
        _log.warning("Rescued %d matches, and lost %d entries.", len(saved), lost)
    return Rescue(len(saved), lost, kept)


def _beside_ours(db: Connection, theirs: ClassList) -> ClassList:
    """Nobody can tell which of two versions of a list is wanted, so theirs becomes a second one."""
    while rows.load(db, theirs.id) not in (None, theirs):
        theirs = theirs._replace(id=f"{theirs.id[:16]}{crc32(as_json(theirs)):08x}")
    return theirs
