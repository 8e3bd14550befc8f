"""Shows how far some work has come."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import row

tr = translator("window")


class ProgressBar(QProgressBar):
    """Moves to and fro until it is told a share."""

    def __init__(self, accessible_name: str = "") -> None:
        super().__init__(textVisible=False, maximum=0)
        self.setAccessibleName(accessible_name)

    def show_share(self, share: float) -> None:
        self.setMaximum(100)
        self.setValue(round(share * 100))


class ProgressRow(QWidget):
    """A label, a bar and perhaps Cancel."""

    cancelled = Signal()

    def __init__(self, label: str, can_be_cancelled: bool) -> None:
        super().__init__()
        self.label, self.bar = Label(label), ProgressBar(label)
        self.label.setMinimumWidth(1)  # or a long file name would widen the dialog
        self.setLayout(layout := row({self.label: 1, self.bar: 1}))
        if can_be_cancelled:
            layout.addWidget(cancel := QPushButton(tr("Cancel")))
            cancel.clicked.connect(self.cancelled)
