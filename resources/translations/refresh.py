"""Brings every catalogue up to date with the source, and compiles it.

uv run python resources/translations/refresh.py
"""

import subprocess
import sysconfig
from pathlib import Path

HERE = Path(__file__).parent
SOURCES = sorted((HERE.parent.parent / "dicegui" / "ui").rglob("*.py"))


def refresh(folder: Path) -> None:
    tools = Path(sysconfig.get_path("scripts"))
    for catalogue in sorted(folder.glob("*.ts")):
        options = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
        if catalogue.stem.endswith("_en"):
            options.append("-pluralonly")  # the source is English already
        subprocess.run(
            [tools / "pyside6-lupdate", *options, *SOURCES, "-ts", catalogue], check=True
        )
        subprocess.run([tools / "pyside6-lrelease", "-silent", catalogue], check=True)


if __name__ == "__main__":
    refresh(HERE)
