"""What If: set up any position, and the coach's answer follows."""

from itertools import count
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox

from dicegui import rules
from dicegui.game.record import COLOURS, Record
from dicegui.history.edits import Edit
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
    help_page = "what-if"
    fewest_lines = 13
    seen = Signal()  # which counts as seeing the coach

    def __init__(self, settings: Settings, record: Record | None) -> None:
        super().__init__(settings)
        self._record: Record | None = None  # which gives the players their names and colours
        self._spoken = ""
        self.editor = PositionEditor()
        self.view = PositionView(self.editor)
        self.view.heading.show()
        self.body.addWidget(self.view)
        self.status.setText(tr("Choose whose turn it is, and set the points and totals."))
        #: A tick box, for a teacher who wants the class to guess first.
        self.hiding = QCheckBox(tr("&Hide the answer"))
        self.buttons.addButton(self.hiding, QDialogButtonBox.ButtonRole.ResetRole)
        #: A button that shows the hidden answer: whether Roll or Miss is better.
        self.show_button = self.on_enter = self.add_button(tr("&Show Answer"), self._answer)
        self.hiding.setChecked(settings.recall("what_if_hides", False))
        self.hiding.toggled.connect(self._follow_hiding)
        self.editor.changed.connect(self._follow_editor)
        self.view.table.total_clicked.connect(self.editor.set_total)
        if record:
            self.start_from(record)
        if not self._record:
            self._set_up(_EXAMPLE)

    def show_record(self, record: Record | None) -> None:
        """Go to a match's latest choice, or keep all changes if it is the same as before."""
        if record and not (self._record and record["match"] == self._record["match"]):
            self.start_from(record)
        else:
            self.speech.remark(self._spoken)

    def start_from(self, record: Record) -> None:
        """Show a match's latest choice, made or still to make."""
        if choices := [each for each in rules.positions(record["match"]) if rules.turn(each)]:
            self._record = record
            self._set_up(position_of(choices[-1]))

    def take_over(self, old: Self) -> None:
        self._record = old._record
        self._set_up(old.editor.position())

    def follow_edit(self, edit: Edit) -> None:
        """Keep the position, but show a person's new name, and never a forgotten one."""
        if self._record and (after := edit.record_after(self._record)) != self._record:
            self._record = after
            self._seat_players()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.seen.emit()

    def _focus_total(self) -> None:
        self.editor.totals[self.editor.turn.checkedId()].setFocus()

    def _set_up(self, position: Position) -> None:
        self.editor.set_position(position)
        self._focus_total()
        self._seat_players()

    def _seat_players(self) -> None:
        self._colours = _seating(self._record)
        self.editor.set_players(self._colours)
        self._follow_editor()

    def _follow_hiding(self, is_hiding: bool) -> None:
        self.settings.remember("what_if_hides", is_hiding)
        self._follow_editor()

    def _follow_editor(self) -> None:
        position, is_hiding = self.editor.position(), self.hiding.isChecked()
        #: The title above the lanes.
        self.view.show_position(position, self._colours, tr("What If"))
        self.show_button.setEnabled(is_hiding)
        if is_hiding:
            #: The question for a class, while the answer is hidden.
            self._tell(tr("Roll or Miss?"), coach.hidden())
        else:
            self._answer()

    def _answer(self) -> None:
        advice = self.view.show_answer()
        reason = coach.reason(advice, list(self._colours))
        self._tell(coach.verdict(advice), reason, spoken_only=coach.both_chances(advice))

    def _tell(self, heading: str, detail: str, spoken_only: str = "") -> None:
        self.view.heading.setText(heading)
        self.view.verdict.setText(detail)
        self._spoken = sentences(heading, detail, spoken_only)
        if self.isVisible():
            self.speech.remark(self._spoken)


def _seating(record: Record | None) -> dict[str, int]:
    """Return five names in playing order, each with its colour: the match's, then made-up ones."""
    colours = {n: record["colours"][n] for n in record["match"]["players"]} if record else {}
    spare_names = map(players.default_name, count(len(colours) + 1))
    while len(colours) < rules.MAX_PLAYERS:
        colours.setdefault(next(spare_names), min(set(COLOURS) - set(colours.values())))
    return colours
