"""Asks who is practising, and offers a guest to give their name."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dicegui import names
from dicegui.stats.recent import Person
from dicegui.ui.screens.practice import words
from dicegui.ui.text.names import Refused, persons_name
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import ENTER_KEYS, SingleClickButton

tr = translator("practice")
GUEST = ""  # in place of a name


class PersonRow(QWidget):
    chosen = Signal(str)
    named = Signal(str)  # the guest has given this name
    refused = Signal(str)  # with the reason why it cannot be a name

    def __init__(self) -> None:
        super().__init__()
        self._people: list[Person] = []
        self.box = _PersonBox(tr("Who is practising?"), [])
        self.box.keep_narrow(10)
        label = Label(self.box.accessibleName(), "note")
        label.setWordWrap(False)
        self.entry = NameField()
        #: In an empty text field.
        self.entry.setPlaceholderText(tr("Your name"))
        self.entry.setAccessibleName(self.entry.placeholderText())
        #: A button. It stores a guest's answers under the name that they have typed beside it. A
        #: score is how many answers were right.
        self.keep = SingleClickButton(tr("Save My Scores"))
        self.setLayout(layout := row({label: 0, self.box: 0, self.entry: 4, self.keep: 0}))
        layout.addStretch(1)
        self.box.currentIndexChanged.connect(lambda: self.chosen.emit(self.box.currentData()))
        self.keep.clicked.connect(self._take_name)

    def show_people(self, people: list[Person], current: str) -> Person:
        """Offer the `people` and a guest. Return the `current` one, who may be new."""
        self._people = people
        person = self._find(current)
        offered = list(dict.fromkeys([*(each.name for each in people), person.name, GUEST]))
        with QSignalBlocker(self.box):
            if offered != [self.box.itemData(index) for index in range(self.box.count())]:
                self.box.clear()
                for name in offered:
                    self.box.addItem(name or words.guest(), name)
            self.box.setCurrentIndex(offered.index(person.name))
        self.entry.setVisible(current == GUEST)
        self.keep.setVisible(current == GUEST)
        return person

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field gives the name, and must not also go on to the next question."""
        if event.key() in ENTER_KEYS and self.entry.hasFocus():
            self.keep.click()
        else:
            event.ignore()

    def _find(self, name: str) -> Person:
        known = (each for each in self._people if names.key(each.name) == names.key(name))
        return next(known, Person(name, colour=0))

    def _take_name(self) -> None:
        try:
            name = persons_name(self.entry.text())
        except Refused as refusal:
            self.entry.setFocus()
            self.refused.emit(str(refusal))
        else:
            self.entry.clear()
            self.named.emit(self._find(name).name)


class _PersonBox(ChoiceBox):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """R, M and C are Practice's keys. Qt would jump to a name that starts with the letter."""
        if event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)
