"""Asks who is playing, and how."""

from functools import partial
from itertools import count, pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QWidget,
)

from dicegui import names, rules
from dicegui.game.record import Level, Record, new_record
from dicegui.history.store import Store
from dicegui.stats.recent import last_match_of_each_group
from dicegui.tasks import Task
from dicegui.ui.screens.new_match.earlier_players import EarlierPlayers
from dicegui.ui.screens.new_match.seat_row import Player, SeatRow
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import game, players
from dicegui.ui.text.names import refused, too_few
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.sizing import Scrolling, fit_to_screen, scale_text

tr = translator("new_match")
_LONG_MATCH_POINTS = 4
_COMPUTER_NAMES = ("Pascal", "Fermat", "Bayes", "Laplace", "Huygens")  # they studied dice, too


class NameDialog(QDialog):
    chosen = Signal(object)  # the Record of the new match

    def __init__(self, parent: QWidget, last: Record | None, store: Store) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Match"))
        self._records = [last] if last else []  # earlier matches, newest first
        self.speech = Speech(self)
        # From the outside in: each new style sheet or parent has Qt restyle all that is under it.
        scale_text(self, parent.size())
        self._form = Scrolling(self)
        self.entry, self.add = NameField(), QPushButton(tr("&Add"))
        self.earlier = EarlierPlayers()
        self.add_computer: dict[Level, QPushButton] = {
            "Easy": QPushButton(tr("+ &Easy")),
            "Casual": QPushButton(tr("+ &Casual")),
            "Expert": QPushButton(tr("+ E&xpert")),
        }
        self.rows = [SeatRow(index, self._form.content) for index in range(rules.MAX_PLAYERS)]
        self.quick = _LengthButton(tr("&Quick match: from 2 points"))
        self.long = _LengthButton(tr("&Long match: from 4 points"))
        #: Its key is Alt+D in every language.
        self.real_dice = QCheckBox(tr("We throw our own &dice"))
        self.message = Label(style="problem")
        self.start, self.cancel = (
            QPushButton(tr("&Start")),
            QPushButton(tr("Cancel")),
        )
        self._lay_out()
        self._connect()

        seated: list[Player] = []
        self.quick.setChecked(True)
        if last:
            seated = [(name, last["computers"].get(name)) for name in last["match"]["names"]]
            self.long.setChecked(last["match"]["start_points"] == _LONG_MATCH_POINTS)
            self.real_dice.setChecked(last["real_dice"])
            # Without the history, the dialog just offers fewer people. Autosave says why.
            Task(self, lambda _: last_match_of_each_group(store), self._offer, lambda _: None)
        self._show(seated)
        self._offer([])
        told = (players.seated(*each, number) for number, each in enumerate(seated, start=1))
        self.speech.remark(sentences(*told))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        elif any(row.name.hasFocus() for row in self.rows):
            if self._are_names_valid():
                self._show(self._players())
        elif self.entry.text().strip():
            self._seat_typed_name()
        else:
            self._start()

    def _lay_out(self) -> None:
        aim = sentences(game.how_to_play(), game.the_end())
        self.entry.setAccessibleName(tr("Player name"))
        computers = row(
            {Label(tr("Or add a computer:")): 1} | dict.fromkeys(self.add_computer.values(), 0)
        )
        self._form.fill(
            column(
                {
                    Label(tr("Who is playing?"), "heading"): 0,
                    Label(aim, "note"): 0,
                    row({self.entry: 1, self.add: 0}): 0,
                    self.earlier: 0,
                    computers: 0,
                    **dict.fromkeys(self.rows, 0),
                    row({self.quick: 1, self.long: 1}): 0,
                    self.real_dice: 0,
                }
            )
        )
        self.start.setObjectName("primary")
        buttons = QDialogButtonBox()
        buttons.addButton(self.start, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        layout = column({self._form: 1, row({self.message: 1, buttons: 0}): 0})
        layout.setContentsMargins(20, 12, 20, 6)
        self.setLayout(layout)
        for button in self.add, *self.add_computer.values(), self.start, self.cancel:
            button.setAutoDefault(False)  # Enter is ours to handle

    def _connect(self) -> None:
        self.entry.textEdited.connect(self.message.clear)
        self.add.clicked.connect(self._seat_newcomer)
        self.earlier.picked.connect(lambda name: self._seat_too(name, None))
        for level, button in self.add_computer.items():
            button.setAccessibleName(tr("Add: {player}").format(player=players.role(level)))
            button.clicked.connect(partial(self._seat_computer, level))
        for each in self.rows:
            each.take.clicked.connect(self._seat_newcomer)
            each.name.textEdited.connect(self._name_changed)
            each.remove.clicked.connect(partial(self._remove, each))
        for length in self.quick, self.long:
            _stop_tab_at(length, False)
            length.toggled.connect(partial(_stop_tab_at, length))
        self.start.clicked.connect(self._start)
        self.cancel.clicked.connect(self.reject)

    def _offer(self, records: list[Record]) -> None:
        self._records += records
        self.earlier.add_people_of(self._records)
        self.earlier.set_seated(self._names())
        stops = [self.entry, self.add, *self.earlier.buttons.values(), *self.add_computer.values()]
        stops += [part for each in self.rows for part in (each.name, each.kind, each.remove)]
        stops += [self.quick, self.long, self.real_dice, self.start, self.cancel]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
        self._fit()

    def _fit(self) -> None:
        line = self.entry.fontMetrics().height()
        self._form.content.setMinimumWidth(line * 32)
        self.message.setMinimumHeight(line * 3)
        self._form.updateGeometry()
        fit_to_screen(self)

    # The seats

    def _players(self) -> list[Player]:
        return [each.player for each in self.rows if each.player]

    def _names(self) -> list[str]:
        return [name for name, _ in self._players()]

    def _show(self, seated: list[Player]) -> None:
        has_room = len(seated) < rules.MAX_PLAYERS
        self.start.setFocus()  # or disabling the focused widget would send the focus astray
        for index, each in enumerate(self.rows):
            each.player = seated[index] if index < len(seated) else None
        for widget in self.entry, self.add, self.earlier, *self.add_computer.values():
            widget.setEnabled(has_room)
        self.entry.setFocus()
        self._name_changed()
        if len(seated) < rules.MIN_PLAYERS:
            self.entry.setPlaceholderText(tr("Type a name and press Enter"))
        elif has_room:
            self.entry.setPlaceholderText(tr("Type another name, or press Enter to start"))
        else:
            self.entry.setPlaceholderText(tr("The table is full: press Enter to start"))

    def _name_changed(self) -> None:
        self.message.clear()
        self.earlier.set_seated(self._names())

    def _seat(self, name: str, level: Level | None) -> None:
        self._show([*self._players(), (name, level)])
        self.speech.say(players.seated(name, level, len(self._players())))

    def _seat_typed_name(self) -> bool:
        """Tell whether the field is empty now."""
        if self.entry.text().strip() and (name := self._checked(self.entry, self._names())):
            self.entry.clear()
            self._seat(name, None)
        return not self.entry.text().strip()

    def _seat_too(self, name: str, level: Level | None) -> None:
        """Seat a player after the name that is being typed, if there is one."""
        if not self._seat_typed_name() or not self._is_free(name):
            return
        if len(self._players()) < rules.MAX_PLAYERS:
            self._seat(name, level)
        else:
            self._refuse(self.start, tr("The table is full."))

    def _seat_computer(self, level: Level) -> None:
        if self._seat_typed_name():
            self._seat_too(next(filter(self._is_free, _COMPUTER_NAMES), ""), level)

    def _seat_newcomer(self) -> None:
        """Seat the typed name, or else a default one that typing will replace."""
        if self.entry.text().strip():
            self._seat_typed_name()
            return
        seat = len(self._players())
        defaults = (players.default_name(number) for number in count(seat + 1))
        self._seat(next(filter(self._is_free, defaults)), None)
        self.rows[seat].name.setFocus()
        self.rows[seat].name.selectAll()

    def _is_free(self, name: str) -> bool:
        return names.key(name) not in map(names.key, self._names())

    def _remove(self, gone: SeatRow) -> None:
        self.speech.say(tr("{name} removed.").format(name=gone.name.text()))
        self._show([each.player for each in self.rows if each.player and each is not gone])

    # Starting

    def _start(self) -> None:
        if not (self._are_names_valid() and self._seat_typed_name()):
            return
        if len(self._players()) < rules.MIN_PLAYERS:
            self._refuse(self.entry, too_few(len(self._players())))
            return
        points = _LONG_MATCH_POINTS if self.long.isChecked() else rules.START_POINTS
        match = rules.new_match(self._names(), points)
        computers = {name: level for name, level in self._players() if level}
        self.accept()
        self.chosen.emit(new_record(match, computers, self.real_dice.isChecked()))

    def _are_names_valid(self) -> bool:
        seated = self._names()
        return all(self._checked(self.rows[i].name, seated[:i]) for i in range(len(seated)))

    def _checked(self, field: QLineEdit, taken: list[str]) -> str | None:
        try:
            return names.clean(field.text(), taken)
        except names.InvalidName as refusal:
            self._refuse(field, refused(refusal))
            return None

    def _refuse(self, field: QWidget, reason: str) -> None:
        field.setFocus()
        self._form.ensureWidgetVisible(field)
        self.message.setText(reason)
        self.speech.say(reason)


class _LengthButton(QRadioButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down work too, since nothing tells the ear that the buttons are side by side."""
        across: dict[int, int] = {Qt.Key.Key_Up: Qt.Key.Key_Left, Qt.Key.Key_Down: Qt.Key.Key_Right}
        if key := across.get(event.key()):
            event = QKeyEvent(event.type(), key, event.modifiers())
        super().keyPressEvent(event)


def _stop_tab_at(button: QRadioButton, is_checked: bool) -> None:
    """Left to itself, Qt stops at the first radio button, even if another is checked."""
    button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_checked else Qt.FocusPolicy.ClickFocus)
