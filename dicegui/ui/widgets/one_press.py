"""A double click, or a held Enter, is one action."""

from functools import cache
from typing import cast

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut, QWindow
from PySide6.QtWidgets import QApplication, QPushButton

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter


class SingleClickButton(QPushButton):
    """For a button whose first click changes what a second one would do."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self._alt_letter = QShortcut(self)
        self._alt_letter.setAutoRepeat(False)
        self._alt_letter.activated.connect(self.click)
        self.setText(label)
        self.setAutoDefault(False)
        # A click must not take the focus, or the next Space would press this button again.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def setText(self, text: str) -> None:
        """Click at once on the Alt letter. Qt clicks 100 ms later, even if disabled by then."""
        super().setText(text)
        self._alt_letter.setKey(QKeySequence.mnemonic(text))
        self.setShortcut(QKeySequence())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, however long the desktop lets it take."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.isAutoRepeat() and event.key() in ENTER_KEYS):
            super().keyPressEvent(event)


def ignore_second_click() -> None:
    """Keep the second half of a double click from a window that the first has brought into view.

    Qt never pairs clicks in different windows, so only its timing gives that click away.
    After a key there is no such half, and a click counts at once.
    """
    if last_input().was_a_key:
        return
    for widget in QApplication.topLevelWidgets():
        if widget.isVisible() and (window := widget.windowHandle()):  # native dialogs have none
            _ClickGuard(window)


class _ClickGuard(QObject):
    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._until = QDeadlineTimer(QApplication.doubleClickInterval())
        QTimer.singleShot(QApplication.doubleClickInterval(), self, self.deleteLater)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonPress and not self._until.hasExpired()


class _LastInput(QObject):
    """Watches each window that gets the focus."""

    def __init__(self) -> None:
        app = cast(QApplication, QApplication.instance())
        super().__init__(app)
        self.was_a_key = False
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        self.was_a_key = False  # the input may now go to a native dialog, where we cannot see it
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) or event.type() == QEvent.Type.MouseButtonPress:
            self.was_a_key = isinstance(event, QKeyEvent)
        return False


@cache
def last_input() -> _LastInput:
    """Call it once before any window is shown, so that it sees the first key too."""
    return _LastInput()
