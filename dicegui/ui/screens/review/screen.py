"""A match in hindsight: one moment on the table, and below it the ways to pick another."""

from dataclasses import astuple
from functools import partial
from typing import Self

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTabWidget

from dicegui import rules
from dicegui.game import stand_ins
from dicegui.game.record import Record, is_forgotten
from dicegui.history.edits import Edit
from dicegui.strategy.book import rule_behind
from dicegui.strategy.coach import advise
from dicegui.strategy.review import Decision, Review, mistakes, review
from dicegui.ui.screens.review import words
from dicegui.ui.screens.review.chance_chart import ChanceChart
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.table import Table
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import number, sentences, translator
from dicegui.ui.widgets.cells import Cell, ColouredName
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.labels import FittedLabel, TextView
from dicegui.ui.widgets.layouts import column, row

tr = translator("review")


class ReviewScreen(Screen):
    help_page = "review"
    practice_wanted = Signal(str, object)  # a person or "", and a list of positions to practise
    what_if_wanted = Signal(object)  # the Record, as it was at the moment that is shown

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._move = 0  # how many moves had been made at the moment that is shown
        self._mistakes: list[Decision] = []
        self._decisions: dict[int, Decision] = {}  # by move
        self.practise = self.add_button(words.practise(None), self._practise)
        #: A button: open the position that is shown in the screen called What If.
        self.what_if = self.add_button(tr("Open in &What If"), self._open_what_if)
        self.heading, self.detail = FittedLabel(0.66, is_bold=True), FittedLabel(0.42)
        self.table, self.chart = Table(), ChanceChart()
        self._add_lists()
        top = column({self.heading: 6, self.detail: 7}, spacing=0)
        self.body.addLayout(
            column({top: 13, self.table: 46, row({self.tabs: 1, self.chart: 1}): 41}, 4)
        )
        self.chart.move_chosen.connect(self._step_to)
        self.mistakes.row_chosen.connect(lambda place: self._go_to(self._mistakes[place].move))
        self.tabs.currentChanged.connect(self._explain_tab)

    def show_record(self, record: Record, move: int | None = None) -> None:
        """Open after this many moves, or else on the costliest choice that a person made."""
        self._record, self._decisions = record, {}
        self.cancel_work()
        #: A heading, while the review is being worked out.
        solving = tr("Checking every choice in the match…")
        self.heading.setText(solving)
        self.detail.clear()
        self.table.show_record(record)
        self.chart.show_placeholder("")
        self.mistakes.placeholder = ""
        for grid in self.mistakes, self.causes:
            grid.show_rows([])
        self.as_text.clear()
        self.tabs.setCurrentIndex(0)
        self.what_if.setEnabled(False)
        self.practise.setEnabled(False)
        work = partial(review, record["match"], set(record["stand_in_moves"]))
        self.run(solving, work, partial(self._show_review, move))

    def take_over(self, old: Self) -> None:
        self.show_record(old._record, old._move if old._decisions else None)
        self.tabs.setCurrentIndex(old.tabs.currentIndex())

    def follow_edit(self, edit: Edit) -> None:
        """Stay on the same moment under a person's new name, or close if the match is gone."""
        if not (after := edit.record_after(self._record)):
            self.cancel_work()
            self.window().close()
        elif after != self._record:
            self.show_record(after, self._move if self._decisions else None)

    def _add_lists(self) -> None:
        #: A column's heading: the name of the player.
        player = tr("Player")
        #: Headings in a list of mistakes: the game's number, the choice made, the number of the
        #: rule of the book that it broke, and what it cost.
        headings = [player, tr("Game"), tr("Choice"), tr("Rule"), tr("Drop in chance")]
        #: The title of a tab: the choices that were not the best.
        mistakes_title = tr("Mistakes")
        self.mistakes = Grid(mistakes_title, headings)
        #: Headings: how much each of these changed a player's chance. Keep the line breaks.
        headings = [player, tr("Luck"), tr("Own\nchoices"), tr("Others'\nchoices")]
        #: The title of a tab: how much was due to the dice, and how much to the players.
        causes_title = tr("Luck and choices")
        self.causes = Grid(causes_title, headings)
        #: The title of a tab: the chart of the chances, told in sentences.
        self.as_text = TextView(text_title := tr("In words"))
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.mistakes, mistakes_title)
        self.tabs.addTab(self.causes, causes_title)
        self.tabs.addTab(self.as_text, text_title)
        for grid in self.mistakes, self.causes:
            grid.said.connect(self.speech.say)

    def _show_review(self, move: int | None, solved: Review) -> None:
        self._review, record = solved, self._record
        self._decisions = {each.move: each for each in solved.decisions}
        self._mistakes = mistakes(record, solved.decisions)
        self.chart.show_review(record, solved)
        self.mistakes.placeholder = self._no_mistakes(record["match"]["names"])
        self.mistakes.show_rows([self._row(each) for each in self._mistakes])
        self.causes.show_rows(
            [
                [self._player(name), *map(words.change, astuple(causes))]
                for name, causes in solved.causes.items()
            ]
        )
        moves = range(len(solved.moments))
        self.as_text.setPlainText("\n".join(words.moment(solved, each) for each in moves))
        self.what_if.setEnabled(True)
        self._explain_tab(tab := self.tabs.currentIndex())
        self._open_on(move)
        (self.mistakes if self.mistakes.selected and tab == 0 else self.chart).setFocus()
        if self.isVisible():
            self._say_moment()

    def _open_on(self, move: int | None) -> None:
        match = self._record["match"]
        people = stand_ins.people(self._record) or match["names"]
        if move is not None:
            self._show_moment(move)
        elif self._mistakes and self._mistakes[0].player in people:
            self._show_moment(self._mistakes[0].move)
        else:
            self._show_moment(len(match["moves"]))
            self.heading.setText(self._no_mistakes(people) or self.heading.text())

    def _no_mistakes(self, names: list[str]) -> str:
        """Give no credit to a person whose every choice was made by a stand-in."""
        decisions, not_own = self._review.decisions, self._record["stand_in_moves"]
        absent = {each.player for each in decisions}
        absent -= {each.player for each in decisions if each.move not in not_own}
        judged = [name for name in names if name not in absent]
        return words.no_mistakes(judged) if judged else ""

    def _player(self, name: str) -> ColouredName:
        return ColouredName(name, self._record["colours"][name])

    def _row(self, mistake: Decision) -> list[Cell]:
        game = number(rules.game_number(self._review.moments[mistake.move]))
        broken = rule_behind(mistake.position, mistake.alternative)
        player, rule = self._player(mistake.player), number(broken) if broken else ""
        return [player, game, words.chosen(mistake), rule, words.cost(mistake)]

    def _explain_tab(self, tab: int) -> None:
        self.status.setText(words.about_tabs()[tab])

    def _step_to(self, move: int) -> None:
        self._show_moment(move)
        verdict = self.heading.text() if move in self._decisions else ""
        self.speech.say(sentences(words.moment(self._review, move), verdict))

    def _go_to(self, move: int) -> None:
        self._show_moment(move)
        self._say_moment()

    def _say_moment(self) -> None:
        decision = self._decisions.get(self._move)
        chances = coach.both_chances(advise(decision.position)) if decision else ""
        self.speech.say(sentences(self.heading.text(), self.detail.text(), chances))

    def _show_moment(self, move: int) -> None:
        """Show the table after this many moves, and judge the choice that came next, if any."""
        self._move, match, decision = move, self._review.moments[move], self._decisions.get(move)
        self.chart.mark(move)
        self.table.show_record(self._shown_record())
        self.practise.setEnabled(decision is not None)
        self._select(decision)
        if decision:
            advice = advise(decision.position)
            self.table.show_working(advice)
            self.heading.setText(words.verdict(decision, move in self._record["stand_in_moves"]))
            why = coach.reason(advice, list(match["players"]))
            self.detail.setText(words.hint_for(decision.player, why))
            self.practise.setText(words.practise(rule_behind(decision.position, advice.choice)))
        else:
            self.heading.setText(words.event(match, is_brief=True))
            self.detail.setText(words.ending(self._record["match"]))

    def _select(self, decision: Decision | None) -> None:
        with QSignalBlocker(self.mistakes):
            if decision is None or decision not in self._mistakes:
                self.mistakes.clearSelection()
            elif (place := self._mistakes.index(decision)) != self.mistakes.chosen:
                self.mistakes.choose(place)

    def _shown_record(self) -> Record:
        """Leave out what is true only of the match's last moment."""
        return {
            **self._record,
            "match": self._review.moments[self._move],
            "opening": {},
            "stand_ins": {},
        }

    def _open_what_if(self) -> None:
        self.what_if_wanted.emit(self._shown_record())

    def _practise(self) -> None:
        decision, record = self._decisions[self._move], self._record
        is_own = decision.move not in record["stand_in_moves"]
        is_person = decision.player not in record["computers"] and not is_forgotten(decision.player)
        self.practice_wanted.emit(
            decision.player if is_own and is_person else "", [decision.position]
        )
