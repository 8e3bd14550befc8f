"""The small file that holds the match on the table, and all that waits for the history."""

import json
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from dicegui.game.record import Record
from dicegui.history import entries
from dicegui.history.edits import Clear, Delete, Edit, Forget, Rename
from dicegui.history.entries import VERSION, Entry, as_json, refusing_junk
from dicegui.history.trouble import Trouble, Unavailable, naming_trouble
from dicegui.system.files import is_missing, replacing

_EDITS = {"clear": Clear, "delete": Delete, "forget": Forget, "rename": Rename}


class Running(NamedTuple):
    table: Record | None
    waiting: list[Entry]  # that the history has not taken yet
    edits: list[Edit]  # that were confirmed, and may not have been made yet


def read(path: Path) -> Running | None:
    """Return None if there is no such file. Raises `BadEntry` if it is damaged."""
    with naming_trouble(path):
        if is_missing(path):
            return None
        checksum, _, text = path.read_bytes().partition(b"\n")
    with refusing_junk():
        if checksum != b"%d" % crc32(text):
            raise ValueError("It does not fit its checksum.")
        stored = json.loads(text)
        if stored["format"] > VERSION:
            raise Unavailable(path, Trouble.NEWER)
        table = entries.decode(*stored["table"]) if stored["table"] else None
        return Running(
            table if isinstance(table, dict) else None,
            [entries.decode(*each) for each in stored["waiting"]],
            [_EDITS[kind](*fields) for kind, *fields in stored["edits"]],
        )


def write(path: Path, running: Running) -> None:
    """Replace the file whole."""
    kinds = {edit: kind for kind, edit in _EDITS.items()}
    stored = {
        "format": VERSION,
        "table": running.table and entries.encode(running.table),
        "waiting": [entries.encode(each) for each in running.waiting],
        "edits": [[kinds[type(each)], *astuple(each)] for each in running.edits],
    }
    text = as_json(stored)
    with naming_trouble(path):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(b"%d\n%b" % (crc32(text), text))
