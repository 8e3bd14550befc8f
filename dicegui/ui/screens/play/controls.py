"""Beside the log: what the game is asking, and the buttons that answer."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui.controller import Command
from dicegui.game.record import Record, awaited
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import stakes, words
from dicegui.ui.style.paint import RIGHT
from dicegui.ui.table.button import Button, DieButton
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row

tr = translator("play")
LAST_COLUMN = 25  # percent of the width, for Hint and Continue


class Controls(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        commands = actions.commands
        self.heading, self.detail = FittedLabel(0.68, is_bold=True), FittedLabel(0.44)
        self.stakes = FittedLabel(0.38, is_bold=True, align=RIGHT)
        self.stakes.is_accented = True
        self.roll = Button(tr("Roll"), commands[Command.ROLL], "primary")
        self.dice = {face: DieButton(face, action) for face, action in actions.faces.items()}
        self.miss = Button(tr("Miss"), commands[Command.MISS], "secondary")
        self.go_on = Button(tr("Continue"), commands[Command.CONTINUE], "primary")
        self.end_match = Button(tr("End match"), commands[Command.END_MATCH])
        self.take_back = Button(tr("Take back"), commands[Command.TAKE_BACK])
        self.hint = Button(tr("Hint"), commands[Command.HINT])
        self.tab_order = [
            self.roll,
            *self.dice.values(),
            self.miss,
            self.go_on,
            self.end_match,
            self.take_back,
            self.hint,
        ]

        self._real_dice = QWidget()
        self._real_dice.setLayout(row(dict.fromkeys(self.dice.values(), 1), spacing=0))
        choices = row({self.roll: 1, self._real_dice: 3, self.miss: 1})
        rest = 100 - LAST_COLUMN
        asking = row(
            {self.heading: rest - LAST_COLUMN, self.take_back: LAST_COLUMN, self.hint: LAST_COLUMN}
        )
        telling = row({self.detail: rest, self.stakes: LAST_COLUMN})
        going_on = column({self.go_on: 62, self.end_match: 38})
        answers = row({choices: rest, going_on: LAST_COLUMN})
        whole = column({asking: 21, telling: 26, answers: 53})
        self._rows, self._columns = [asking, telling, choices, answers], [going_on, whole]
        self.setLayout(whole)

    def show_record(self, record: Record) -> None:
        match, is_between = record["match"], False
        if record["opening"]:
            self._say(
                words.question(record),
                tr("Throw two dice, and click each face or press 1 to 6."),
            )
        elif awaited(record):
            self._say(words.question(record), stakes.target(record), stakes.stakes(match))
        elif is_between := rules.phase(match) == "between":
            self._say(words.game_result(match, most_names=2), stakes.race(match))
        self.roll.set_note(tr("Throw one more die"))
        self.miss.set_note(tr("Keep your total"))
        self.roll.setHidden(record["real_dice"])
        self._real_dice.setVisible(record["real_dice"])
        self.end_match.setVisible(is_between)

    def show_deal(self) -> None:
        self._say(tr("Two dice each…"), "")
        self.end_match.hide()

    def show_advice(self, advice: Advice, names: list[str]) -> None:
        self.detail.setText(coach.hint(advice, names))
        self.roll.set_note(coach.on_button(advice, "roll"))
        self.miss.set_note(coach.on_button(advice, "miss"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._rows:
            each.setSpacing(self.width() // 60)
        for each in self._columns:
            each.setSpacing(self.height() // 36)

    def _say(self, heading: str, detail: str, at_stake: str = "") -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.stakes.setText(at_stake)
        self.stakes.setVisible(bool(at_stake))
