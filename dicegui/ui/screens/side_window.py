"""A window beside the game: Learn, History, Review or Help."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMainWindow, QTabWidget, QWidget

from dicegui.ui.charts.chart import Chart
from dicegui.ui.platform.single_instance import bring_to_front
from dicegui.ui.screens.saving import save_chart
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.settings import Settings
from dicegui.ui.widgets.layouts import column
from dicegui.ui.widgets.sizing import scale_text


class Part(NamedTuple):
    title: str
    build: Callable[[], Screen]


class SideWindow(QMainWindow):
    """One tab for each part. Closing only hides the window, so its screens keep their state.

    It has no parent, or it would stay on top of the game, and the game's keys would work in it.
    """

    help_wanted = Signal(str)  # the name of a page

    def __init__(self, settings: Settings, name: str, title: str, parts: dict[str, Part]) -> None:
        """The `name` is the one under which the settings remember it."""
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)  # the game ends without us
        self._settings, self._name, self._parts = settings, name, parts
        self.screens: dict[str, Screen] = {}  # each is built when it is first seen
        self._first_focus: dict[str, QWidget] = {}
        self.tabs = QTabWidget(tabBarAutoHide=True)
        self.tabs.tabBar().setObjectName("parts")
        for _ in parts:
            self.tabs.addTab(page := QWidget(), "")
            page.setLayout(column({}))
        self.translate(title, parts)
        if len(parts) == 1:  # or Tab would stick at the hidden tab bar
            self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.currentChanged.connect(self._show_tab)
        self.setCentralWidget(self.tabs)
        self.setContentsMargins(14, 10, 14, 10)
        f1 = QAction(self, shortcut=QKeySequence("F1"), autoRepeat=False)
        f1.triggered.connect(lambda: self.help_wanted.emit(self.current.help_page))
        self.addAction(f1)

    @property
    def part(self) -> str:
        return list(self._parts)[self.tabs.currentIndex()]

    @property
    def current(self) -> Screen:
        return self.screens[self.part]

    @property
    def is_in_sight(self) -> bool:
        return self.isVisible() and not self.isMinimized()

    def open(self, part: str = "") -> Screen:
        """Come to the front, on this part or else where it stands."""
        scale_text(self, self.size())  # before a new screen is built, so that it is styled once
        self.tabs.setCurrentIndex(list(self._parts).index(part or self.part))
        self._show_tab()
        self.show()
        bring_to_front(self)
        return self.current

    def translate(self, title: str, parts: dict[str, Part]) -> None:
        """Take these words. Each screen is made anew, and goes on where the old one stood."""
        self._parts = parts
        self.setWindowTitle(title)
        self.tabs.tabBar().setAccessibleName(title)
        for index, part in enumerate(parts.values()):
            self.tabs.setTabText(index, part.title)
        for name in self.screens:
            self._add_screen(name)
        if self.screens:
            self._focus_screen()

    def remember_place(self) -> None:
        self._settings.keep_geometry(self, self._name)

    def minimumSizeHint(self) -> QSize:
        return QSize()  # a screen scrolls, and never pushes its window over the desktop's edge

    def hideEvent(self, event: QHideEvent) -> None:
        self.remember_place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale_text(self, self.size())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = QKeySequence.StandardKey
        if (event.matches(keys.Cancel) or event.matches(keys.Close)) and not event.isAutoRepeat():
            self.close()

    def _show_tab(self) -> None:
        if self.part not in self.screens:
            self._add_screen(self.part)
        self._focus_screen()

    def _focus_screen(self) -> None:
        if not (self.isVisible() and self.tabs.tabBar().hasFocus()):
            first = self._first_focus.pop(self.part, None)  # Qt's own pick may be any button
            (first or self.current.focusWidget() or self.current).setFocus()

    def _add_screen(self, name: str) -> None:
        old, screen = self.screens.get(name), self._parts[name].build()
        self.screens[name] = screen
        if old:
            screen.take_over(old)
            old.hide()
            old.deleteLater()
        # Qt forgets which of its widgets asked for the focus once the screen gets a parent.
        self._first_focus[name] = screen.focusWidget() or screen
        for chart in screen.findChildren(Chart):
            chart.save_wanted.connect(partial(save_chart, screen, chart))
            chart.copied.connect(screen.report)
        page = self.tabs.widget(list(self._parts).index(name))
        assert page
        cast(QBoxLayout, page.layout()).addWidget(screen)
        screen.show()
