"""A bar above the table, for news that must not interrupt play."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy

from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.one_press import SingleClickButton
from dicegui.ui.widgets.progress import ProgressBar
from dicegui.ui.widgets.sizing import scale_text

Message = Callable[[], str]  # a function, so that its words can be made in another language


class Banner(QFrame):
    changed = Signal(str)  # with the words that are new

    def __init__(self, button: str = "") -> None:
        super().__init__()
        self.hide()
        self.setObjectName("banner")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.messages: list[Message] = []
        self.label, self.bar, self.button = Label(), ProgressBar(), SingleClickButton(button)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setMinimumWidth(1)  # or a long path would widen the window
        self.button.setAutoDefault(True)  # so that Enter presses it too, once it has the focus
        layout = QHBoxLayout(self)
        layout.setContentsMargins(22, 10, 16, 6)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.bar, 1)
        layout.addWidget(self.button)
        self.bar.hide()
        self.button.setVisible(bool(button))

    def show_all(self, messages: list[Message]) -> None:
        worded = {text: message for message in messages if (text := message())}
        self.messages, before = list(worded.values()), self.label.text()
        if (whole := "\n".join(worded)) != before:
            self.label.setText(whole)
            self.bar.hide()
            self.setVisible(bool(whole))
            self.changed.emit("\n".join(text for text in worded if text not in before))

    def show_only(self, message: Message | None) -> None:
        self.show_all([message] if message else [])

    def add(self, message: Message) -> None:
        self.show_all([*self.messages, message])

    def clear(self) -> None:
        self.show_all([])

    def show_progress(self, share: float) -> None:
        """Show a bar beside the text, until that changes."""
        self.bar.setAccessibleName(self.label.text())
        self.bar.show_share(share)
        self.bar.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale_text(self, self.window().size())
