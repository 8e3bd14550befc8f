"""What If: set up any position, and the coach's answer follows."""

from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.strategy.position import Position, position_of
from dicegui.ui.screens.screen import Screen
from dicegui.ui.screens.what_if.position_editor import PositionEditor
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.position_view import PositionView
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import sentences, translator

tr = translator("what_if")
_EXAMPLE = Position(points=(2, 2, 2), totals=(11, 9, 7), turn=1)  # as in the lesson


class WhatIfScreen(Screen):
    help_page = "chances"
    fewest_lines = 13
    seen = Signal()  # which counts as seeing the coach

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.note.setText(tr("Tick whose turn it is. Set points and totals, or click a lane."))
        self._match: Match | None = None
        self._build()

    def show_record(self, record: Record | None) -> None:
        """Show a match's latest choice, made or still to make, unless it was the last one given."""
        if record and record["match"] != self._match:
            self._match = record["match"]
            self.view.hide()
            self.view.deleteLater()
            self._build()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.seen.emit()

    def _build(self) -> None:
        match = self._match
        choices = [each for each in rules.positions(match) if rules.turn(each)] if match else []
        self._colours = _seating(choices[-1] if choices else None)
        position = position_of(choices[-1]) if choices else _EXAMPLE
        self.editor = PositionEditor(position, list(self._colours))
        self.view = PositionView(self.editor)
        self.body.addWidget(self.view)
        self.editor.changed.connect(self._answer)
        self.view.table.total_clicked.connect(self.editor.set_total)
        self.editor.totals[position.turn].setFocus()
        self._answer()

    def _answer(self) -> None:
        self.view.show_position(self.editor.position(), self._colours, tr("What If"))
        advice = self.view.show_answer()
        self.view.verdict.setText(coach.advised(advice, list(self._colours)))
        self.speech.remark(sentences(self.view.verdict.text(), coach.both_chances(advice)))


def _seating(match: Match | None) -> dict[str, int]:
    """Return five names in playing order, each with its colour: the match's, then made-up ones."""
    colours = {name: match["names"].index(name) for name in match["players"]} if match else {}
    spare_names = map(players.default_name, count(len(colours) + 1))
    while len(colours) < rules.MAX_PLAYERS:
        colours.setdefault(next(spare_names), len(colours))
    return colours
