"""Asks for a person's new name."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from dicegui import names
from dicegui.ui.services.speech import Speech
from dicegui.ui.text.names import Refused, persons_name
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.sizing import scale_text

tr = translator("history")


class RenameDialog(QDialog):
    chosen = Signal(str)

    def __init__(self, parent: QWidget, name: str, other_people: list[str]) -> None:
        super().__init__(parent)
        #: The title of a small window.
        self.setWindowTitle(tr("Rename"))
        self._name, self._spellings = name, {names.key(each): each for each in other_people}
        self.speech, self.entry, self.problem = Speech(self), NameField(), Label(style="problem")
        #: Over a box for a new name. {name} is the name that the person has now.
        question = Label(tr("What should {name} be called?").format(name=name), "finding")
        note = Label(
            tr("Is this person also listed under another name? Type that name to merge the two."),
            "note",
        )
        self.entry.setAccessibleName(question.text())
        self.entry.setText(name)
        self.entry.selectAll()
        self.entry.textEdited.connect(self.problem.clear)
        buttons = QDialogButtonBox()
        buttons.addButton(tr("Rename…"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(tr("Keep the Old Name"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            layout := column({question: 0, self.entry: 0, note: 0, self.problem: 1, buttons: 0})
        )
        layout.setContentsMargins(14, 14, 14, 14)
        scale_text(self, parent.window().size())
        self.resize(parent.window().width() * 3 // 5, parent.window().height() // 3)

    def event(self, event: QEvent) -> bool:
        """Qt does not make a window taller for text that wraps."""
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(self.heightForWidth(self.width()))
        return super().event(event)

    def accept(self) -> None:
        try:
            name = persons_name(self.entry.text())
        except Refused as refusal:
            self._refuse(str(refusal))
            return
        super().accept()
        if name != self._name:
            self.chosen.emit(self._spellings.get(names.key(name), name))

    def _refuse(self, why: str) -> None:
        self.problem.setText(why)
        self.speech.say(why)
        self.entry.setFocus()
