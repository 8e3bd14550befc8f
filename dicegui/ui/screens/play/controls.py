"""Beside the score sheet: what the game is asking, and the buttons that answer."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui.controller import Command
from dicegui.game.record import Record, awaited
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import stakes, words
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.table.button import Button, DieButton
from dicegui.ui.table.choice_button import ChoiceButton
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row

tr = translator("play")
LAST_COLUMN = 26  # percent of the width, for Hint and Continue


class Controls(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        commands = actions.commands
        self.heading, self.detail = FittedLabel(0.68, is_bold=True), FittedLabel(0.38)
        self.stakes = FittedLabel(0.27, is_bold=True, align=CENTRE)
        self.stakes.is_accented, self.stakes.most_lines = True, 5
        self.roll = ChoiceButton("roll", commands[Command.ROLL], "primary")
        self.dice = {face: DieButton(face, action) for face, action in actions.faces.items()}
        self.miss = ChoiceButton("miss", commands[Command.MISS], "secondary")
        #: The button that starts the next game of the match. About 12 letters fit.
        self.go_on = Button(tr("Continue"), commands[Command.CONTINUE], "primary")
        #: A button, a verb: stop now, and let the most points win. About 15 letters fit.
        self.end_match = Button(tr("End Match"), commands[Command.END_MATCH])
        #: A button: undo the last thing that a person did. About 12 letters fit.
        self.take_back = Button(tr("Undo"), commands[Command.TAKE_BACK])
        #: A button, a noun: ask which choice is better.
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
        self._real_dice.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # 1 to 6, as the lanes
        self._real_dice.setLayout(row(dict.fromkeys(self.dice.values(), 1), spacing=0))
        choices = row({self.roll: 1, self._real_dice: 2, self.miss: 1})
        asking = column({self.heading: 21, self.detail: 31, choices: 48})
        self._others = column(
            {self.hint: 20, self.take_back: 20, self.stakes: 40, self.end_match: 20, self.go_on: 20}
        )
        whole = row({asking: 100 - LAST_COLUMN, self._others: LAST_COLUMN})
        self._rows, self._columns = [choices, whole], [asking, self._others]
        self.setLayout(whole)

    def show_record(self, record: Record) -> None:
        match, is_between = record["match"], False
        if record["opening"]:
            is_a_persons = awaited(record) not in record["stand_ins"]
            self._say(words.question(record), words.how_to_enter_a_die() if is_a_persons else "")
        elif awaited(record):
            self._say(words.question(record), stakes.target(record), stakes.stakes(match))
        elif is_between := rules.phase(match) == "between":
            self._say(words.game_result(match, most_names=2), stakes.race(match))
        #: Small print on the Roll button. About 22 letters fit.
        self.roll.set_note(tr("Add one more die"))
        #: Small print on the Miss button. About 22 letters fit.
        #: Share no word with the hints about taking a risk, which mean Roll.
        self.miss.set_note(tr("Keep your total"))
        self.roll.setHidden(record["real_dice"])
        self._real_dice.setVisible(record["real_dice"])
        self._offer_to_go_on(is_between)

    def show_deal(self) -> None:
        self._say(words.dealing(), "")
        self._offer_to_go_on(False)

    def show_hint(self, advice: Advice, names: list[str]) -> None:
        self.detail.setText(coach.hint(advice, names))
        if not advice.is_a_tie:
            better = self.roll if advice.choice == "roll" else self.miss
            #: Small print on the Roll or the Miss button, after a hint. About 22 letters fit.
            better.set_note(tr("The better choice"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for each in self._rows:
            each.setSpacing(self.width() // 60)
        for each in self._columns:
            each.setSpacing(self.height() // 36)

    def _say(self, heading: str, detail: str, at_stake: str = "") -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.stakes.setText(at_stake)

    def _offer_to_go_on(self, is_between: bool) -> None:
        """Continue is large only when it is wanted. It grows upward, and never moves away."""
        self.stakes.setHidden(is_between)
        self.end_match.setVisible(is_between)
        self._others.setStretchFactor(self.go_on, 40 if is_between else 20)
