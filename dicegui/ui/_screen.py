"""The frame that all large dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from dicegui.ui._announcer import Announcer
from dicegui.ui._labels import Label


class Screen(QDialog):
    """A heading with a `note`, a `body` to fill, and a last row with a status line and buttons."""

    # Once, after the first paint. Work begun sooner would fight that paint for Python's lock.
    appeared = Signal()

    def __init__(self, parent: QWidget, title: str, heading: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.setWindowTitle(title)
        self._has_appeared = False
        self.setMinimumSize(parent.minimumSize() * 0.97)
        self.resize(parent.size() * 0.92)
        self._size_text()  # now, while there is nothing to restyle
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

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_appeared:
            self._has_appeared = True
            QTimer.singleShot(1, self, self.appeared.emit)  # 0 would come before the frame is out

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_text()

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

    def _size_text(self) -> None:
        """On a projector the text must grow too."""
        usual, unit = QApplication.font().pointSizeF(), 72 / self.logicalDpiY()
        size = max(usual, round(min(self.width() / 78, self.height() / 50) * unit))
        style = f"* {{ font-size: {size}pt }} #heading {{ font-size: {size * 1.5}pt }}"
        if style != self.styleSheet():
            self.setStyleSheet(style)
