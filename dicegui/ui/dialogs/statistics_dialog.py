"""What all the matches add up to."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QProgressBar, QTabWidget, QWidget

from dicegui._system.files import replacing
from dicegui._tasks import Progress, Task
from dicegui.history import export
from dicegui.history.database import Unavailable
from dicegui.history.statistics import Statistics, Thrower, gather
from dicegui.history.store import Store
from dicegui.ui.dialogs.faces_chart import FacesChart
from dicegui.ui.dialogs.large_dialog import LargeDialog
from dicegui.ui.dialogs.saving import ask_where_to_save
from dicegui.ui.text import files, players
from dicegui.ui.text.phrases import chance, number, sentences, tr
from dicegui.ui.widgets.grid import Cell, Grid, Number
from dicegui.ui.widgets.layouts import row


class StatisticsDialog(LargeDialog):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, tr("Statistics"))
        self._store = store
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
        self.players.placeholder = tr("Adding up the matches…")
        self.charts = {who: FacesChart(who, n) for n, who in enumerate(Thrower)}
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        dice, self.tabs = QWidget(), QTabWidget()
        dice.setLayout(row(dict.fromkeys(self.charts.values(), 1)))
        self.tabs.addTab(self.players, tr("&Players"))
        self.tabs.addTab(dice, tr("Are the &dice fair?"))
        self.body.addWidget(self.tabs)
        self.body.addWidget(self.progress)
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
        self._work(partial(_add_up, store), self._show)

    def _work(self, work: Callable[[Progress], object], use: Callable[[Any], None]) -> None:
        def finish(result: object) -> None:
            self.progress.hide()
            use(result)

        self.progress.setValue(0)
        self.progress.show()
        Task(
            self, work, finish, self._fail, lambda share: self.progress.setValue(round(share * 100))
        )

    def _fail(self, trouble: Unavailable | OSError) -> None:
        self.progress.hide()
        self.players.placeholder = (
            "" if self.players.rows else tr("The history cannot be read now.")
        )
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
        ask_where_to_save(self, "dice-blackjack-moves.csv", "CSV", self._export)

    def _export(self, path: Path) -> None:
        self._work(partial(_write_moves, self._store, path), self.report)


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


def _write_moves(store: Store, path: Path, progress: Progress) -> str:
    with replacing(path, export.ENCODING, newline="") as file:
        skipped = export.write_moves(store, file, progress)
    return sentences(files.saved(path), files.skipped(skipped) if skipped else "")
