"""The players' manual and the licences, read from resources/."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QWidget

from dicegui import __version__
from dicegui._phrases import TITLE
from dicegui._resources import RESOURCES
from dicegui.ui._page import Page
from dicegui.ui._screen import Screen

MANUAL = {
    "Rules": RESOURCES / "docs" / "rules.md",
    "Keys": RESOURCES / "docs" / "keys.md",
    "Computers": RESOURCES / "docs" / "computers.md",
    "Chances": RESOURCES / "docs" / "chances.md",
    "History": RESOURCES / "docs" / "history.md",
}


def manual(parent: QWidget, page: str) -> "HelpDialog":
    return HelpDialog(parent, "Help", "Help", MANUAL, page)


def about(parent: QWidget) -> "HelpDialog":
    licences = {path.stem: path for path in sorted((RESOURCES / "licences").rglob("*.txt"))}
    pages = {"About": RESOURCES / "licences" / "README.md", **licences}
    return HelpDialog(parent, "About", f"{TITLE} {__version__}", pages, "About")


class HelpDialog(Screen):
    def __init__(
        self, parent: QWidget, title: str, heading: str, pages: dict[str, Path], first: str
    ) -> None:
        super().__init__(parent, title, heading)
        self._pages = pages
        self.contents, self.page = QListWidget(), Page()
        self.contents.setAccessibleName("Pages")
        self.contents.addItems(list(pages))

        columns = QHBoxLayout()
        self.body.addLayout(columns)
        columns.addWidget(self.contents, 16)
        columns.addWidget(self.page, 84)
        self.add_close_button()
        self.contents.currentTextChanged.connect(self._show_page)
        self.page.anchorClicked.connect(self._follow)
        self.contents.setCurrentRow(list(pages).index(first))
        self.page.setFocus()

    def _show_page(self, name: str) -> None:
        self.page.setAccessibleName(name)
        self.page.show_file(self._pages[name])

    def _follow(self, link: QUrl) -> None:
        self.contents.setCurrentRow([p.name for p in self._pages.values()].index(link.fileName()))
