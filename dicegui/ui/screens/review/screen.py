"""A match in hindsight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.coach import advise
from dicegui.strategy.review import Decision, Review, review
from dicegui.tasks import Task
from dicegui.ui.screens.review import words
from dicegui.ui.screens.review.chance_chart import ChanceChart
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.table import Table
from dicegui.ui.text import coach, game
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.labels import TextView
from dicegui.ui.widgets.layouts import row

tr = translator("review")


class ReviewScreen(Screen):
    help_page = "chances"
    practice_wanted = Signal(str, object)  # a person, and a list of the positions to practise
    what_if_wanted = Signal(object)  # the Record, as it was at the move that is shown

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._costly: list[Decision] = []
        self.add_button(
            tr("&What If"), lambda: self.what_if_wanted.emit({**self._record, "match": self._shown})
        )
        self.chart, self.table, self.as_text = (
            ChanceChart(),
            Table(),
            TextView(tr("Chart as text")),
        )
        self.choices = Grid(
            tr("Costly choices"),
            [
                tr("Player"),
                tr("Game"),
                tr("Chose"),
                tr("Better"),
                tr("Cost"),
            ],
        )
        self.choices.placeholder = tr("Solving the match…")
        headings = [
            tr("Player"),
            tr("Luck"),
            tr("Own\nchoices"),
            tr("Others'\nchoices"),
            tr("Total"),
        ]
        self.splits = Grid(tr("Luck and choices"), headings)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.addTab(self.choices, tr("&Costly choices"))
        self.tabs.addTab(self.splits, tr("&Luck and choices"))
        self.tabs.addTab(self.as_text, tr("As &text"))
        self.body.addLayout(row({self.chart: 52, self.tabs: 48}), 49)
        self.body.addWidget(self.table, 51)
        self.status.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.chart.setFocus()
        self.chart.position_chosen.connect(self._show_move)
        self.tabs.currentChanged.connect(self._explain_tab)
        self.choices.row_chosen.connect(self._show_choice)

    def show_record(self, record: Record, move: int | None = None) -> None:
        self._record, self._shown = record, record["match"]
        self.note.setText(words.introduction(record["match"]))
        self.note.show()
        self.table.show_record(record)
        self.choices.clear()
        self.splits.clear()
        Task(self, lambda _: review(record["match"]), self._show_review)

    def _show_review(self, solved: Review) -> None:
        self._review = solved
        costly = (each for each in solved.decisions if not each.was_best)
        self._costly = sorted(costly, key=lambda each: -each.cost)
        self.choices.placeholder = tr("No choice cost anything: everyone played perfectly.")
        self.choices.add_rows([self._cells(each) for each in self._costly])
        for name, split in solved.splits.items():
            parts = split.luck, split.own_choices, split.others_choices
            self.splits.add_rows([[name, *map(words.change, (*parts, sum(parts)))]])
        self.as_text.setPlainText(
            "\n".join(words.step(solved, n) for n in range(len(solved.positions)))
        )
        self._show_position(min(1, len(solved.positions) - 1))  # the opening throw
        self._explain_tab(self.tabs.currentIndex())
        self.speech.say(self.note.text())

    def _explain_tab(self, tab: int) -> None:
        explanations = [
            tr("Select a choice, or a point on the chart, to see the table as it was."),
            tr(
                "Luck is what the dice gave you or took away. "
                "Your own mistakes cost you chances, and other people's can hand you some.",
            ),
            tr("Each line is one move, with every player's chance after it."),
        ]
        self.status.setText(explanations[tab])

    def _cells(self, decision: Decision) -> list[str]:
        match = self._review.positions[decision.move]
        number, better = str(rules.game_number(match)), coach.name_of(decision.alternative)
        return [decision.player, number, words.chosen(decision), better, words.cost(decision)]

    def _show_move(self, position: int) -> None:
        self.choices.clearSelection()
        self._show_position(position)
        match = self._review.positions[position]
        self.status.setText(game.last_move(match, is_brief=True) if position else tr("The start."))
        self.speech.say(words.step(self._review, position))

    def _show_choice(self, row: int) -> None:
        decision = self._costly[row]
        self._show_position(decision.move)
        self.table.show_working(advice := advise(decision.position))
        self.status.setText(coach.hint(advice, list(self._shown["players"])))
        self.speech.say(sentences(words.verdict(decision, advice), self.status.text()))

    def _show_position(self, position: int) -> None:
        self.chart.show_position(self._review, position)
        self._shown = self._review.positions[position]
        self.table.show_record({**self._record, "match": self._shown})
