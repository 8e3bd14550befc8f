"""The row in which a list is chosen, made, renamed or deleted."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from dicegui import names
from dicegui.ui.screens.lab import list_words
from dicegui.ui.screens.lab.lists import ClassLists
from dicegui.ui.screens.naming import NamingDialog
from dicegui.ui.text.names import Refused, refused
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.layouts import row
from dicegui.ui.widgets.one_press import SingleClickButton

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

        self._ask_for_title("", create)

    def _ask_to_rename(self) -> None:
        def rename(title: str) -> None:
            self._lists.change_to(self._lists.chosen.now._replace(title=title))

        self._ask_for_title(self.box.currentText(), rename)

    def _ask_to_delete(self) -> None:
        self.box.setFocus()
        #: {title} is the name of a list of strategies, such as "7B".
        question = tr("Delete the list “{title}”? This cannot be undone.")
        #: The two answers to "Delete the list “7B”?"
        yes, no = tr("Delete the List"), tr("Keep the List")
        question = question.format(title=self.box.currentText())
        messages.ask(self, question, yes, self._lists.delete_chosen, no)

    def _ask_for_title(self, title: str, on_chosen: Callable[[str], object]) -> None:
        others = [each for each in self._titles.values() if each != title]
        #: "7B" is a school class. Write one as your country does.
        question = tr("Give the list a name, such as “7B”.")
        dialog = NamingDialog(self, question, title, lambda typed: _clean_title(typed, others))
        #: The title of a small window, which asks what a list of strategies is to be called.
        dialog.setWindowTitle(tr("Name of the List"))
        dialog.chosen.connect(on_chosen)
        messages.present(dialog)


def _clean_title(typed: str, others: list[str]) -> str:
    try:
        return names.clean(typed, others)
    except names.InvalidName as error:
        #: {title} is the name of a list of strategies, such as "7B".
        taken = tr("There is already a list called “{title}”. Choose another name.")
        raise Refused(taken.format(title=error.other) if error.other else refused(error)) from None
