"""Asks who is playing, and how."""

from collections.abc import Callable
from functools import partial
from itertools import count, pairwise, zip_longest

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QPushButton,
    QWidget,
)

from dicegui import names, rules
from dicegui.game import colours
from dicegui.game.record import Level, Record, is_forgotten, new_record
from dicegui.game.rematch import LONG_MATCH_POINTS
from dicegui.history.edits import Edit, PersonEdit, Rename
from dicegui.stats import recent
from dicegui.stats.recent import Person
from dicegui.ui.screens.new_match import words
from dicegui.ui.screens.new_match.earlier_players import EarlierPlayers
from dicegui.ui.screens.new_match.seat_row import Occupant, SeatRow
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import game, players
from dicegui.ui.text.names import Refused, persons_name
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import ENTER_KEYS, SingleClickButton
from dicegui.ui.widgets.radio_button import RadioButtonInARow
from dicegui.ui.widgets.sizing import Scrolling, fit_to_screen, scale_text

tr = translator("new_match")
_COMPUTER_NAMES = ("Pascal", "Fermat", "Bayes", "Laplace", "Huygens")  # they studied dice, too


class NameDialog(QDialog):
    chosen = Signal(object)  # the Record of the new match
    help_wanted = Signal()

    def __init__(self, parent: QWidget, last: Record | None, autosave: Autosave) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Match"))
        self.speech = Speech(self)
        self._autosave = autosave
        self._people: list[Person] = []  # who have played here, latest first
        # From the outside in: each new style sheet or parent has Qt restyle all that is under it.
        scale_text(self, parent.size() * 0.9)  # which leaves room for the title above
        self._form = Scrolling(self)
        #: A button that seats the person whose name is typed beside it.
        self.entry, self.add = NameField(), SingleClickButton(tr("&Add"))
        self.earlier = EarlierPlayers()
        self.add_computer: dict[Level, QPushButton] = {
            #: Three short buttons that each seat a computer player of that level.
            "Easy": SingleClickButton(tr("+ &Easy")),
            "Casual": SingleClickButton(tr("+ &Casual")),
            "Expert": SingleClickButton(tr("+ E&xpert")),
        }
        self.rows = [SeatRow(index, self._form.content) for index in range(rules.MAX_PLAYERS)]
        #: Everyone begins the match with 2 points.
        self.quick = RadioButtonInARow(tr("&Quick match: start on 2 points"))
        #: Everyone begins the match with 4 points, so it takes more games.
        self.long = RadioButtonInARow(tr("&Long match: start on 4 points"))
        self.length = Label(style="note")
        #: A tick box. Its key is Alt+D in every language.
        self.real_dice = QCheckBox(tr("We roll real &dice and enter the numbers"))
        self.message = Label(style="problem")
        self.help = SingleClickButton(tr("&How to Play"))
        self.start, self.cancel = SingleClickButton(""), SingleClickButton(tr("Cancel"))
        self._lay_out()
        self._connect()
        autosave.changed.connect(self._follow_history)  # History can be used beside this dialog
        autosave.edited.connect(self._follow_edit)

        self.quick.setChecked(True)
        self._show([])
        if last:
            self._seat_as_in(last)
        self._fit()
        self._read_people()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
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
            self._start()  # with no computers added: this Enter may be one too many

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            QTimer.singleShot(0, self, self._fit)  # once all its parts have the new size
        super().changeEvent(event)

    def _lay_out(self) -> None:
        self.entry.setAccessibleName(tr("Player name"))
        computers = row(
            {Label(tr("Or add a computer player:")): 1}
            | dict.fromkeys(self.add_computer.values(), 0)
        )
        self._parts = column(
            {
                Label(tr("Who is playing?"), "heading"): 0,
                Label(sentences(game.how_to_play(), game.the_end()), "note"): 0,
                row({self.entry: 1, self.add: 0}): 0,
                self.earlier: 0,
                computers: 0,
                **dict.fromkeys(self.rows, 0),
                row({self.quick: 1, self.long: 1}): 0,
                self.length: 0,
                self.real_dice: 0,
            }
        )
        self._form.fill(self._parts)
        self.length.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.start.setObjectName("primary")
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        buttons.addButton(self.start, role.AcceptRole)
        buttons.addButton(self.cancel, role.RejectRole)
        buttons.addButton(self.help, role.HelpRole)
        self.setLayout(column({self._form: 1, self.message: 0, buttons: 0}))
        stops = [self.entry, self.add, *self.earlier.buttons, *self.add_computer.values()]
        stops += [part for each in self.rows for part in (each.name, each.kind, each.remove)]
        stops += [self.quick, self.long, self.real_dice, self.start, self.cancel, self.help]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)

    def _connect(self) -> None:
        self.entry.textChanged.connect(self._follow_seats)
        self.entry.textEdited.connect(self.message.clear)
        self.add.clicked.connect(self._seat_newcomer)
        self.earlier.picked.connect(self._seat_earlier_player)
        for level, button in self.add_computer.items():
            button.setAccessibleName(words.add(players.role(level)))
            button.clicked.connect(partial(self._seat_computer, level))
        for each in self.rows:
            each.take.clicked.connect(self._seat_newcomer)
            each.name.textEdited.connect(self._follow_seats)
            each.name.textEdited.connect(self.message.clear)
            each.kind.activated.connect(self._follow_seats)
            each.remove.clicked.connect(partial(self._remove, each))
        self.quick.toggled.connect(self._follow_seats)
        self.help.clicked.connect(self.help_wanted)
        self.start.clicked.connect(self._fill_up_and_start)
        self.cancel.clicked.connect(self.reject)

    def _fit(self) -> None:
        line = self.entry.fontMetrics().height()
        self.setContentsMargins(line, line * 2 // 3, line, line * 2 // 3)
        self._parts.setSpacing(max(line // 4, 6))
        self._form.content.setMinimumWidth(line * 32)
        self.length.setMinimumHeight(line * 2)
        self.message.setMinimumHeight(line + 2)
        self._form.updateGeometry()
        fit_to_screen(self)

    # What the history knows

    def _seat_as_in(self, last: Record) -> None:
        known = (name for name in last["match"]["names"] if not is_forgotten(name))
        seated = [Occupant(n, last["computers"].get(n), last["colours"][n]) for n in known]
        self._show(seated)
        self.long.setChecked(last["match"]["start_points"] == LONG_MATCH_POINTS)
        self.real_dice.setChecked(last["real_dice"])
        told = (words.seated(name, level, n) for n, (name, level, *_) in enumerate(seated, start=1))
        self.speech.remark(sentences(*told))

    def _follow_history(self) -> None:
        self._read_people()

    def _read_people(self, then: Callable[[], None] = lambda: None) -> None:
        def go_on(people: list[Person]) -> None:
            self._offer(people)
            if self.isVisible():
                then()

        history, table = self._autosave.history, self._autosave.controller.record
        history.run(
            self,
            lambda _: recent.people(history.store.contents(), table),
            go_on,
            lambda _: go_on([]),  # it just offers nobody, and Autosave's banner says why
        )

    def _offer(self, people: list[Person]) -> None:
        if people != self._people:
            self._people = people
            self._follow_seats()
            self._fit()

    def _follow_edit(self, edit: Edit) -> None:
        """Or starting would bring back a name that has just been changed or forgotten."""
        if isinstance(edit, PersonEdit):
            named = ((p, p.name if p.level else edit.name_after(p.name)) for p in self._players())
            self._show(
                [p._replace(name=name, seated_as=_after(edit, p)) for p, name in named if name]
            )

    # The seats

    def _players(self) -> list[Occupant]:
        return [each.player for each in self.rows if each.player]

    def _names(self) -> list[str]:
        return [player.name for player in self._players()]

    def _show(self, seated: list[Occupant]) -> None:
        self.start.setFocus()  # or disabling the focused widget would send the focus astray
        for each, player in zip_longest(self.rows, seated):
            each.player = player
        for widget in self.entry, self.add, *self.add_computer.values():
            widget.setEnabled(len(seated) < rules.MAX_PLAYERS)
        self.entry.setFocus()
        self.entry.setPlaceholderText(words.what_to_type(len(seated)))
        self.message.clear()
        self._follow_seats()

    def _follow_seats(self) -> None:
        """Update all that depends on who is seated. A name that is being typed counts too."""
        seated = self._players()
        colour_of = {names.key(name): colour for name, colour in self._people}
        own = [
            None if level else colour_of.get(names.key(name), colour_of.get(names.key(before)))
            for name, level, _, before in seated
        ]
        given = colours.share_out(own, [each.colour for each in seated], colour_of.values())
        for each, colour in zip_longest(self.rows, given):
            each.colour = colour
            each.update()
        self._offer_earlier_players()
        named = min(len(seated) + bool(self.entry.text().strip()), rules.MAX_PLAYERS)
        at_the_table = max(named, rules.MIN_PLAYERS)
        self.start.setText(words.start(at_the_table - named if named else 0))
        self.length.setText(words.usual_length(at_the_table, self.quick.isChecked()))
        for length in self.quick, self.long:
            length.setAccessibleDescription(words.usual_length(at_the_table, length is self.quick))

    def _offer_earlier_players(self) -> None:
        """At a full table, their buttons would only push the seats off a small screen."""
        was_hidden, is_full = self.earlier.isHidden(), len(self._players()) == rules.MAX_PLAYERS
        known = [each.name for each in self._people]
        for field in self.entry, *(each.name for each in self.rows):
            field.known = list(filter(self._is_free, known))
        self.earlier.offer([] if is_full else known, self._names())
        if self.earlier.isHidden() != was_hidden:
            self._fit()

    def _seat(self, name: str, level: Level | None) -> bool:
        """Everyone is seated through here. Tell whether there was room."""
        if len(self._players()) == rules.MAX_PLAYERS:
            #: All five seats at the gaming table are taken.
            self._refuse(self.start, tr("The table is full."))
            return False
        self._show([*self._players(), Occupant(name, level)])
        self.speech.say(words.seated(name, level, len(self._players())))
        return True

    def _seat_typed_name(self) -> bool:
        """Tell whether the field is empty now."""
        name = self.entry.text().strip() and self._checked(self.entry, self._names())
        if name and self._seat(name, None):
            self.entry.clear()
        return not self.entry.text().strip()

    def _seat_earlier_player(self, name: str) -> None:
        if self._seat_typed_name() and self._is_free(name):
            self._seat(name, None)

    def _seat_computer(self, level: Level) -> None:
        if self._seat_typed_name():
            self._seat(next(filter(self._is_free, _COMPUTER_NAMES), ""), level)

    def _seat_newcomer(self) -> None:
        """Seat the typed name, or else a default one that typing will replace."""
        seat = len(self._players())
        defaults = (players.default_name(number) for number in count(seat + 1))
        if self.entry.text().strip():
            self._seat_typed_name()
        elif self._seat(next(filter(self._is_free, defaults)), None):
            self.rows[seat].seated_as = ""  # nobody is meant by it yet
            self.rows[seat].name.setFocus()
            self.rows[seat].name.selectAll()

    def _is_free(self, name: str) -> bool:
        return names.key(name) not in map(names.key, self._names())

    def _remove(self, gone: SeatRow) -> None:
        #: Spoken when a seat is emptied. Use no form that depends on gender.
        self.speech.say(tr("Removed: {name}.").format(name=gone.name.text()))
        self._show([each.player for each in self.rows if each.player and each is not gone])

    # Starting

    def _fill_up_and_start(self) -> None:
        if self._are_names_valid() and self._seat_typed_name():
            while 0 < len(self._players()) < rules.MIN_PLAYERS:
                self._seat_computer("Casual")
            self._start()

    def _start(self) -> None:
        seated = self._players()
        if not self._are_names_valid():
            return
        if len(seated) < rules.MIN_PLAYERS:
            self._refuse(self.entry, words.too_few(len(seated)))
            return
        if changed := next(filter(self._may_be_mended, self.rows), None):
            self._ask_if_same(changed)
            return
        points = LONG_MATCH_POINTS if self.long.isChecked() else rules.START_POINTS
        computers = {name: level for name, level, *_ in seated if level}
        match = rules.new_match(self._names(), points)
        record = new_record(match, computers, self.real_dice.isChecked())
        self.accept()
        self.chosen.emit({**record, "colours": {name: colour for name, _, colour, _ in seated}})

    def _may_be_mended(self, seat: SeatRow) -> bool:
        """Tell whether a known person's name was typed over, and stands on no other seat."""
        is_known = names.key(seat.seated_as) in (names.key(each.name) for each in self._people)
        is_person = seat.player is not None and not seat.player.level
        return is_person and is_known and self._is_free(seat.seated_as)

    def _ask_if_same(self, seat: SeatRow) -> None:
        from dicegui.ui.screens import renaming  # only now, for a quicker launch

        def go_on() -> None:
            seat.seated_as = seat.name.text().strip()
            self._follow_seats()
            self._read_people(then=self._start)  # for the colours, as they are now

        wanted = Rename(seat.seated_as, seat.name.text().strip())
        renaming.ask_if_same(self, self._autosave, wanted, go_on)

    def _are_names_valid(self) -> bool:
        seated = self._names()
        return all(self._checked(self.rows[i].name, seated[:i]) for i in range(len(seated)))

    def _checked(self, field: QLineEdit, taken: list[str]) -> str | None:
        try:
            return persons_name(field.text(), taken)
        except Refused as refusal:
            self._refuse(field, str(refusal))
            return None

    def _refuse(self, field: QWidget, reason: str) -> None:
        field.setFocus()
        self.message.setText(reason)
        self._fit()
        self._form.ensureWidgetVisible(field)
        self.speech.say(reason)


def _after(edit: Edit, player: Occupant) -> str:
    return edit.name_after(player.seated_as) or ""
