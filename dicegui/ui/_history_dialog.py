"""Past matches, each with its log and its review."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from dicegui import narration, rules
from dicegui._files import replacing
from dicegui._phrases import joined
from dicegui.history._record import Record
from dicegui.history._store import Row, Store, readable
from dicegui.ui import _messages, _words
from dicegui.ui._grid import Grid
from dicegui.ui._job import Job, Progress
from dicegui.ui._labels import TextView
from dicegui.ui._screen import Screen

_Page = tuple[int, list[Row], list[Record]]  # where it was asked for, and what was found
_PAGE = 30
_EMPTY = "No matches yet. Every match that you play will be listed here, with its log and review."


class HistoryDialog(Screen):
    def __init__(self, parent: QWidget, store: Store, running: Record | None) -> None:
        super().__init__(parent, "History")
        self._store, self._running = store, running
        self._records: list[Record] = []
        self._oldest_read, self._skipped = sys.maxsize, 0
        self.matches = Grid("Matches", ["Date", "Players", "Winners", "Games"], [1, 2], lines=2)
        self.log = TextView("Log of the selected match")
        self.log.setPlaceholderText("The log of the selected match will appear here.")
        columns = QHBoxLayout()
        self.body.addLayout(columns)
        columns.addWidget(self.matches, 63)
        columns.addWidget(self.log, 37)
        self.review = self.add_button("Re&view", self._review)
        self.copy = self.add_button("&Copy Log", self._copy)
        self.save = self.add_button("&Save Log…", self._ask_to_save)
        self.clear = self.add_button("C&lear History…", self._ask_to_clear)
        self.add_close_button()
        self.review.setDefault(True)
        self.matches.row_chosen.connect(self._show_match)
        self.matches.doubleClicked.connect(self.review.click)
        self.matches.more_wanted.connect(self._read_page)
        self._empty()
        self.appeared.connect(self._read_page)

    @property
    def _selected(self) -> Record:
        return self._records[self.matches.currentIndex().row()]

    def _empty(self) -> None:
        self.matches.setFocus()
        self.matches.clear()
        self.log.clear()
        self._records, self._oldest_read, self._skipped = [], sys.maxsize, 0
        for button in self.review, self.copy, self.save, self.clear:
            button.setEnabled(False)

    def _read_page(self) -> None:
        job = Job(self, partial(_page, self._store, self._oldest_read))
        job.finished.connect(self._add_page)
        job.failed.connect(self.report)
        job.start()

    def _add_page(self, page: _Page) -> None:
        before, rows, records = page
        if before != self._oldest_read:
            return  # it was asked for twice, or before the history was cleared
        if shown := self._running:  # its stored self may hold a die that is still in the air
            records = [shown if self._is_running(each) else each for each in records]
        self._records += records
        self.matches.add_rows([self._cells(each) for each in records], has_more=bool(records))
        if not self._records:
            self.matches.placeholder = _EMPTY
        elif not self.matches.selectionModel().hasSelection():
            self.matches.selectRow(0)
        if skipped := len(rows) - len(records):
            self._skipped += skipped
            self.report(_words.skipped(self._skipped))
        if rows:
            self._oldest_read = rows[-1].number
            self.clear.setEnabled(True)
        if rows and not records:  # with no new row to scroll to, the list would not ask for more
            self._read_page()

    def _cells(self, record: Record) -> list[str]:
        match = record["match"]
        winners = rules.match_winners(match)
        unfinished = "(in progress)" if self._is_running(record) else "(unfinished)"
        return [
            f"{record['started']:%Y-%m-%d}\n{record['started']:%H:%M}",
            ", ".join(match["names"]),
            joined(winners) if winners else unfinished,
            str(rules.game_number(match)),
        ]

    def _is_running(self, record: Record) -> bool:
        return self._running is not None and record["id"] == self._running["id"]

    def _show_match(self, row: int) -> None:
        record = self._records[row]
        self.log.setPlainText(_log_of(record))
        self.review.setEnabled(not self._is_running(record))  # that would be a coach unawares
        self.copy.setEnabled(True)
        self.save.setEnabled(True)

    def _review(self) -> None:
        from dicegui.ui._review_dialog import ReviewDialog  # it needs the solver

        _messages.present(ReviewDialog(self, self._selected))

    def _copy(self) -> None:
        QApplication.clipboard().setText(_log_of(self._selected))
        self.report("The log is copied.")

    def _ask_to_save(self) -> None:
        name = f"dice-blackjack-{self._selected['started']:%Y-%m-%d-%H%M}.txt"
        _messages.ask_where_to_save(self, name, "Text", self._save)

    def _save(self, path: Path) -> None:
        try:
            with replacing(path, "utf-8") as file:
                print(_log_of(self._selected), file=file)
        except OSError as error:
            self.report(_words.not_written(error))
        else:
            self.report(f"Saved as {path.name}")

    def _ask_to_clear(self) -> None:
        question = "Delete all past matches, and the statistics with them? This cannot be undone."
        _messages.ask(self, question, "&Clear History", self._clear)

    def _clear(self) -> None:
        self._store.forget_unsaved(keep=self._running)
        job = Job(self, lambda progress: self._store.clear(keep=self._running))
        job.finished.connect(self._cleared)
        job.failed.connect(self.report)
        job.start()

    def _cleared(self) -> None:
        self._empty()
        self._read_page()
        self.report("The history is cleared.")


def _page(store: Store, before: int, progress: Progress) -> _Page:
    rows = store.page(before, _PAGE)
    return before, rows, [record for _, record in readable(rows)]


def _log_of(record: Record) -> str:
    return "\n".join(narration.transcript(record["match"]))
