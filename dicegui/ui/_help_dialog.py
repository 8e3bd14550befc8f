"""The players' manual and the licences, read from resources/."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument, QTextLength, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTextBrowser, QWidget

from dicegui import __version__
from dicegui._phrases import TITLE
from dicegui._resources import RESOURCES
from dicegui.ui import _theme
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
    licences = {path.stem: path for path in sorted((RESOURCES / "licences").glob("*.txt"))}
    pages = {"About": RESOURCES / "licences" / "README.md", **licences}
    return HelpDialog(parent, "About", f"{TITLE} {__version__}", pages, "About")


class HelpDialog(Screen):
    def __init__(
        self, parent: QWidget, title: str, heading: str, pages: dict[str, Path], first: str
    ) -> None:
        super().__init__(parent, title, heading)
        self._pages = pages
        self.contents, self.page = QListWidget(), QTextBrowser(openLinks=False)
        self.contents.setAccessibleName("Pages")
        self.contents.addItems(list(pages))
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 40)
        flags = self.page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        self.page.setTextInteractionFlags(flags)  # a screen reader follows the caret
        columns = QHBoxLayout()
        self.body.addLayout(columns)
        columns.addWidget(self.contents)
        columns.addWidget(self.page)
        self.add_close_button()
        self.contents.currentTextChanged.connect(self._show_page)
        self.page.anchorClicked.connect(self._follow)
        self.contents.setCurrentRow(list(pages).index(first))
        self.page.setFocus()

    def _show_page(self, name: str) -> None:
        path = self._pages[name]
        self.page.setAccessibleName(name)
        self.page.setSearchPaths([str(path.parent)])
        if path.suffix == ".md":
            self.page.setMarkdown(path.read_text(encoding="utf-8"))
            _tidy_tables(self.page.document())
            _fit_picture(self.page.document())
        else:
            self.page.clear()
            self.page.setPlainText(path.read_text(encoding="utf-8"))

    def _follow(self, link: QUrl) -> None:
        self.contents.setCurrentRow([p.name for p in self._pages.values()].index(link.fileName()))


def _tidy_tables(document: QTextDocument) -> None:
    """Qt draws Markdown's tables cramped, and in a grey of its own."""
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            look = frame.format()
            look.setCellPadding(5)
            look.setTopMargin(8)
            look.setBottomMargin(8)
            look.setBorderBrush(_theme.tint(_theme.current().border, 0.6))
            frame.setFormat(look)


def _fit_picture(document: QTextDocument) -> None:
    """Markdown cannot say that a picture should shrink to the page."""
    if not (picture := document.find("\N{OBJECT REPLACEMENT CHARACTER}")).isNull():
        look = picture.charFormat().toImageFormat()
        look.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        picture.setCharFormat(look)
