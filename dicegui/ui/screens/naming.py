"""The small dialog that asks what a person or a list is to be called."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from dicegui.ui.services.speech import Speech
from dicegui.ui.text.names import Refused
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.sizing import scale_text


class NamingDialog(QDialog):
    """`clean` returns what was typed as it will be shown, or raises `Refused`."""

    chosen = Signal(str)  # unless it is the name that it had

    def __init__(
        self, parent: QWidget, question: str, name: str, clean: Callable[[str], str], note: str = ""
    ) -> None:
        super().__init__(parent)
        self._name, self._clean = name, clean
        self.speech, self.entry, self.problem = Speech(self), NameField(), Label(style="problem")
        self.entry.setAccessibleName(question)
        self.entry.setText(name)
        self.entry.selectAll()
        self.entry.textEdited.connect(self.problem.clear)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self.yes, self.no = buttons.button(kinds.Ok), buttons.button(kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = column({Label(question, "finding"): 0, self.entry: 0, self.problem: 1, buttons: 0})
        if note:
            layout.insertWidget(2, Label(note, "note"))
        layout.setContentsMargins(14, 14, 14, 14)
        self.setLayout(layout)
        scale_text(self, room := parent.window().size())
        self.resize(room.width() * 3 // 5, room.height() // 3)

    def event(self, event: QEvent) -> bool:
        """Qt does not make a window taller for text that wraps."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(self.heightForWidth(self.width()))
        return super().event(event)

    def accept(self) -> None:
        try:
            name = self._clean(self.entry.text())
        except Refused as refusal:
            self.problem.setText(str(refusal))
            self.speech.say(str(refusal))
            self.entry.setFocus()
        else:
            super().accept()
            if name != self._name:
                self.chosen.emit(name)
