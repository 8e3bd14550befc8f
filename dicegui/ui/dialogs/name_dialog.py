"""Asks who is playing."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dicegui import names, rules
from dicegui._record import Record
from dicegui.strategy.computers import Level
from dicegui.ui.dialogs.seat_row import SeatRow
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import play, players
from dicegui.ui.text.phrases import tr
from dicegui.ui.widgets.labels import Label

_LONGER_MATCH_POINTS = 4
_COMPUTER_NAMES = ("Pascal", "Fermat", "Bayes", "Laplace", "Huygens")  # they studied dice, too


class NameDialog(QDialog):
    chosen = Signal(object, object)  # a new Match, and the levels of its computers by name

    def __init__(self, parent: QWidget, last: Record | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Match"))
        self.entry = QLineEdit()
        self.entry.setAccessibleName(tr("Player name"))
        self.entry.setAccessibleDescription(play.how_to_play())
        self.add = QPushButton(tr("&Add"))
        labels: dict[Level, str] = {
            "Easy": tr("+ &Easy"),
            "Casual": tr("+ &Casual"),
            "Expert": tr("+ E&xpert"),
        }
        self.add_computer = {level: QPushButton(text) for level, text in labels.items()}
        self.rows = [SeatRow(number) for number in range(rules.MAX_PLAYERS)]
        self.message = Label(style="problem")
        self.longer = QCheckBox(tr("&Longer match: start on 4 points"))
        self.start = QPushButton(tr("&Start"))
        self.speech = Speech(self)
        self._lay_out()

        self.add.clicked.connect(self._add_typed_name)
        for level, button in self.add_computer.items():
            button.setAccessibleName(tr("Add: {role}").format(role=players.role(level)))
            button.clicked.connect(partial(self._add_computer, level))
        for row in self.rows:
            row.remove.clicked.connect(partial(self._remove, row))
        self.start.clicked.connect(self._start)
        if last:
            self.longer.setChecked(last["match"]["start_points"] == _LONGER_MATCH_POINTS)
        self._show([(n, last["computers"].get(n)) for n in last["match"]["names"]] if last else [])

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
            self._add_typed_name()
        else:
            self._start()

    def _lay_out(self) -> None:
        typing, computers, buttons = QHBoxLayout(), QHBoxLayout(), QDialogButtonBox()
        typing.addWidget(self.entry)
        typing.addWidget(self.add)
        computers.addWidget(Label(tr("Or add a computer:")), 1)
        for button in self.add_computer.values():
            computers.addWidget(button)
        buttons.addButton(self.start, QDialogButtonBox.ButtonRole.AcceptRole)
        cancel = buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.rejected.connect(self.reject)
        self.start.setObjectName("primary")
        self.message.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        rule = QHBoxLayout()
        rule.addWidget(Label(tr("House rule:"), "note"))
        rule.addWidget(self.longer, 1)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 16, 22, 16)
        layout.addWidget(Label(tr("Who is playing?"), "heading"))
        layout.addWidget(Label(play.how_to_play(), "note"))
        layout.addSpacing(6)
        layout.addLayout(typing)
        layout.addLayout(computers)
        layout.addWidget(self.message)
        for row in self.rows:
            layout.addWidget(row)
        layout.addSpacing(6)
        layout.addLayout(rule)
        layout.addWidget(buttons)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance(play.how_to_play()) + 60)

        in_rows = [each for row in self.rows for each in (row.name, row.kind, row.remove)]
        tab_order = [self.entry, self.add, *self.add_computer.values(), *in_rows, self.longer]
        for first, second in pairwise([*tab_order, self.start, cancel]):
            QWidget.setTabOrder(first, second)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)  # Enter is ours to handle

    def _players(self) -> list[tuple[str, Level | None]]:
        return [row.player for row in self.rows if row.player]

    def _show(self, players: list[tuple[str, Level | None]]) -> None:
        has_room = len(players) < rules.MAX_PLAYERS
        self.start.setFocus()  # or disabling the focused widget would send the focus astray
        for number, row in enumerate(self.rows):
            row.player = players[number] if number < len(players) else None
        for widget in self.entry, self.add, *self.add_computer.values():
            widget.setEnabled(has_room)
        self.entry.setFocus()
        self.message.clear()
        if len(players) < rules.MIN_PLAYERS:
            self.entry.setPlaceholderText(tr("Type a name and press Enter"))
        elif has_room:
            self.entry.setPlaceholderText(tr("Type another name, or press Enter to start"))
        else:
            self.entry.setPlaceholderText(tr("The table is full: press Enter to start"))

    def _seat(self, name: str, level: Level | None) -> None:
        self._show([*self._players(), (name, level)])
        told = (
            tr("{name}, {role}, is player {number}.") if level else tr("{name} is player {number}.")
        )
        self.speech.say(
            told.format(name=name, role=players.role(level), number=len(self._players()))
        )

    def _add_typed_name(self) -> bool:
        if name := self._checked(self.entry, [name for name, _ in self._players()]):
            self.entry.clear()
            self._seat(name, None)
        return bool(name)

    def _add_computer(self, level: Level) -> None:
        if self.entry.text().strip() and not self._add_typed_name():
            return
        taken = [names.key(name) for name, _ in self._players()]
        if len(taken) < rules.MAX_PLAYERS:
            self._seat(next(n for n in _COMPUTER_NAMES if names.key(n) not in taken), level)
        else:
            self._refuse(self.start, tr("The table is now full, so no computer was added."))

    def _remove(self, row: SeatRow) -> None:
        self.speech.say(tr("{name} removed.").format(name=row.name.text()))
        self._show([each.player for each in self.rows if each.player and each is not row])

    def _start(self) -> None:
        if not self._are_names_valid() or (
            self.entry.text().strip() and not self._add_typed_name()
        ):
            return
        points = _LONGER_MATCH_POINTS if self.longer.isChecked() else rules.START_POINTS
        try:
            match = rules.new_match([name for name, _ in self._players()], points)
        except rules.IllegalMove as refusal:
            self._refuse(self.entry, str(refusal))
            return
        self.accept()
        self.chosen.emit(match, {name: level for name, level in self._players() if level})

    def _are_names_valid(self) -> bool:
        seated = [name for name, _ in self._players()]
        rows = enumerate(self.rows[: len(seated)])
        return all(self._checked(row.name, seated[:number]) for number, row in rows)

    def _checked(self, field: QLineEdit, taken: list[str]) -> str | None:
        try:
            return names.clean(field.text(), taken)
        except names.InvalidName as refusal:
            self._refuse(field, str(refusal))
            return None

    def _refuse(self, field: QWidget, reason: str) -> None:
        self.message.setText(reason)
        self.speech.say(reason)
        field.setFocus()
