"""The players' manual and the licences, read from resources/."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QShowEvent

from dicegui import __version__
from dicegui.system.resources import RESOURCES
from dicegui.ui.screens.help.page import Page
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services import language
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import TITLE, translator
from dicegui.ui.widgets.choice_box import ChoiceBox

tr = translator("help")


def manual_pages() -> dict[str, Path]:
    titles = {
        "rules": tr("Rules"),
        #: The keys of the keyboard.
        "keys": tr("Keys"),
        "real-dice": tr("Real dice"),
        "computers": tr("Computer players"),
        "chances": tr("Hints and chances"),
        "practice": tr("Practice"),
        #: The page about past matches.
        "history": tr("History"),
        "lesson": tr("A lesson for a class"),
        "python": tr("Python for the lesson"),
    }
    docs = RESOURCES / "docs"
    translated = {path.stem: path for path in (docs / language.current()).glob("*.md")}
    return {title: translated.get(name, docs / f"{name}.md") for name, title in titles.items()}


class _Reader(Screen):
    """A box that chooses a page, and the page."""

    fewest_lines = 0  # the page scrolls by itself

    def __init__(self, settings: Settings, pages: dict[str, Path]) -> None:
        super().__init__(settings)
        self._pages, self._heading = list(pages.values()), ""
        #: The name of the box in which one chooses a page of the manual.
        self.contents, self.page = ChoiceBox(tr("Page"), list(pages)), Page()
        self.body.addWidget(self.contents)
        self.body.addWidget(self.page)
        self.contents.currentIndexChanged.connect(self._show_chosen)
        self.page.anchorClicked.connect(self._follow)
        self.page.setFocus()
        self._reading = QTimer(self, singleShot=True)  # so only the last page asked for is read
        self._reading.timeout.connect(self._read_aloud)
        self._show_chosen()

    @property
    def chosen(self) -> Path:
        return self._pages[self.contents.currentIndex()]

    def show_page(self, place: str) -> None:
        """Show "history" where it was left, or "history#Dice" at that heading."""
        name, _, self._heading = place.partition("#")
        if name in (names := [page.stem for page in self._pages]):
            self.contents.setCurrentIndex(names.index(name))
            self.page.show_heading(self._heading)
        self._reading.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._reading.start()

    def _read_aloud(self) -> None:
        """Orca takes the page for a label, and says only its name."""
        self.speech.remark(self.page.text_from(self._heading))

    def _show_chosen(self) -> None:
        self.page.setAccessibleName(self.contents.currentText())
        is_ours = language.current() in ("en", self.chosen.parent.name)
        direction = self.layoutDirection() if is_ours else Qt.LayoutDirection.LeftToRight
        self.page.show_file(self.chosen, direction)
        self.status.setText("" if is_ours else tr("This page is in English only."))

    def _follow(self, link: QUrl) -> None:
        self.show_page(Path(link.fileName()).stem)


class HelpScreen(_Reader):
    help_page = ""  # F1 must not turn the page

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, manual_pages())
        self.show_page(settings.recall("help_page", ""))
        self.contents.currentIndexChanged.connect(self._remember_page)

    @property
    def is_on_lesson(self) -> bool:
        return self.chosen.stem == "lesson"

    def _remember_page(self) -> None:
        self.settings.remember("help_page", self.chosen.stem)


class AboutScreen(_Reader):
    def __init__(self, settings: Settings) -> None:
        folder = RESOURCES / "licences"
        licences = {path.stem: path for path in sorted(folder.rglob("*.txt"))}
        super().__init__(settings, {tr("About"): folder / "README.md", **licences})
        self.note.setObjectName("heading")
        self.note.setText(f"{TITLE} {__version__}")
