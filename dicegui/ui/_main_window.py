"""The main window's frame: its place, its size and its closing. What fills it is in _play_area."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from dicegui._phrases import TITLE
from dicegui.ui._settings import Settings

_SMALLEST, _TITLE_BAR = QSize(800, 560), QSize(0, 30)


class MainWindow(QMainWindow):
    appeared = Signal()  # once, when the desktop has placed it and it has been painted
    full_screen_changed = Signal(bool)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._has_appeared = False
        self.may_close: Callable[[], bool] = lambda: True
        self.setWindowTitle(TITLE)
        room = self.screen().availableSize()
        self.setMinimumSize(_SMALLEST.boundedTo(room - _TITLE_BAR))  # as at 200% on a small screen
        self.resize((room * 0.8).boundedTo(_SMALLEST * 1.5))
        self.restoreGeometry(settings.geometry)  # which moves a lost window onto a screen

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_appeared:
            self._has_appeared = True
            QTimer.singleShot(0, self, self.appeared.emit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.full_screen_changed.emit(self.isFullScreen())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.geometry = self.saveGeometry()
        event.setAccepted(self.may_close())
