"""One press is one move: a key that is held down acts once."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent


class RepeatGuard(QObject):
    """Catches the repeats that Qt takes for new presses. Install it on a QWindow.

    X11 sends each repeat as a release and a press with one timestamp. Qt pairs them only if both
    have arrived when it looks, so now and then `QAction.setAutoRepeat(False)` lets one through.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.nativeScanCode():
            stroke = event.nativeScanCode(), event.timestamp()
            if event.type() == QEvent.Type.KeyRelease:
                self._last_release = stroke
            elif event.type() == QEvent.Type.ShortcutOverride and stroke == self._last_release:
                event.accept()  # which tells Qt that this key is no shortcut
                return True
        return False
