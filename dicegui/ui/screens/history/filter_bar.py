"""The boxes that choose a period and some people."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui.rules import MAX_PLAYERS
from dicegui.stats.finding import Filter, When
from dicegui.ui.screens.history import words
from dicegui.ui.text.phrases import alphabetical, translator
from dicegui.ui.widgets.choice_box import ChoiceBox, ValueBox
from dicegui.ui.widgets.layouts import row

tr = translator("history")


class FilterBar(QWidget):
    """Each person who is chosen brings up a box for one more."""

    chosen = Signal(object)  # a Filter

    def __init__(self) -> None:
        super().__init__()
        #: For screen readers: a box that offers "This evening", "This year" and so on.
        self.when = ValueBox(tr("When it was played"), list(When), words.when, When.ANY_TIME)
        #: For screen readers: a box of names. Only the matches with that person are shown.
        self.people = [ChoiceBox(tr("Who played"), []) for _ in range(MAX_PLAYERS)]
        self._offered: list[list[str]] = [[] for _ in self.people]
        self.setLayout(layout := row({self.when: 0} | dict.fromkeys(self.people, 4), 6))
        layout.addStretch(1)
        for box in self.when, *self.people:
            box.setObjectName("tight")
            box.activated.connect(self._tell)
        for box in self.people:
            box.keep_narrow(3)
        self.show_filter(Filter(), [])

    def show_filter(self, wanted: Filter, known: list[str]) -> None:
        self.when.set_value(wanted.when)
        #: In a box of names, while none is chosen: the matches of all people are shown.
        nobody = tr("With anyone")
        #: In a box of names, beside one in which a name is chosen: choose a second person too.
        nobody_else = tr("And anyone else")
        everyone = alphabetical({*known, *wanted.people})
        for place, box in enumerate(self.people):
            own = wanted.people[place : place + 1]
            is_shown = place <= len(wanted.people)
            offered = [n for n in everyone if is_shown and (n in own or n not in wanted.people)]
            with QSignalBlocker(box):
                if offered != self._offered[place] or not box.count():
                    self._offered[place] = offered
                    box.clear()
                    box.addItems([nobody_else if place else nobody, *offered])
                box.setCurrentIndex(offered.index(own[0]) + 1 if own else 0)
            box.setVisible(is_shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for box in self.people:
            box.setMaximumWidth(self.fontMetrics().height() * 9)

    def _tell(self) -> None:
        people = (box.currentText() for box in self.people if box.currentIndex() > 0)
        self.chosen.emit(Filter(self.when.value(), tuple(people)))
