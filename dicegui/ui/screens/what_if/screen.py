"""What If: set up any position, and the coach's answer follows."""

from itertools import count

from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui.rules import Match
from dicegui.strategy.position import Position, position_of
from dicegui.ui.screens.what_if.position_editor import PositionEditor
from dicegui.ui.table.position_view import PositionDialog
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import sentences, translator

tr = translator("what_if")
_EXAMPLE = Position(points=(2, 2, 2), totals=(11, 9, 7), turn=1)  # as in the lesson


class WhatIfDialog(PositionDialog):
    def __init__(self, parent: QWidget, match: Match | None) -> None:
        """It opens on the match's latest choice, made or still to make, or else on an example."""
        choices = [each for each in rules.positions(match) if rules.turn(each)] if match else []
        self._colours = _seating(choices[-1] if choices else None)
        position = position_of(choices[-1]) if choices else _EXAMPLE
        self.editor = PositionEditor(position, list(self._colours))
        super().__init__(parent, tr("What If"), self.editor)
        self.note.setText(tr("Tick whose turn it is. Set points and totals, or click a lane."))
        self.editor.changed.connect(self._answer)
        self.table.total_clicked.connect(self.editor.set_total)
        self.editor.totals[position.turn].setFocus()
        self._answer()

    def _answer(self) -> None:
        self.show_position(self.editor.position(), self._colours, tr("What If"))
        advice = self.show_answer()
        self.verdict.setText(coach.advised(advice, list(self._colours)))
        self.speech.remark(sentences(self.verdict.text(), coach.both_chances(advice)))


def _seating(match: Match | None) -> dict[str, int]:
    """Return five names in playing order, each with its colour: the match's, then made-up ones."""
    colours = {name: match["names"].index(name) for name in match["players"]} if match else {}
    spare_names = map(players.default_name, count(len(colours) + 1))
    while len(colours) < rules.MAX_PLAYERS:
        colours.setdefault(next(spare_names), len(colours))
    return colours
