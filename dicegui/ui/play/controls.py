"""Beside the log: what the game is asking, and the buttons that answer."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from dicegui import rules
from dicegui._record import Record
from dicegui.controller import Command
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.play.button import Button
from dicegui.ui.play.standings import Standings
from dicegui.ui.text import coach, play
from dicegui.ui.text.phrases import tr
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row


class Controls(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        commands = actions.commands
        self.heading, self.detail = FittedLabel(0.68, is_bold=True), FittedLabel(0.46)
        self.roll = Button(tr("Roll"), commands[Command.ROLL], "primary")
        self.miss = Button(tr("Miss"), commands[Command.MISS], "secondary")
        self.go_on = Button(tr("Continue"), commands[Command.CONTINUE], "primary")
        self.hint = Button(tr("Hint"), commands[Command.HINT])
        self.end_match = Button(tr("End match"), commands[Command.END_MATCH])
        self.standings = Standings()
        self.rematch = Button(tr("Rematch"), commands[Command.REMATCH], "primary")
        self.review = Button(tr("Review"), actions.review)
        self.new_match = Button(tr("New match"), actions.new_match)
        self.tab_order = [
            self.roll,
            self.miss,
            self.go_on,
            self.hint,
            self.end_match,
            self.standings,
            self.rematch,
            self.review,
            self.new_match,
        ]
        self.go_on.set_note(tr("Play the next game"))

        asking = row({self.heading: 72, self.hint: 16, self.end_match: 28, self.new_match: 28})
        self._third = QWidget()
        self._third.setLayout(column({self.rematch: 60, self.review: 40}))
        answers = row(
            {self.roll: 1, self.miss: 1, self.go_on: 1, self.standings: 2, self._third: 1}
        )
        self.setLayout(column({asking: 22, self.detail: 22, answers: 56}))

    def show_record(self, record: Record) -> None:
        match = record["match"]
        self.roll.set_note(tr("Throw one more die"))
        self.miss.set_note(tr("Keep your total"))
        if name := rules.turn(match):
            self._say(play.question(name, name in record["computers"]), play.target(match))
            self._offer(self.roll, self.miss, self.go_on, self.hint)
        elif rules.phase(match) == "between":
            self._say(play.game_result(match, most_names=2), play.between_games(match))
            self._offer(self.roll, self.miss, self.go_on, self.end_match)
        elif rules.phase(match) == "over":
            self._say(play.match_result(match, most_names=2), play.why_it_ended(match))
            self.standings.show_record(record)
            self._offer(self.standings, self._third, self.rematch, self.review, self.new_match)

    def show_deal(self) -> None:
        self._say(tr("Two dice each…"), "")
        self._offer(self.roll, self.miss, self.go_on, self.hint)

    def show_advice(self, advice: Advice) -> None:
        self.detail.setText(coach.advised(advice))
        self.roll.set_note(coach.on_button(advice, "roll"))
        self.miss.set_note(coach.on_button(advice, "miss"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layout in self.findChildren(QLayout):
            layout.setSpacing(
                self.height() // 30 if layout is self.layout() else self.width() // 60
            )

    def _say(self, heading: str, detail: str) -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)

    def _offer(self, *offered: QWidget) -> None:
        for widget in *self.tab_order, self._third:
            widget.setVisible(widget in offered)
