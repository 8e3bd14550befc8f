"""The page on which the players make strategies of their own."""

from typing import Self

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from dicegui import names
from dicegui.history.class_lists import LIMITS, Pupil
from dicegui.history.pasted_list import MOST_CHARACTERS, LeftOut, Reading, Unreadable, read_list
from dicegui.simulation import MAX_IN_TOURNAMENT
from dicegui.ui.screens.lab import list_words, words
from dicegui.ui.screens.lab.list_bar import ListBar
from dicegui.ui.screens.lab.lists import ClassLists
from dicegui.ui.screens.lab.paste_field import PasteField
from dicegui.ui.screens.lab.problems import Problem, Problems
from dicegui.ui.style import themes
from dicegui.ui.text.phrases import number, sentences, translator
from dicegui.ui.widgets.cells import ColouredName
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.grid import Grid, Row
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import Parts, column, row
from dicegui.ui.widgets.one_press import ENTER_KEYS, SingleClickButton

tr = translator("lab")
_Key = QKeySequence.StandardKey


class OwnStrategies(QWidget):
    reported = Signal(str)  # news to show and to speak
    said = Signal(str)  # only to speak

    def __init__(self, lists: ClassLists) -> None:
        super().__init__()
        self.lists, self.bar = lists, ListBar(lists)
        self._being_changed: Pupil | None = None
        #: Headings, above a form and a list. The last two hold totals from 7 to 12.
        headings = [tr("Name"), tr("Roll up to"), tr("When behind, up to")]
        self.name = PasteField()
        self.name.setAccessibleName(headings[0])
        self.name.textEdited.connect(self._give_up_if_empty)
        self.limit, self.behind = (ValueBox[int](each, LIMITS, number, 9) for each in headings[1:])
        self.add, self.problems = SingleClickButton(""), Problems()
        self.add.setObjectName("primary")
        self.add.clicked.connect(self._add)
        form = QGridLayout()
        for place, field in enumerate([self.name, self.limit, self.behind]):
            form.addWidget(label := Label(headings[place], "note"), 0, place)
            label.setWordWrap(False)
            form.addWidget(field, 1, place)
        form.addWidget(self.add, 1, 3)
        form.setColumnStretch(0, 1)

        self.list = Grid(tr("Your strategies"), headings)
        self.list.placeholder = words.how_to_type()
        self.list.said.connect(self.said)
        self.list.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.list.doubleClicked.connect(self._change)
        #: Buttons beside the list of strategies.
        labels = tr("&Change"), tr("&Remove"), tr("Remove A&ll")
        self.change, self.remove, self.remove_all = buttons = [*map(SingleClickButton, labels)]
        self.change.clicked.connect(self._change)
        self.remove.clicked.connect(lambda: self._remove(self.list.selected))
        self.remove_all.clicked.connect(lambda: self._remove([*range(len(self.own))]))
        beside = column(dict.fromkeys(buttons, 0))
        beside.addStretch()
        #: Buttons: undo the last change to the list of strategies, and make it again.
        self.undo, self.redo = SingleClickButton(tr("Und&o")), SingleClickButton(tr("Re&do"))
        for button, keys in (self.undo, _Key.Undo), (self.redo, _Key.Redo):
            QShortcut(keys, button, button.click).setAutoRepeat(False)
        self.undo.clicked.connect(self._undo)
        self.redo.clicked.connect(self._redo)
        note, below = Label(words.how_limits_work(), "note"), row({self.list: 1, beside: 0})
        parts: Parts = {self.bar: 0, note: 0, form: 0, self.problems: 0, below: 1}
        self.setLayout(column(parts, spacing=8))
        self.bar.created.connect(self.name.setFocus)
        lists.changed.connect(self._show_list)
        self._shown = lists.chosen.now
        self._show_list()

    @property
    def own(self) -> list[Pupil]:
        return [*self.lists.chosen.now.pupils]

    def take_over(self, old: Self) -> None:
        self.name.setText(old.name.text())
        self.limit.set_value(old.limit.value())
        self.behind.set_value(old.behind.value())
        self.problems.show_problem(old.problems.problem)
        self._begin_to_change(old._being_changed)
        if old.list.chosen is not None:
            self.list.choose(old.list.chosen)

    def clear_form(self) -> None:
        self.name.setText("")  # which, unlike `clear`, cannot be undone
        self.problems.show_problem([])
        self._begin_to_change(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.list.hasFocus() and event.key() in ENTER_KEYS:
            self.change.click()
        elif self.list.hasFocus() and event.matches(_Key.Delete):
            self.remove.click()
        else:
            event.ignore()

    def _add(self) -> None:
        """If nobody can be added, the text stays in the field, to be mended or pasted over."""
        text, own = self.name.text(), self.own
        place = own.index(self._being_changed) if self._being_changed else len(own)
        before, after = own[:place], own[place + 1 :]
        is_one_line = len(text.strip().splitlines()) <= 1
        problem: Problem
        try:
            added, left_out = self._read(text, before + after)
            problem = left_out[0] if is_one_line and len(left_out) == 1 and not added else left_out
        except Unreadable as error:
            added, problem = [], error
        self.name.setFocus()
        news = ""
        if added:
            self._change_pupils(before + added + after)
            self.clear_form()
            #: After a list was pasted.
            count = tr("Added %n strategy(s).", "", len(added))
            news = words.described(added[0]) if is_one_line and len(added) == 1 else count
            self._bring_into_view(place + len(added) - 1)
        elif not is_one_line or len(text) > MOST_CHARACTERS:
            self.name.selectAll()
        self.reported.emit(news)
        self.said.emit(self.problems.show_problem(problem))

    def _read(self, text: str, others: list[Pupil]) -> Reading:
        """Limits that are typed after the name count instead of those in the boxes."""
        limits = self.limit.value(), self.behind.value()
        if self._being_changed and text == self._being_changed.name:  # which may end in numbers
            return Reading([Pupil(text, *limits)], [])
        if not text.strip():
            return Reading([], [LeftOut(1, "", names.Refusal.INVISIBLE)])
        taken, room = [each.name for each in others], MAX_IN_TOURNAMENT - len(others)
        return read_list(text, limits, taken, room, list_words.headings())

    def _bring_into_view(self, place: int) -> None:
        """Later, because what is said about the new rows takes some of the list's room."""
        self.list.doItemsLayout()  # or the scroll bar would still end at the old last row
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.model().index(place, 0)))

    def _change(self) -> None:
        if self.list.chosen is not None:
            self._begin_to_change(chosen := self.own[self.list.chosen])
            self.name.setText(chosen.name)
            self.limit.set_value(chosen.limit)
            self.behind.set_value(chosen.behind)
            self.name.setFocus()

    def _begin_to_change(self, pupil: Pupil | None) -> None:
        self._being_changed = pupil
        #: The Add button, while the form holds a strategy that is being changed.
        save = tr("S&ave")
        #: A button: puts the strategy in the form into the list.
        self.add.setText(save if pupil else tr("&Add"))

    def _give_up_if_empty(self, text: str) -> None:
        """Whoever clears the field starts a new strategy, which must not replace the old one."""
        if not text:
            self._begin_to_change(None)

    def _remove(self, places: list[int]) -> None:
        self.list.setFocus()
        self._change_pupils([each for n, each in enumerate(self.own) if n not in places])
        self.reported.emit(tr("Removed %n strategy(s).", "", len(places)))

    def _change_pupils(self, pupils: list[Pupil]) -> None:
        self.lists.change_to(self.lists.chosen.now._replace(pupils=tuple(pupils)))

    def _undo(self) -> None:
        self.lists.undo()
        #: The last change to a list of strategies has been undone.
        self._report_step(tr("The last change was undone."))

    def _redo(self) -> None:
        self.lists.redo()
        #: A change to a list of strategies had been undone, and has now been made again.
        self._report_step(tr("The change was made again."))

    def _report_step(self, news: str) -> None:
        self.problems.show_problem([])
        self.reported.emit(sentences(news, tr("The list has %n strategy(s).", "", len(self.own))))

    def _show_list(self) -> None:
        """Each has the colour that it gets in the tournament."""
        before, self._shown = self._shown, self.lists.chosen.now
        if before.id != self._shown.id:
            self.problems.show_problem([])
        is_still_there = before.id == self._shown.id and self._being_changed in self.own
        self._begin_to_change(self._being_changed if is_still_there else None)
        colours = len(themes.current().players)
        rows: list[Row] = [
            [ColouredName(name, place % colours), number(limit), number(behind)]
            for place, (name, limit, behind) in enumerate(self.own)
        ]
        self.list.show_rows(rows, keys=self.own)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        for button, is_enabled in (
            (self.change, len(self.list.selected) == 1),
            (self.remove, bool(self.list.selected)),
            (self.remove_all, bool(self.own)),
            (self.undo, self.lists.chosen.canUndo()),
            (self.redo, self.lists.chosen.canRedo()),
        ):
            if button.hasFocus() and not is_enabled:  # or the next Space would press its neighbour
                self.list.setFocus()
            button.setEnabled(is_enabled)
