"""One press is one action: a held key acts once, and so does a double click."""

import time

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QPushButton

# For how many seconds a key still counts as held.
_AFTER_A_PRESS = 1.0  # longer than the wait for its first repeat
_AFTER_A_RELEASE = 0.06  # longer than the gap between repeats, and too short for a finger


class RepeatGuard(QObject):
    """Catches the repeats that Qt takes for new presses.

    X11 sends each repeat as a release and, at once, a press. Qt pairs them only if both have
    arrived when it looks, so on a busy machine `QAction.setAutoRepeat(False)` lets some through.
    Timestamps cannot pair them either: with a screen reader, releases arrive late and without one.
    """

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._held_until: dict[int, float] = {}
        self._is_repeat = False
        if QGuiApplication.platformName() == "xcb":
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (key := event.nativeScanCode()):
            return False
        if event.key() >= Qt.Key.Key_Escape:  # Tab, the arrows and their kind are meant to repeat
            return False
        now = time.monotonic()
        if event.type() == QEvent.Type.KeyRelease:
            self._held_until[key] = now + _AFTER_A_RELEASE
        elif event.type() == QEvent.Type.ShortcutOverride:  # which comes before every press
            self._is_repeat = now < self._held_until.get(key, 0)
            self._held_until[key] = now + _AFTER_A_PRESS
            event.setAccepted(self._is_repeat)  # accepting tells Qt that this key is no shortcut
            return self._is_repeat
        # With a screen reader, the press itself would be offered to the shortcuts once more.
        return event.type() == QEvent.Type.KeyPress and self._is_repeat and not event.isAutoRepeat()


class SingleClickButton(QPushButton):
    """For a button whose first click changes what a second one would do."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        # A click must not take the focus, or the next Space would press this button again.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, however long the desktop lets it take."""


class StrayClickGuard(QObject):
    """Keeps from a dialog the second half of the double click that opened it.

    Qt never pairs clicks in different windows, so only its timing gives that click away.
    """

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        self._until = QDeadlineTimer(QGuiApplication.styleHints().mouseDoubleClickInterval())
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonPress and not self._until.hasExpired()
