"""Beside the log: what the game is asking, and the buttons that answer."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui._phrases import joined
from dicegui.controller import Command
from dicegui.history._record import Record
from dicegui.ui import _words
from dicegui.ui._button import Button
from dicegui.ui._labels import FittedLabel
from dicegui.ui._menus import Menus
from dicegui.ui._standings import Standings

if TYPE_CHECKING:
    from dicegui.strategy._coach import Advice


class Panel(QWidget):
    def __init__(self, menus: Menus) -> None:
        super().__init__()
        commands = menus.commands
        self.heading = FittedLabel(0.68, is_bold=True)
        self.detail = FittedLabel(0.46)
        self.new_match = Button("New match", menus.new_match, "primary")
        self.roll = Button("Roll", commands[Command.ROLL], "primary")
        self.miss = Button("Miss", commands[Command.MISS], "secondary")
        self.go_on = Button("Continue", commands[Command.CONTINUE], "primary")
        self.hint = Button("Hint", commands[Command.HINT])
        self.end_match = Button("End match", commands[Command.END_MATCH])
        self.standings = Standings()
        self.rematch = Button("Rematch", commands[Command.REMATCH], "primary")
        self.new_players = Button("New match", menus.new_match)
        self.review = Button("Review", menus.review)
        # Left, top, width and height, as shares of the panel. This is also the order of Tab.
        self.places: dict[QWidget, QRectF] = {
            self.heading: QRectF(0, 0, 0.71, 0.23),
            self.detail: QRectF(0, 0.23, 1, 0.22),
            self.new_match: QRectF(0, 0.55, 0.45, 0.45),
            self.roll: QRectF(0, 0.48, 0.322, 0.52),
            self.miss: QRectF(0.339, 0.48, 0.322, 0.52),
            self.go_on: QRectF(0.678, 0.48, 0.322, 0.52),
            self.hint: QRectF(0.82, 0.01, 0.18, 0.21),
            self.end_match: QRectF(0.72, 0.01, 0.28, 0.21),
            self.standings: QRectF(0, 0.45, 0.661, 0.55),
            self.rematch: QRectF(0.678, 0.45, 0.322, 0.31),
            self.review: QRectF(0.678, 0.8, 0.322, 0.2),
            self.new_players: QRectF(0.72, 0.01, 0.28, 0.21),
        }
        for widget in self.places:
            widget.setParent(self)
        self._say(_words.TAGLINE, _words.HOW_TO_PLAY)
        self._offer(self.new_match)

    def show_record(self, record: Record) -> None:
        match = record["match"]
        self.roll.set_note("Throw one more die")
        self.miss.set_note("Keep your total")
        self.go_on.set_note("Play the next game")
        if name := rules.turn(match):
            is_computer = name in record["computers"]
            asked = f"{name} is playing…" if is_computer else f"{name}, roll or miss?"
            self._say(asked, _words.target(match))
            self._offer(self.roll, self.miss, self.go_on, self.hint)
        elif rules.phase(match) == "between":
            winners = rules.leaders(match)
            busts = [name for name, gain in rules.gains(match).items() if gain < 0]
            detail = f"{joined(busts)} went bust. " if busts else ""
            self._say(_words.victory(winners, "game", 2), f"{detail}Continue with another game?")
            self._offer(self.roll, self.miss, self.go_on, self.end_match)
        elif rules.phase(match) == "over":
            result = _words.victory(rules.match_winners(match), "match", 2)
            self._say(f"{result}!", _words.why_it_ended(match))
            self.standings.show_record(record)
            self._offer(self.standings, self.rematch, self.review, self.new_players)

    def show_deal(self) -> None:
        self._say("Two dice each…", "")
        self._offer(self.roll, self.miss, self.go_on, self.hint)

    def show_advice(self, advice: "Advice") -> None:
        self.detail.setText(f"Coach: {advice.text}")
        for choice, chance in advice.shown.items():
            mark = "Best: " if choice == advice.choice and not advice.is_a_tie else ""
            (self.roll if choice == "roll" else self.miss).set_note(
                f"{mark}{chance} to win the match"
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        for widget, place in self.places.items():
            x, y = place.x() * width, place.y() * height
            widget.setGeometry(
                QRectF(x, y, place.width() * width, place.height() * height).toRect()
            )

    def _say(self, heading: str, detail: str) -> None:
        self.heading.setText(heading)
        self.detail.setText(detail)

    def _offer(self, *offered: QWidget) -> None:
        for widget in self.places:
            widget.setVisible(widget in (self.heading, self.detail, *offered))
