"""The players' manual and the licences, read from resources/."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QWidget

from dicegui import __version__
from dicegui.system.resources import RESOURCES
from dicegui.ui.screens.help.page import Page
from dicegui.ui.screens.screen import LargeDialog
from dicegui.ui.services import language
from dicegui.ui.text.phrases import TITLE, translator
from dicegui.ui.widgets.layouts import row

tr = translator("help")
_PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


def manual_pages() -> dict[str, Path]:
    titles = {
        "rules": tr("Rules"),
        "keys": tr("Keys"),
        "real-dice": tr("Real dice"),
        "computers": tr("Computers"),
        "chances": tr("Chances"),
        "history": tr("History"),
        "lesson": tr("A lesson"),
    }
    docs = RESOURCES / "docs"
    translated = {path.stem: path for path in (docs / language.current()).glob("*.md")}
    return {title: translated.get(name, docs / f"{name}.md") for name, title in titles.items()}


def manual(parent: QWidget, page: str) -> "HelpDialog":
    dialog = HelpDialog(parent, tr("Help"), tr("Help"), manual_pages())
    dialog.follow(QUrl(f"{page}.md"))
    return dialog


def about(parent: QWidget) -> "HelpDialog":
    licences = {path.stem: path for path in sorted((RESOURCES / "licences").rglob("*.txt"))}
    pages = {tr("About"): RESOURCES / "licences" / "README.md", **licences}
    return HelpDialog(parent, tr("About"), f"{TITLE} {__version__}", pages)


class HelpDialog(LargeDialog):
    fewest_lines = 0  # its parts scroll by themselves

    def __init__(self, parent: QWidget, title: str, heading: str, pages: dict[str, Path]) -> None:
        super().__init__(parent, title, heading)
        self._pages = pages
        self.contents, self.page = QListWidget(), Page()
        self.contents.setAccessibleName(tr("Pages"))
        self.contents.addItems(list(pages))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

        self.body.addLayout(row({self.contents: 20, self.page: 80}))
        self.contents.currentTextChanged.connect(self._show_page)
        self.page.anchorClicked.connect(self.follow)
        self.contents.setCurrentRow(0)
        self.page.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():  # Orca takes the page for a label, and says only its name
            self.speech.remark(self.page.toPlainText().replace(_PICTURE, ""))

    def _show_page(self, name: str) -> None:
        self.page.setAccessibleName(name)
        self.page.show_file(self._pages[name])
        is_ours = language.current() in ("en", self._pages[name].parent.name)
        self.note.setText("" if is_ours else tr("This page is in English only."))

    def follow(self, link: QUrl) -> None:
        self.contents.setCurrentRow([p.name for p in self._pages.values()].index(link.fileName()))
