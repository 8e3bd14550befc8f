"""Ways to tamper with the stored files."""

import sqlite3
from contextlib import closing

DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "junk": lambda content: b"\xfe\x00junk\n" * 999,
}


def execute(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def overwrite(file, place, content):
    with file.open("r+b") as opened:
        opened.seek(place)
        opened.write(content)


def ignore(share):
    """Stands where progress is reported."""
