"""A match in hindsight."""

from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QWidget

from dicegui import rules
from dicegui._phrases import counted, percent
from dicegui.history._record import Record
from dicegui.rules import Match
from dicegui.strategy._review import Decision, Review, review
from dicegui.ui import _words
from dicegui.ui._chance_chart import ChanceChart
from dicegui.ui._grid import Grid
from dicegui.ui._job import Job
from dicegui.ui._labels import TextView
from dicegui.ui._screen import Screen
from dicegui.ui._table import Table

_EXPLANATIONS = (
    "Select a choice, or a point on the chart, to see the table as it was.",
    "Luck, own choices and others' choices add up to the last chance minus the first.",
    "Each line is one move, with every player's chance after it.",
)


class ReviewDialog(Screen):
    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent, "Review")
        self._record = record
        self._costly: list[Decision] = []
        self.note.setText(_introduction(record["match"]))
        self.chart, self.table, self.as_text = ChanceChart(), Table(), TextView("Chart as text")
        self.choices = Grid("Costly choices", ["Player", "Game", "Chose", "Better", "Cost"])
        self.choices.placeholder = "Solving the match…"
        headings = ["Player", "Luck", "Own\nchoices", "Others'\nchoices", "Total"]
        self.splits = Grid("Luck and choices", headings)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.choices, "&Costly choices")
        self.tabs.addTab(self.splits, "&Luck and choices")
        self.tabs.addTab(self.as_text, "As &text")
        above = QHBoxLayout()
        self.body.addLayout(above, 46)
        above.addWidget(self.chart, 52)
        above.addWidget(self.tabs, 48)
        self.body.addWidget(self.table, 54)
        self.table.show_record(record)
        self.add_close_button()
        self.status.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.chart.setFocus()
        self.chart.position_chosen.connect(self._show_move)
        self.tabs.currentChanged.connect(self._explain_tab)
        self.choices.row_chosen.connect(self._show_choice)

        job = Job(self, lambda progress: review(record["match"]))
        job.finished.connect(self._show_review)
        self.appeared.connect(job.start)

    def _show_review(self, solved: Review) -> None:
        self._review = solved
        costly = (each for each in solved.decisions if not each.was_best)
        self._costly = sorted(costly, key=lambda each: -each.cost)
        self.choices.placeholder = "No choice cost anything: everyone played perfectly."
        self.choices.add_rows([self._cells(each) for each in self._costly])
        for name, split in solved.splits.items():
            parts = split.luck, split.own_choices, split.others_choices
            self.splits.add_rows([[name, *map(_change, (*parts, sum(parts)))]])
        self.as_text.setPlainText("\n".join(map(self._line, range(len(solved.positions)))))
        self._show_position(len(solved.positions) - 1)
        self._explain_tab(self.tabs.currentIndex())
        self.announcer.say(self.note.text())

    def _explain_tab(self, tab: int) -> None:
        self.status.setText(_EXPLANATIONS[tab])

    def _cells(self, decision: Decision) -> list[str]:
        match = self._review.positions[decision.position]
        chose = f"{decision.choice.capitalize()} on {_total(match, decision)}"
        better = decision.alternative.capitalize()
        return [decision.player, str(rules.game_number(match)), chose, better, _cost(decision)]

    def _line(self, position: int) -> str:
        match, chances = self._review.positions[position], self._review.chances[position]
        event = _words.last_move(match) if position else "Before the first throw."
        everyone = ", ".join(f"{name} has {percent(chances[name])}" for name in match["names"])
        return f"{event} Chances: {everyone}."

    def _show_move(self, position: int) -> None:
        self.choices.clearSelection()
        self._show_position(position)
        match = self._review.positions[position]
        self.status.setText(_words.last_move(match, is_brief=True) if position else "The start.")
        self.announcer.say(self._line(position))

    def _show_choice(self, row: int) -> None:
        decision = self._costly[row]
        self._show_position(decision.position)
        self.table.lanes[decision.player].show_landing_places()
        total = _total(self._review.positions[decision.position], decision)
        best = self._review.chances[decision.position][decision.player]
        self.report(
            f"On {total}, {decision.player} chose to {decision.choice}, for a chance of "
            f"{best - decision.cost:z.1%}. A {decision.alternative} would have given {best:.1%}."
        )

    def _show_position(self, position: int) -> None:
        self.chart.show_position(self._review, position)
        self.table.show_record({**self._record, "match": self._review.positions[position]})


def _introduction(match: Match) -> str:
    if rules.phase(match) == "over" and not rules.was_stopped(match):
        return "Each player's chance of winning the match, move by move."
    games = counted(rules.game_number(match), "game")
    ending = f"was stopped early, after {games}" if rules.was_stopped(match) else "is unfinished"
    return f"This match {ending}, so the review ends on each player's chance at that moment."


def _total(match: Match, decision: Decision) -> int:
    return rules.total(match["players"][decision.player])


def _cost(decision: Decision) -> str:
    return f"{decision.cost:.1%}" if decision.cost >= 0.001 else "<0.1%"


def _change(chance: float) -> str:
    return f"{chance:+.1%}" if abs(chance) >= 0.0005 else "0.0%"
