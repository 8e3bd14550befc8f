"""What all the matches add up to."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QTabWidget, QWidget

from dicegui._files import replacing
from dicegui._phrases import percent
from dicegui.history._statistics import Statistics, gather
from dicegui.history._store import Store
from dicegui.ui import _messages, _words
from dicegui.ui._faces_chart import FacesChart
from dicegui.ui._grid import Grid
from dicegui.ui._job import Job, Progress
from dicegui.ui._screen import Screen

_HEADINGS = (
    *("Player", "Plays as", "Matches\nplayed", "Matches\nwon", "Games\nplayed", "Games\nwon"),
    *("Bust\nrate", "Best\nmove"),
)
_NOTES = (
    "A shared win counts as a win. Best move is how often a choice was as good as the coach's.",
    "Every die ever thrown here, against what fair dice would show on average.",
)
_EMPTY = "No matches yet. Each player's wins, busts and share of best moves will appear here."


class StatisticsDialog(Screen):
    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent, "Statistics")
        self._store = store
        self.players = Grid("Players", _HEADINGS)
        self.players.placeholder = "Adding up the matches…"
        self.charts = {who: FacesChart(who, n) for n, who in enumerate(Statistics().faces)}
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress")
        dice, self.tabs = QWidget(), QTabWidget()
        side_by_side = QHBoxLayout(dice)
        side_by_side.setContentsMargins(0, 0, 0, 0)
        for chart in self.charts.values():
            side_by_side.addWidget(chart)
        self.tabs.addTab(self.players, "&Players")
        self.tabs.addTab(dice, "Are the &dice fair?")
        self.body.addWidget(self.tabs)
        self.body.addWidget(self.progress)
        self.export = self.add_button("&Export Moves as CSV…", self._ask_to_export)
        self.add_close_button()
        self.tabs.setFocus()
        self.note.setText(_NOTES[0])
        self.tabs.currentChanged.connect(lambda tab: self.note.setText(_NOTES[tab]))

        job = self._job(partial(_add_up, store))
        job.finished.connect(self._show)
        self.appeared.connect(job.start)

    def _job(self, work: Callable[[Progress], object]) -> Job:
        self.progress.setValue(0)
        self.progress.show()
        job = Job(self, work)
        job.progressed.connect(self.progress.setValue)
        job.finished.connect(self.progress.hide)
        job.failed.connect(self._fail)
        return job

    def _fail(self, reason: str) -> None:
        self.progress.hide()
        self.players.placeholder = "" if self.players.rows else "The history cannot be read now."
        self.report(reason)

    def _show(self, result: tuple[Statistics, list[list[str]]]) -> None:
        statistics, rows = result
        self.players.placeholder = _EMPTY
        self.players.add_rows(rows)
        for who, chart in self.charts.items():
            chart.show_counts(statistics.faces[who])
        if statistics.skipped:
            self.report(_words.skipped(statistics.skipped))

    def _ask_to_export(self) -> None:
        _messages.ask_where_to_save(self, "dice-blackjack-moves.csv", "CSV", self._export)

    def _export(self, path: Path) -> None:
        job = self._job(partial(_write_moves, self._store, path))
        job.finished.connect(self.report)
        job.start()


def _add_up(store: Store, progress: Progress) -> tuple[Statistics, list[list[str]]]:
    statistics, rows = gather(store, progress), []
    people_first = sorted(statistics.careers, key=lambda who: (who[1] or "", who[0]))
    for career in map(statistics.careers.__getitem__, people_first):
        role = f"{career.level} computer" if career.level else "Person"
        for plays_as, counts in (role, career.alone), ("Person, coached", career.coached):
            if counts:
                rows.append([career.name, plays_as, *_cells(counts)])
    return statistics, rows


def _cells(counts: Counter[str]) -> list[str]:
    def share(part: str, whole: str) -> str:
        return percent(counts[part] / counts[whole]) if counts[whole] else "none yet"

    totals = [f"{counts[each]:,}" for each in ("matches", "matches_won", "games", "games_won")]
    return [*totals, share("busts", "games"), share("best_choices", "choices")]


def _write_moves(store: Store, path: Path, progress: Progress) -> str:
    from dicegui.history import _export  # on first use, so that the dialog opens sooner

    with replacing(path, _export.ENCODING, newline="") as file:
        skipped = _export.export(store, file, progress)
    return f"Saved as {path.name}" + (f". {_words.skipped(skipped)}" if skipped else "")
