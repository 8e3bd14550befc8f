"""A text field that keeps typing in order under an input method."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui.ui.style import paint


class NameField(QLineEdit):
    """Over IBus, the Enter or Space that ends a Korean syllable can arrive before the syllable.

    Such a key waits here until the syllable is in the text.
    """

    def __init__(self) -> None:
        super().__init__()
        # Qt would take the side from the keyboard, and put the cursor opposite the placeholder.
        side = paint.RIGHT if QApplication.isRightToLeft() else paint.LEFT
        self.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        self._is_composing = False
        self._early_keys: list[QKeyEvent] = []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_composing and event.text().isspace():
            self._early_keys.append(
                QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            )
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self._is_composing = bool(event.preeditString())
        while event.commitString() and not self._is_composing and self._early_keys:
            QApplication.postEvent(self, self._early_keys.pop(0))
