"""One press is one move: a key that is held down acts once."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

_NO_FINGER_MS = 20  # no finger lifts and presses again this fast


class RepeatGuard(QObject):
    """Catches the repeats that Qt takes for new presses. Install it on a QWindow.

    X11 sends each repeat as a release and, at once, a press. Qt pairs them only if both have
    arrived when it looks, so now and then `QAction.setAutoRepeat(False)` lets one through.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and (key := event.nativeScanCode()):
            if event.type() == QEvent.Type.KeyRelease:
                self._released_at[key] = event.timestamp()
            elif event.type() == QEvent.Type.ShortcutOverride and key in self._released_at:
                is_repeat = 0 <= event.timestamp() - self._released_at[key] <= _NO_FINGER_MS
                event.setAccepted(is_repeat)  # which tells Qt that this key is no shortcut
                return is_repeat
        return False
