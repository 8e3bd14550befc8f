"""What all the matches add up to."""

from collections.abc import Callable
from functools import partial
from typing import TextIO

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QTabWidget, QWidget

from dicegui.history import export
from dicegui.history.store import Store
from dicegui.stats.players import Career, Statistics, Thrower, gather
from dicegui.tasks import Progress
from dicegui.ui.screens.history.faces_chart import FacesChart
from dicegui.ui.screens.history.progress_chart import ProgressChart
from dicegui.ui.screens.history.words import habit
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files, players
from dicegui.ui.text.phrases import chance, number, sentences, translator
from dicegui.ui.widgets.cells import Cell, Number
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row

tr = translator("history")
_Export = Callable[[Store, TextIO, Progress, bool], int]
_COUNTED = "matches", "matches_won", "matches_coached", "games", "games_won"


class PlayersScreen(HistoryScreen):
    help_page = "history"
    practice_wanted = Signal(str, object)  # a person, and a list of the positions to practise

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        """The `running` match is left out: it would coach, and give away a die in the air."""
        super().__init__(settings, autosave)
        self._store = autosave.store
        self._careers: list[Career] = []
        self.charts = {who: FacesChart(who, n) for n, who in enumerate(Thrower)}
        dice, self.tabs = QWidget(), QTabWidget()
        dice.setLayout(row(dict.fromkeys(self.charts.values(), 1)))
        self.charts[Thrower.REAL_DICE].hide()
        self.tabs.addTab(self._players_page(), tr("&Players"))
        self.tabs.addTab(dice, tr("Are the &dice fair?"))
        self.body.addWidget(self.tabs)
        self.export = self.add_button(
            tr("Export &Moves…"),
            partial(self._ask_to_export, "moves", export.write_moves),
        )
        self.export_results = self.add_button(
            tr("&Export Results…"),
            partial(self._ask_to_export, "results", export.write_results),
        )
        self.tabs.setFocus()
        notes = [
            tr(
                "A shared win counts as a win. "
                "Best move is how often a risky choice was as good as the coach's.",
            ),
            tr(
                "Every die ever thrown here, against what fair dice would show on average.",
            ),
        ]
        self.note.setText(notes[0])
        self.tabs.currentChanged.connect(lambda tab: self.note.setText(notes[tab]))

    def _players_page(self) -> QWidget:
        headings = [
            tr("Player"),
            tr("Plays as"),
            tr("Matches\nplayed"),
            tr("Matches\nwon"),
            tr("Matches\ncoached"),
            tr("Games\nplayed"),
            tr("Games\nwon"),
            tr("Bust\nrate"),
            tr("Best\nmove"),
        ]
        self.players = Grid(tr("Players"), headings)
        self.players.setMinimumWidth(1)  # on a small screen it scrolls, and not the whole page
        self.players.row_chosen.connect(self._show_career)
        self.players.horizontalHeader().sectionClicked.connect(self._sort_by_heading)
        label, choices = (
            QLabel(tr("&Sort by")),
            [each.replace("\n", " ") for each in headings],
        )
        self.sort_by = ChoiceBox(label.text().replace("&", ""), choices)
        self.reverse = QCheckBox(tr("&Reverse", "the order of sorting"))
        self.sort_by.currentIndexChanged.connect(self._sort)
        self.reverse.toggled.connect(self._sort)
        label.setBuddy(self.sort_by)
        self.progress, self.habit, page = ProgressChart(), Label(), QWidget()
        self.habit.setAlignment(Qt.AlignmentFlag.AlignTop)
        beside = column({row({label: 0, self.sort_by: 1}): 0, self.reverse: 0, self.habit: 1})
        page.setLayout(column({self.players: 6, row({self.progress: 2, beside: 1}, 12): 5}))
        return page

    def read(self) -> None:
        self._leave_out = self.autosave.running["id"] if self.autosave.running else None
        self.players.clear()
        self.habit.clear()
        self.progress.show_placeholder(tr("Select a player to see their progress."))
        self.players.placeholder = label = tr("Adding up the matches…")
        self.run(label, partial(_add_up, self._store, self._leave_out), self._show, self._fail)

    def _fail(self, trouble: OSError) -> None:
        self.players.placeholder = tr("The history cannot be read now.")
        self.report_trouble(trouble)

    def _show(self, result: tuple[Statistics, list[list[Cell]]]) -> None:
        statistics, rows = result
        self._careers = list(statistics.careers.values())
        self.players.placeholder = tr(
            "No matches yet. Each player's wins, busts and share of best moves will appear here.",
        )
        self.players.add_rows(rows)
        self._sort()
        for who, chart in self.charts.items():
            chart.show_counts(statistics.faces[who])
        self.charts[Thrower.REAL_DICE].setVisible(any(statistics.faces[Thrower.REAL_DICE]))
        if statistics.skipped:
            self.report(files.skipped(statistics.skipped))
        elif self._leave_out and not self.status.text():
            self.report(tr("The match in progress is not counted."))

    def _show_career(self, number: int) -> None:
        self.progress.show_career(self._careers[number])
        self.habit.setText(habit(self._careers[number]))
        # Tab does not stop on the habit, and Orca does not read a chart's description.
        self.progress.setAccessibleName(
            sentences(self.progress.accessibleName(), self.habit.text())
        )

    def _sort_by_heading(self, heading: int) -> None:
        is_again = heading == self.sort_by.currentIndex()
        self.reverse.setChecked(is_again and not self.reverse.isChecked())
        self.sort_by.setCurrentIndex(heading)

    def _sort(self) -> None:
        """Words from A to Z and numbers from the highest down, unless reversed."""
        heading, order = self.sort_by.currentIndex(), Qt.SortOrder
        is_rising = (heading < 2) != self.reverse.isChecked()
        self.players.sortByColumn(
            heading, order.AscendingOrder if is_rising else order.DescendingOrder
        )

    def _ask_to_export(self, name: str, write: _Export) -> None:
        save_csv(self, f"dice-blackjack-{name}.csv", partial(_write, write, self._store))


def _add_up(
    store: Store, leave_out: str | None, progress: Progress
) -> tuple[Statistics, list[list[Cell]]]:
    statistics = gather(store, progress, leave_out)
    return statistics, [_cells(career) for career in statistics.careers.values()]


def _cells(career: Career) -> list[Cell]:
    counts = career.counts
    return [
        career.name,
        players.role(career.level),
        *(Number(counts[each], number(counts[each])) for each in _COUNTED),
        _share(counts["busts"] / counts["games"] if counts["games"] else None),
        _share(career.best_move_share),
    ]


def _share(share: float | None) -> Number:
    return Number(-1, tr("none yet")) if share is None else Number(share, chance(share))


def _write(write: _Export, store: Store, file: TextIO, progress: Progress, semicolons: bool) -> str:
    skipped = write(store, file, progress, semicolons)
    return files.skipped(skipped) if skipped else ""
