"""The row in which a list is chosen, made, renamed or deleted."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from dicegui import names
from dicegui.ui.screens.lab import list_words
from dicegui.ui.screens.lab.lists import ClassLists
from dicegui.ui.services.speech import Speech
from dicegui.ui.text.names import refused
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import SingleClickButton
from dicegui.ui.widgets.sizing import scale_text

tr = translator("lab")


class ListBar(QWidget):
    created = Signal()

    def __init__(self, lists: ClassLists) -> None:
        super().__init__()
        self._lists = lists
        self._titles: dict[str, str] = {}  # by id, in the box's order
        #: For a screen reader: the name of a box that chooses one list of strategies, such as "7B".
        self.box = ChoiceBox(tr("List"), [])
        self.box.keep_narrow(10)
        self.box.currentIndexChanged.connect(lambda place: lists.choose([*self._titles][place]))
        #: Buttons beside the box that chooses a list of strategies. A teacher has one a class.
        labels = tr("&New List…"), tr("Rena&me List…"), tr("Dele&te List…")
        self.new, self.rename, self.delete = buttons = [*map(SingleClickButton, labels)]
        self.new.clicked.connect(self._ask_for_new)
        self.rename.clicked.connect(self._ask_to_rename)
        self.delete.clicked.connect(self._ask_to_delete)
        self.setLayout(row({self.box: 1, **dict.fromkeys(buttons, 0)}))
        lists.changed.connect(self._show_lists)
        self._show_lists()

    def _show_lists(self) -> None:
        titles = list_words.titles(self._lists.all)
        with QSignalBlocker(self.box):
            if titles != self._titles:
                self._titles = titles
                self.box.clear()
                self.box.addItems([*titles.values()])
            self.box.setCurrentIndex([*titles].index(self._lists.chosen.now.id))
        self.delete.setEnabled(len(titles) > 1 or not self._lists.chosen.is_blank)

    def _ask_for_new(self) -> None:
        def create(title: str) -> None:
            self._lists.create(title)
            self.created.emit()

        messages.present(TitleDialog(self, "", [*self._titles.values()], create))

    def _ask_to_rename(self) -> None:
        def rename(title: str) -> None:
            self._lists.change_to(self._lists.chosen.now._replace(title=title))

        title = self.box.currentText()
        others = [each for each in self._titles.values() if each != title]
        messages.present(TitleDialog(self, title, others, rename))

    def _ask_to_delete(self) -> None:
        self.box.setFocus()
        #: {title} is the name of a list of strategies, such as "7B".
        question = tr("Delete the list “{title}”? This cannot be undone.")
        #: The two answers to "Delete the list “7B”?"
        yes, no = tr("Delete the List"), tr("Keep the List")
        question = question.format(title=self.box.currentText())
        messages.ask(self, question, yes, self._lists.delete_chosen, no)


class TitleDialog(QDialog):
    def __init__(
        self, parent: QWidget, title: str, taken: list[str], on_chosen: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        #: The title of a small window, which asks what a list of strategies is to be called.
        self.setWindowTitle(tr("Name of the List"))
        self._taken, self._on_chosen = taken, on_chosen
        self.speech, self.entry, self.problem = Speech(self), NameField(), Label(style="problem")
        #: "7B" is a school class. Write one as your country does.
        question = Label(tr("Give the list a name, such as “7B”."), "finding")
        self.entry.setAccessibleName(question.text())
        self.entry.setText(title)
        self.entry.selectAll()
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column({question: 0, self.entry: 0, self.problem: 1, buttons: 0}))
        self.setContentsMargins(14, 14, 14, 14)
        scale_text(self, room := parent.window().size())
        self.resize(room.width() * 3 // 5, room.height() // 3)

    def accept(self) -> None:
        try:
            title = names.clean(self.entry.text(), self._taken)
        except names.InvalidName as error:
            #: {title} is the name of a list of strategies, such as "7B".
            taken = tr("There is already a list called “{title}”. Choose another name.")
            self.problem.setText(taken.format(title=error.other) if error.other else refused(error))
            self.speech.say(self.problem.text())
            self.entry.setFocus()
        else:
            super().accept()
            self._on_chosen(title)
