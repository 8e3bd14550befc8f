"""Past matches, each with its log and its review."""

import sys

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.game.record import Record, game_number
from dicegui.history.store import Row, Store, readable
from dicegui.ui.screens.saving import save_text
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files, log
from dicegui.ui.text.phrases import joined, listed, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.cells import Cell
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.labels import TextView
from dicegui.ui.widgets.layouts import row

tr = translator("history")
_Page = tuple[int, list[Row], list[Record]]  # where it was asked for, and what was found
_PAGE = 30


class MatchesScreen(HistoryScreen):
    help_page = "history"
    fewest_lines = 0  # its parts scroll by themselves
    review_wanted = Signal(object)  # of a Record

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self._store = autosave.store
        self._records: list[Record] = []
        self._oldest_read, self._skipped = sys.maxsize, 0
        self.matches = Grid(
            tr("Matches"),
            [
                tr("Date"),
                tr("Players"),
                tr("Winners"),
                tr("Games"),
            ],
            [1, 2],
            lines=2,
        )
        self.log = TextView(tr("Log of the selected match"))
        self.log.setPlaceholderText(tr("The log of the selected match will appear here."))
        self.body.addLayout(row({self.matches: 63, self.log: 37}))
        self.review = self.add_button(tr("Re&view"), self._review)
        self.copy = self.add_button(tr("&Copy Log"), self._copy)
        self.save = self.add_button(tr("&Save Log…"), self._ask_to_save)
        self.clear = self.add_button(tr("C&lear History…"), self._ask_to_clear)
        self.on_enter = self.review
        self.matches.row_chosen.connect(self._show_match)
        self.matches.doubleClicked.connect(self.review.click)
        self.matches.more_wanted.connect(self._read_page)

    @property
    def _selected(self) -> Record:
        return self._records[self.matches.currentIndex().row()]

    def read(self) -> None:
        self.matches.setFocus()
        self.matches.clear()
        self.log.clear()
        self._records, self._oldest_read, self._skipped = [], sys.maxsize, 0
        for button in self.review, self.copy, self.save, self.clear:
            button.setEnabled(False)
        self._read_page()

    def _read_page(self) -> None:
        store, before = self._store, self._oldest_read
        self.run(
            tr("Reading the history…"),
            lambda _: _page(store, before),
            self._add_page,
        )

    def _add_page(self, page: _Page) -> None:
        before, rows, records = page
        if before != self._oldest_read:
            return  # it was asked for twice
        if shown := self.autosave.running:
            records = [shown if self._is_running(each) else each for each in records]
        self._records += records
        self.matches.add_rows([self._cells(each) for each in records], has_more=bool(records))
        if not self._records:
            self.matches.placeholder = tr(
                "No matches yet. "
                "Every match that you play will be listed here, with its log and review.",
            )
        elif not self.matches.selectionModel().hasSelection():
            self.matches.selectRow(0)
        if skipped := len(rows) - len(records):
            self._skipped += skipped
            self.report(files.skipped(self._skipped))
        if rows:
            self._oldest_read = rows[-1].number
            self.clear.setEnabled(True)
        if rows and not records:  # with no new row to scroll to, the list would not ask for more
            self._read_page()

    def _cells(self, record: Record) -> list[Cell]:
        match = record["match"]
        winners = rules.match_winners(match)
        unfinished = tr("(in progress)") if self._is_running(record) else tr("(unfinished)")
        dice = tr("real dice") if record["real_dice"] else ""
        return [
            files.date_and_time(record["started"]),
            listed(match["names"]),
            joined(winners) if winners else unfinished,
            f"{game_number(record)}\n{dice}".strip(),
        ]

    def _is_running(self, record: Record) -> bool:
        return self.autosave.running is not None and record["id"] == self.autosave.running["id"]

    def _show_match(self, row: int) -> None:
        record = self._records[row]
        self.log.setPlainText(_log_of(record))
        self.review.setEnabled(not self._is_running(record))  # it would give hints away
        self.copy.setEnabled(True)
        self.save.setEnabled(True)

    def _review(self) -> None:
        self.review_wanted.emit(self._selected)

    def _copy(self) -> None:
        QApplication.clipboard().setText(_log_of(self._selected))
        self.report(tr("The log is copied."))

    def _ask_to_save(self) -> None:
        name = f"dice-blackjack-{self._selected['started']:%Y-%m-%d-%H%M}.txt"
        text = _log_of(self._selected)
        save_text(self, name, lambda file, _: print(text, file=file))

    def _ask_to_clear(self) -> None:
        question = tr(
            "Delete all past matches, and the statistics with them? This cannot be undone.",
        )
        messages.ask(self, question, tr("&Clear History"), self._clear)

    def _clear(self) -> None:
        store, running = self._store, self.autosave.running
        self.run(
            tr("Clearing the history…"),
            lambda _: store.clear(running),
            lambda _: self.autosave.changed.emit(tr("The history is cleared.")),
        )


def _page(store: Store, before: int) -> _Page:
    rows = store.page(before, _PAGE)
    return before, rows, [record for _, record in readable(rows)]


def _log_of(record: Record) -> str:
    return log.whole(record["match"])
