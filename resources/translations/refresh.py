"""Brings every catalogue up to date with the source, and compiles it.

uv run python resources/translations/refresh.py
"""

import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import PySide6

HERE = Path(__file__).parent
ENTRY = HERE.parent / "packaging" / "dicegui.desktop"
SOURCES = sorted((HERE.parent.parent / "dicegui" / "ui").rglob("*.py"))


def refresh(folder: Path) -> None:
    tools = Path(sysconfig.get_path("scripts"))
    options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    catalogues = sorted(folder.glob("*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        spelled_out = Path(scratch, "sources.py")
        spelled_out.write_text("".join(map(_with_contexts, SOURCES)), encoding="utf-8")
        for catalogue in catalogues:
            only = ["-pluralonly"] if catalogue.stem.endswith("_en") else []  # the source's own
            files: list[str | Path] = [spelled_out, "-ts", catalogue]
            subprocess.run([tools / "pyside6-lupdate", *options, *only, *files], check=True)
    subprocess.run([tools / "pyside6-lrelease", "-silent", *catalogues], check=True)


def desktop_entry() -> str:
    """Return the Linux menu entry, with its comment in every language."""
    text = re.sub(r"Comment\[.*\n", "", ENTRY.read_text(encoding="utf-8"))
    (english,) = re.findall(r"Comment=(.*)", text)
    for catalogue in sorted(HERE.glob("*.ts")):
        for message in ElementTree.parse(catalogue).iter("message"):
            if message.findtext("source") == english and (own := message.findtext("translation")):
                text += f"Comment[{catalogue.stem.removeprefix('dicegui_')}]={own}\n"
    return text


def _with_contexts(source: Path) -> str:
    """Qt's tool wants the context in every call, where our modules name it once."""
    code = source.read_text(encoding="utf-8")
    context = re.search(r'^tr = translator\((".*")\)', code, re.MULTILINE)
    return re.sub(r"\btr\(", f"translate({context[1]}, ", code) if context else code


if __name__ == "__main__":
    if PySide6.__version_info__ < (6, 12):  # as on macOS; its lupdate would delete every plural
        sys.exit("Updating the catalogues needs PySide6 6.12 or later.")
    refresh(HERE)
    ENTRY.write_text(desktop_entry(), encoding="utf-8")
