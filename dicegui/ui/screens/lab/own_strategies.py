"""The page on which the players make strategies of their own."""

import re
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from dicegui import names
from dicegui.simulation import MAX_IN_TOURNAMENT
from dicegui.ui.screens.lab import words
from dicegui.ui.screens.lab.entrants import LIMITS, Pupil
from dicegui.ui.style import themes
from dicegui.ui.text.names import Refused, refused
from dicegui.ui.text.phrases import number, sentences, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.cells import ColouredName
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.grid import Grid, Row
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import ENTER_KEYS, SingleClickButton

tr = translator("lab")
_GAP = r"[-–—\s,;:/|(，、；：،（]+"
_AFTER_A_LETTER = r"(?<=[^\W\d])"  # Chinese and Japanese leave no space before a number
_NAME_AND_LIMITS = re.compile(rf"(.*?)(?:{_GAP}|{_AFTER_A_LETTER})(\d+){_GAP}(\d+)\W*")
_SIGN_OF_LIMITS = re.compile(r"\d\b.*\b\d|\t")  # two numbers, or a spreadsheet's columns
_LONGEST_LINE = 300  # any more is no name, and would take the pattern long to refuse


class OwnStrategies(QWidget):
    changed = Signal()
    said = Signal(str)

    def __init__(self, own: list[Pupil]) -> None:
        super().__init__()
        self.own = own
        self._being_changed: Pupil | None = None
        #: Headings, above a form and a list. The last two hold totals from 7 to 12.
        headings = [tr("Name"), tr("Roll up to"), tr("When behind, up to")]
        self.name = NameField()
        self.name.setAccessibleName(headings[0])
        self.name.textEdited.connect(self._give_up_if_empty)
        self.limit, self.behind = (ValueBox[int](each, LIMITS, number, 9) for each in headings[1:])
        self.add, self.problem = SingleClickButton(""), Label(style="problem")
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
        labels = tr("&Change"), tr("&Remove"), tr("Remove A&ll…")
        self.change, self.remove, self.remove_all = buttons = [*map(SingleClickButton, labels)]
        self.change.clicked.connect(self._change)
        self.remove.clicked.connect(self._remove)
        self.remove_all.clicked.connect(self._ask_to_remove_all)
        beside = column(dict.fromkeys(buttons, 0))
        beside.addStretch()
        note, below = Label(words.how_limits_work(), "note"), row({self.list: 1, beside: 0})
        self.setLayout(column({note: 0, form: 0, self.problem: 0, below: 1}, spacing=8))
        self._show_list()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.list.hasFocus() and event.key() in ENTER_KEYS:
            self.change.click()
        elif self.list.hasFocus() and event.matches(QKeySequence.StandardKey.Delete):
            self.remove.click()
        else:
            event.ignore()

    def _add(self) -> None:
        """Add each line of the field. Those that are refused stay in it, to be mended."""
        others = [each for each in self.own if each != self._being_changed]
        place = self.own.index(self._being_changed) if self._being_changed else len(others)
        added: list[Pupil] = []
        left_over, problem = [], ""
        lines = [line for line in self.name.text().splitlines() if line.strip()] or [""]
        # If any line has limits, one without them is a column heading or a typing mistake.
        needs_limits = any(_SIGN_OF_LIMITS.search(line[:_LONGEST_LINE]) for line in lines)
        for line in lines:
            try:
                added.append(self._read(line, [*others, *added], needs_limits))
            except Refused as refusal:
                left_over.append(line)
                problem = problem or str(refusal)
        if added:
            self._replace_list([*others[:place], *added, *others[place:]])
            last = self.list.model().index(place + len(added) - 1, 0)
            # Later, because a refusal that is shown below takes some of the list's room.
            QTimer.singleShot(0, self, partial(self.list.scrollTo, last))
        self.name.setText("\n".join(left_over))
        self.name.setFocus()
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self.said.emit(sentences(problem, *map(words.described, added)))

    def _read(self, line: str, others: list[Pupil], needs_limits: bool) -> Pupil:
        """Limits that are typed after the name count instead of those in the boxes."""
        if len(others) == MAX_IN_TOURNAMENT:
            raise Refused(words.too_many())
        limits = [self.limit.value(), self.behind.value()]
        is_old_name = self._being_changed and line == self._being_changed.name
        if len(line) < _LONGEST_LINE and not is_old_name:
            if typed := _NAME_AND_LIMITS.fullmatch(line):
                line, limits = typed[1], [int(typed[2]), int(typed[3])]
            elif needs_limits:
                raise Refused(words.limits_not_found())
        if not all(limit in LIMITS for limit in limits):
            raise Refused(words.limit_out_of_range())
        try:
            name = names.clean(line.replace("\t", " "), taken=[each.name for each in others])
        except names.InvalidName as error:
            why = words.name_taken(error.other) if error.other else refused(error)
            raise Refused(why) from None
        return Pupil(name, *limits)

    def _change(self) -> None:
        if self.list.chosen is not None:
            self._being_changed = chosen = self.own[self.list.chosen]
            self.name.setText(chosen.name)
            self.limit.set_value(chosen.limit)
            self.behind.set_value(chosen.behind)
            #: The Add button, while the form holds a strategy that is being changed.
            self.add.setText(tr("S&ave"))
            self.name.setFocus()

    def _give_up_if_empty(self, text: str) -> None:
        """Whoever clears the field starts a new strategy, which must not replace the old one."""
        if not text:
            self._being_changed = None
            self._show_list()

    def _remove(self) -> None:
        chosen = self.list.selected
        self.list.setFocus()
        self._replace_list([each for n, each in enumerate(self.own) if n not in chosen])
        self.said.emit(tr("Removed %n strategy(s).", "", len(chosen)))

    def _ask_to_remove_all(self) -> None:
        question = tr("Remove all your strategies from the list?")
        self.name.setFocus()
        #: The two answers to "Remove all your strategies from the list?"
        yes, no = tr("Remove All"), tr("Keep Them")
        messages.ask(self, question, yes, lambda: self._replace_list([]), no)

    def show_list(self, own: list[Pupil]) -> None:
        self.own, self._being_changed = own, None
        self._show_list()

    def _replace_list(self, own: list[Pupil]) -> None:
        self.show_list(own)
        self.changed.emit()

    def _show_list(self) -> None:
        """Each has the colour that it gets in the tournament."""
        colours = len(themes.current().players)
        rows: list[Row] = [
            [ColouredName(name, place % colours), number(limit), number(behind)]
            for place, (name, limit, behind) in enumerate(self.own)
        ]
        self.list.show_rows(rows, keys=self.own)
        #: A button: puts the strategy in the form into the list.
        self.add.setText(tr("&Add"))
        self.problem.hide()
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        self.change.setEnabled(len(self.list.selected) == 1)
        self.remove.setEnabled(bool(self.list.selected))
        self.remove_all.setEnabled(bool(self.own))
