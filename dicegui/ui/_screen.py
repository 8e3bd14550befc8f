"""The frame that all large dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from dicegui.ui._announcer import Announcer
from dicegui.ui._labels import Label

_SMALLEST, _USUAL = QSize(780, 540), QSize(1240, 860)


class Screen(QDialog):
    """A heading with a `note`, a `body` to fill, and a last row with a status line and buttons."""

    def __init__(self, parent: QWidget, title: str, heading: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.setWindowTitle(title)
        self.announcer = Announcer(self)
        self.status = Label(style="note")
        self.status.setMinimumWidth(1)  # or a long path would widen the dialog
        self.note, self.heading = Label(style="note"), Label(heading or title, "heading")
        self.heading.setWordWrap(False)
        first_row, self.body, self._last_row = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        first_row.addWidget(self.heading)
        first_row.addSpacing(12)
        first_row.addWidget(self.note, 1)
        self._last_row.addWidget(self.status, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 8, 14, 10)
        layout.addLayout(first_row)
        layout.addLayout(self.body, 1)
        layout.addLayout(self._last_row)
        self.setMinimumSize(_SMALLEST)
        self.resize((parent.size() * 0.92).boundedTo(_USUAL))

    def add_button(self, text: str, on_click: Callable[[], object]) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(lambda: on_click())
        self._last_row.addWidget(button)
        return button

    def add_close_button(self) -> QPushButton:
        button = self.add_button("Close", self.reject)
        button.setDefault(True)
        return button

    def report(self, words: str) -> None:
        """Show and speak a piece of news."""
        self.status.setText(words)
        self.announcer.say(words)
