"""Help's pages: which there are, and what their files hold."""

import re
from pathlib import Path

from PySide6.QtGui import QTextDocument

from dicegui.system.resources import RESOURCES
from dicegui.ui.services import language

DOCS = RESOURCES / "docs"
PAGES = (
    *("rules", "table", "real-dice", "keys"),
    *("matches", "players", "dice", "backup"),
    *("review", "what-if", "practice", "lab", "lesson"),
)


def path_of(name: str) -> Path:
    """Return the page in the window's language if there is one, and else in English.

    The pages for programmers and teachers, to which Help has a few links, are in DOCS itself.
    """
    paths = (DOCS / folder / f"{name}.md" for folder in (language.current(), "en"))
    return next(filter(Path.exists, paths), DOCS / f"{name}.md")


def markdown_of(path: Path) -> str:
    """Leave out the comment in which a translation says which English it was made from."""
    return re.sub(r"\A<!--.*-->\n", "", path.read_text(encoding="utf-8"))


def title_of(path: Path) -> str:
    return markdown_of(path).partition("\n")[0].removeprefix("# ")


def holds(path: Path, words: str) -> bool:
    """Look in the page as it is shown, without its marks for bold text and links."""
    document = QTextDocument()
    document.setMarkdown(markdown_of(path))
    return not document.find(words).isNull()
