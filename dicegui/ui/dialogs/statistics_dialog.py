"""What all the matches add up to."""

from collections import Counter
from functools import partial
from typing import TextIO

from PySide6.QtWidgets import QTabWidget, QWidget

from dicegui._tasks import Progress
from dicegui.history import export
from dicegui.history.database import Unavailable
from dicegui.history.statistics import Statistics, Thrower, gather
from dicegui.history.store import Store
from dicegui.ui.dialogs.faces_chart import FacesChart
from dicegui.ui.dialogs.large_dialog import LargeDialog
from dicegui.ui.dialogs.saving import save_csv
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.text import files, players
from dicegui.ui.text.phrases import chance, number, tr
from dicegui.ui.widgets.grid import Cell, Grid, Number
from dicegui.ui.widgets.layouts import row


class StatisticsDialog(LargeDialog):
    def __init__(self, parent: QWidget, autosave: Autosave) -> None:
        super().__init__(parent, tr("Statistics"))
        self._store = autosave.store
        headings = [
            tr("Player"),
            tr("Plays as"),
            tr("Matches\nplayed"),
            tr("Matches\nwon"),
            tr("Games\nplayed"),
            tr("Games\nwon"),
            tr("Bust\nrate"),
            tr("Best\nmove"),
        ]
        self.players = Grid(tr("Players"), headings)
        self.charts = {who: FacesChart(who, n) for n, who in enumerate(Thrower)}
        dice, self.tabs = QWidget(), QTabWidget()
        dice.setLayout(row(dict.fromkeys(self.charts.values(), 1)))
        self.tabs.addTab(self.players, tr("&Players"))
        self.tabs.addTab(dice, tr("Are the &dice fair?"))
        self.body.addWidget(self.tabs)
        self.export = self.add_button(tr("&Export Moves as CSV…"), self._ask_to_export)
        self.tabs.setFocus()
        notes = [
            tr(
                "A shared win counts as a win. "
                "Best move is how often a choice was as good as the coach's."
            ),
            tr("Every die ever thrown here, against what fair dice would show on average."),
        ]
        self.note.setText(notes[0])
        self.tabs.currentChanged.connect(lambda tab: self.note.setText(notes[tab]))
        self.damage_found.connect(autosave.rescue)
        autosave.rescued.connect(self._start_again)
        self._start_again()

    def _start_again(self, news: str = "") -> None:
        self.cancel_work()
        self.report(news)
        self.players.clear()
        self.players.placeholder = label = tr("Adding up the matches…")
        self.run(label, partial(_add_up, self._store), self._show, self._fail)

    def _fail(self, trouble: Unavailable | OSError) -> None:
        self.players.placeholder = tr("The history cannot be read now.")
        self.report_trouble(trouble)

    def _show(self, result: tuple[Statistics, list[list[Cell]]]) -> None:
        statistics, rows = result
        self.players.placeholder = tr(
            "No matches yet. Each player's wins, busts and share of best moves will appear here."
        )
        self.players.add_rows(rows)
        for who, chart in self.charts.items():
            chart.show_counts(statistics.faces[who])
        if statistics.skipped:
            self.report(files.skipped(statistics.skipped))

    def _ask_to_export(self) -> None:
        save_csv(self, "dice-blackjack-moves.csv", partial(_write_moves, self._store))


def _add_up(store: Store, progress: Progress) -> tuple[Statistics, list[list[Cell]]]:
    statistics = gather(store, progress)
    rows: list[list[Cell]] = []
    people_first = sorted(statistics.careers, key=lambda who: (who[1] or "", who[0]))
    for career in map(statistics.careers.__getitem__, people_first):
        rows.append([career.name, players.role(career.level), *_cells(career.counts)])
    return statistics, rows


def _cells(counts: Counter[str]) -> list[Number]:
    def share(part: str, whole: str) -> Number:
        if not counts[whole]:
            return Number(-1, tr("none yet"))
        return Number(counts[part] / counts[whole], chance(counts[part] / counts[whole]))

    counted = "matches", "matches_won", "games", "games_won"
    totals = [Number(counts[each], number(counts[each])) for each in counted]
    return [*totals, share("busts", "games"), share("best_choices", "choices")]


def _write_moves(store: Store, file: TextIO, progress: Progress, semicolons: bool) -> str:
    skipped = export.write_moves(store, file, progress, semicolons)
    return files.skipped(skipped) if skipped else ""
