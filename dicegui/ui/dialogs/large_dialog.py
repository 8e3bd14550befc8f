"""The frame that all large dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QWidget,
)

from dicegui.history.database import Unavailable
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import files
from dicegui.ui.text.phrases import tr
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.sizing import Scrolling, scale_text

_FEWEST_LINES = 24  # a body with less room than this scrolls


class LargeDialog(QDialog):
    """A heading with a `note`, a `body` to fill, and a last row with a status line and buttons."""

    def __init__(self, parent: QWidget, title: str, heading: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.setWindowTitle(title)
        self.setMinimumSize(parent.minimumSize() * 0.97)
        self.resize(parent.size() * 0.92)
        scale_text(self, self.size())  # now, while there is nothing to restyle
        self.speech = Speech(self)
        self.status = Label(style="note")
        self.status.setMinimumWidth(1)  # or a long path would widen the dialog
        self.note, self.heading = Label(style="note"), Label(heading or title, "heading")
        self.heading.setWordWrap(False)
        self.body, self.buttons = column({}), QDialogButtonBox()
        self.close_button = self.buttons.addButton(
            tr("Close"), QDialogButtonBox.ButtonRole.RejectRole
        )
        self.close_button.setDefault(True)
        self.buttons.rejected.connect(self.reject)
        first_row = row({self.heading: 0, self.note: 1})
        first_row.setSpacing(18)
        scrolling = Scrolling(self.body)
        scrolling.content.setMinimumHeight(
            QFontMetrics(QApplication.font()).height() * _FEWEST_LINES
        )
        layout = column({first_row: 0, scrolling: 1, row({self.status: 1, self.buttons: 0}): 0})
        layout.setContentsMargins(14, 8, 14, 10)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        # Tab follows the order in which widgets were added, and the buttons were added first.
        for button in sorted(self.buttons.buttons(), key=QWidget.x):
            QWidget.setTabOrder(self.previousInFocusChain() or self, button)
        super().showEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale_text(self, self.size())

    def add_button(self, text: str, on_click: Callable[[], object]) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: on_click())
        return button

    def report(self, words: str) -> None:
        """Show and speak a piece of news."""
        self.status.setText(words)
        self.speech.say(words)

    def report_trouble(self, trouble: Unavailable | OSError) -> None:
        self.report(files.trouble(trouble))
