"""A strip above the table, for news about the stored files that must not interrupt play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from dicegui.ui._announcer import Announcer
from dicegui.ui._labels import Label


class Banner(QFrame):
    def __init__(self, announcer: Announcer, can_be_dismissed: bool) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._announcer = announcer
        self.label = Label()
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setMinimumWidth(1)  # or a long path would widen the window
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 6, 6, 6)
        layout.addWidget(self.label, 1)
        if can_be_dismissed:
            dismiss = QPushButton("Dismiss", autoDefault=True)
            dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            dismiss.clicked.connect(lambda: self.set_text(""))
            layout.addWidget(dismiss)
        self.hide()

    def set_text(self, text: str) -> None:
        if text != self.label.text():
            self.label.setText(text)
            self.setVisible(bool(text))
            self._announcer.say(text)

    def add_text(self, text: str) -> None:
        self.set_text(f"{self.label.text()}\n{text}".lstrip())
