"""A strip above the table, for news about the stored files that must not interrupt play."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.progress import ProgressBar

tr = translator("play")


class Banner(QFrame):
    changed = Signal(str)  # with the words that are new

    def __init__(self, can_be_dismissed: bool) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.label = Label()
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setMinimumWidth(1)  # or a long path would widen the window
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(22, 10, 16, 6)
        layout.addWidget(self.label, 1)
        self.bar = ProgressBar()
        self.bar.hide()
        layout.addWidget(self.bar, 1)
        if can_be_dismissed:
            dismiss = QPushButton(tr("Dismiss"), autoDefault=True)
            dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            dismiss.clicked.connect(lambda: self.set_text(""))
            layout.addWidget(dismiss)
        self.hide()

    def set_text(self, text: str, news: str = "") -> None:
        if text != self.label.text():
            self.label.setText(text)
            self.bar.hide()
            self.setVisible(bool(text))
            self.changed.emit(news or text)

    def add_text(self, text: str) -> None:
        if text not in self.label.text():
            self.set_text(f"{self.label.text()}\n{text}".lstrip(), news=text)

    def show_progress(self, share: float) -> None:
        """Show a bar beside the text, until that changes."""
        self.bar.setAccessibleName(self.label.text())
        self.bar.show_share(share)
        self.bar.show()
