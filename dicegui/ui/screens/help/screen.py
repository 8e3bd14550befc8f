"""The players' manual and the licences, read from resources/."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPushButton

from dicegui import __version__
from dicegui.system.resources import RESOURCES
from dicegui.ui.screens.help import manual
from dicegui.ui.screens.help.page import Page
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services import language
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import TITLE, translator
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.layouts import row

tr = translator("help")


class _Reader(Screen):
    """A box that chooses a page, and the page."""

    fewest_lines = 0  # the page scrolls by itself

    def __init__(self, settings: Settings, pages: dict[str, Path]) -> None:
        super().__init__(settings)
        self._pages = list(pages.values())
        #: The name of the box in which one chooses a page of the manual.
        self.contents, self.page = ChoiceBox(tr("Page"), list(pages)), Page()
        self.body.addWidget(self.contents)
        self.body.addWidget(self.page)
        self.contents.currentIndexChanged.connect(self._show_chosen)
        self.page.setFocus()
        self._reading = QTimer(self, singleShot=True)  # so only the last page asked for is read
        self._reading.timeout.connect(self._read_aloud)
        self._show_chosen()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._reading.start()

    def _read_aloud(self) -> None:
        """Orca takes the page for a label, and says only its name."""
        self.speech.remark(self.page.words)

    def _show_chosen(self, index: int = 0) -> None:
        if index >= 0:
            self._show(self._pages[index], self.contents.currentText())

    def _show(self, path: Path, title: str) -> None:
        self.page.setAccessibleName(title)
        is_ours = language.current() in ("en", path.parent.name)
        direction = self.layoutDirection() if is_ours else Qt.LayoutDirection.LeftToRight
        self.page.show_file(path, direction)
        self.status.setText("" if is_ours else tr("This page is in English only."))


class HelpScreen(_Reader):
    help_page = ""  # F1 must not turn the page

    def __init__(self, settings: Settings) -> None:
        paths = map(manual.path_of, manual.PAGES)
        super().__init__(settings, {manual.title_of(path): path for path in paths})
        #: In Help, the field for the words that one is looking for.
        self.sought = QLineEdit(placeholderText=tr("Find in Help"))
        self.sought.setAccessibleName(self.sought.placeholderText())
        #: A button: go to the next place in Help that has the words.
        self.find_next = QPushButton(tr("Find Next"))
        self.body.insertLayout(1, row({self.sought: 1, self.find_next: 0}))
        self.setTabOrder(self.contents, self.sought)
        self.setTabOrder(self.sought, self.find_next)
        self.sought.returnPressed.connect(self._find)
        self.find_next.clicked.connect(self._find)
        QShortcut(QKeySequence.StandardKey.Find, self, self._ask_for_words)
        QShortcut(QKeySequence.StandardKey.FindNext, self, self._find)
        self.page.anchorClicked.connect(self._follow)
        if (last := settings.recall("help_page", "")) in manual.PAGES:
            self.show_page(last)
        self.contents.currentIndexChanged.connect(self._remember_page)

    @property
    def is_on_lesson(self) -> bool:
        return self.page.path.stem == "lesson"

    def show_page(self, name: str) -> None:
        """Without a name, stay on the page that is open."""
        if name in manual.PAGES:
            self.contents.setCurrentIndex(manual.PAGES.index(name))
        elif name:
            path = manual.path_of(name)
            self.contents.setPlaceholderText(title := manual.title_of(path))
            self.contents.setCurrentIndex(-1)
            self._show(path, title)
        self._reading.start()

    def _follow(self, link: QUrl) -> None:
        self.show_page(Path(link.fileName()).stem)

    def _remember_page(self) -> None:
        self.settings.remember("help_page", self.page.path.stem)

    def _ask_for_words(self) -> None:
        self.sought.setFocus()
        self.sought.selectAll()

    def _find(self) -> None:
        words = " ".join(self.sought.text().split())
        if not words:
            self._ask_for_words()
        elif self.page.find(words) or self._find_on_next_pages(words):
            self.status.clear()
            paragraph = self.page.textCursor().block().text()
            self.speech.say(f"{self.page.accessibleName()}\n{paragraph}")
        else:
            #: The words that were typed into Find in Help.
            self.report(tr("No page has “{words}”.").format(words=words))

    def _find_on_next_pages(self, words: str) -> bool:
        """After the last page comes the first, and in the end the top of the open one."""
        after = self.contents.currentIndex() + 1
        for path in self._pages[after:] + self._pages[:after]:
            if manual.holds(path, words):
                self.contents.setCurrentIndex(self._pages.index(path))
                self.page.moveCursor(QTextCursor.MoveOperation.Start)
                return self.page.find(words)
        return False


class AboutScreen(_Reader):
    def __init__(self, settings: Settings) -> None:
        folder = RESOURCES / "licences"
        licences = {path.stem: path for path in sorted(folder.rglob("*.txt"))}
        super().__init__(settings, {tr("About"): folder / "README.md", **licences})
        self.note.setObjectName("heading")
        self.note.setText(f"{TITLE} {__version__}")
