"""Marks translated Help pages as up to date with their English.

uv run python resources/translations/stamp.py resources/docs/de/keys.md ...
"""

import argparse
import re
import zlib
from pathlib import Path


def stamp_for(page: Path) -> str:
    """Return the line that a translation of today's English starts with."""
    english = (page.resolve().parent.with_name("en") / page.name).read_text(encoding="utf-8")
    return f"<!-- Translated from English {zlib.crc32(english.encode()):08x} -->\n"


def stamp(page: Path) -> None:
    text = re.sub(r"\A<!--.*-->\n", "", page.read_text(encoding="utf-8"))
    page.write_text(stamp_for(page) + text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="+", type=Path)
    for page in parser.parse_args().pages:
        stamp(page)
