"""One of several choices, which Tab and the arrow keys reach as one would expect."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QRadioButton

_ACROSS: dict[int, int] = {Qt.Key.Key_Up: Qt.Key.Key_Left, Qt.Key.Key_Down: Qt.Key.Key_Right}


class RadioButton(QRadioButton):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.toggled.connect(self._stop_tab_here)
        self._stop_tab_here(False)

    def _stop_tab_here(self, is_checked: bool) -> None:
        """Left to itself, Qt stops at the first radio button, even if another is checked."""
        policy = Qt.FocusPolicy
        self.setFocusPolicy(policy.StrongFocus if is_checked else policy.ClickFocus)


class RadioButtonInARow(RadioButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down work too, since nothing tells the ear that the buttons are side by side."""
        if key := _ACROSS.get(event.key()):
            event = QKeyEvent(event.type(), key, event.modifiers())
        super().keyPressEvent(event)
