"""Past matches, each with its log and its review."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication

from dicegui.game.record import Record
from dicegui.history.edits import Clear, Delete
from dicegui.history.store import Store
from dicegui.stats import match_list
from dicegui.stats.match_list import MatchList
from dicegui.tasks import Progress, Task
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.match_grid import (
    COLUMNS,
    PAGE,
    MatchGrid,
    as_seen,
    cells,
    is_running,
)
from dicegui.ui.screens.history.table_screen import TableScreen
from dicegui.ui.screens.saving import save_text
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import log
from dicegui.ui.text.phrases import alphabetical_key, listed, translator, without_marks
from dicegui.ui.widgets.cells import text_of
from dicegui.ui.widgets.grid import as_lines
from dicegui.ui.widgets.labels import TextView
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("history")


class MatchesScreen(TableScreen):
    help_page = "history#Matches"
    fewest_lines = 0  # its parts scroll by themselves
    review_wanted = Signal(object)  # of a Record

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self._shown: Record | None = None  # the match whose log is shown
        self._log_text = ""
        self._damaged = 0
        self._is_reading = False
        self._copying: Task | None = None
        self.matches = MatchGrid(lambda: autosave.running)
        self.make_sortable(self.matches, "matches_order", (COLUMNS.index("date"), True))
        #: The log is the text that tells, line by line, what happened in a match.
        self.log = TextView(tr("Log of the selected match"))
        self.log.setPlaceholderText(tr("The log of the selected match will appear here."))
        self.copy = SingleClickButton(tr("&Copy Log"))
        self.save = SingleClickButton(tr("&Save Log…"))
        beside = column({self.log: 1, row({self.copy: 1, self.save: 1}): 0})
        self.body.addLayout(row({self.matches: 65, beside: 35}))
        #: A button, a verb: look back at the choices of the selected match.
        self.review = self.add_button(tr("Re&view"), self._review, is_primary=True)
        self.delete = self.add_button(tr("&Delete Match…"), self._ask_to_delete)
        self.clear = self.add_button(tr("C&lear History…"), self._ask_to_clear)
        self.setFocusProxy(self.matches)
        self.copy.clicked.connect(self._copy_log)
        self.save.clicked.connect(self._ask_to_save)
        self.matches.selectionModel().selectionChanged.connect(self._show_chosen)
        self.matches.doubleClicked.connect(self.review.click)
        self.matches.sort_changed.connect(self._sort)
        self.matches.page_wanted.connect(self._fetch_page)
        self.matches.copy_wanted.connect(self._copy_rows)
        autosave.moved.connect(self._follow_play)
        self._show_chosen()

    def read(self) -> None:
        store, grid, name_key = self.autosave.store, self.matches, alphabetical_key()
        sorted_by, is_descending = grid.sorting or (0, True)
        top = max(grid.rowAt(0), 0)
        chosen = None if grid.chosen is None else grid.numbers[grid.chosen]

        def work(progress: Progress) -> tuple[MatchList, list[int], dict[int, Record]]:
            found = match_list.order(store, progress, COLUMNS[sorted_by], is_descending, name_key)
            page = _page(found.numbers, top) + ([chosen] if chosen in found.numbers else [])
            return found, page, store.records(page)

        self._is_reading = True
        grid.placeholder = words.reading()
        self.run(words.reading(), work, lambda result: self._show_list(*result), self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_play()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self._copying:  # or it would replace the clipboard long after the player has moved on
            self._copying.stop()

    def _sort(self) -> None:
        self.cancel_work()
        self.read()

    def _show_list(self, found: MatchList, page: list[int], records: dict[int, Record]) -> None:
        grid, self._damaged = self.matches, found.damaged
        grid.placeholder = words.no_matches()
        place = grid.chosen or 0
        grid.show_matches(found.numbers, records)
        if grid.numbers and grid.chosen is None:  # after a deletion, its neighbour
            grid.choose(min(place, len(grid.numbers) - 1))
        self._add_page(page, records)

    def _fetch_page(self, place: int) -> None:
        """One page at a time: a row that is still blank afterwards asks again."""
        if not self._is_reading:
            self._is_reading = True
            store, page = self.autosave.store, _page(self.matches.numbers, place)
            self.run(
                words.reading(),
                lambda _: store.records(page),
                partial(self._add_page, page),
                self._fail,
            )

    def _add_page(self, page: list[int], records: dict[int, Record]) -> None:
        was_blank = self.matches.chosen is not None and not self._shown
        self._is_reading = False
        self._damaged += len(set(page) - records.keys())
        self.matches.add_page(page, records)
        self.show_note("", self._damaged)
        self._show_chosen()
        if was_blank and self._shown:  # the row was blank when a screen reader came to it
            self.speech.say(listed(map(text_of, cells(self._shown, self.autosave.running))))

    def _fail(self, trouble: OSError) -> None:
        self.matches.show_matches([], {})
        self.matches.placeholder = words.unreadable()
        self._show_chosen()
        self.report_trouble(trouble)

    def _follow_play(self) -> None:
        if self.isVisible():
            self.matches.viewport().update()
            self._show_chosen()

    def _show_chosen(self) -> None:
        grid, before = self.matches, self._shown
        self._shown = record = None if grid.chosen is None else grid.record(grid.chosen)
        if record != before:
            self._show_log(log.whole(record["match"]) if record else "")
        # A review of the running match would give hints away.
        self.review.setEnabled(record is not None and not is_running(record, self.autosave.running))
        self.copy.setEnabled(record is not None)
        self.save.setEnabled(record is not None)
        self.delete.setEnabled(record is not None and len(grid.selected) == 1)
        self.clear.setEnabled(self._past_matches() > 0)

    def _show_log(self, text: str) -> None:
        """Only add to a log that has grown, so that its reader keeps their place."""
        old, self._log_text = self._log_text, text
        if text.startswith(f"{old}\n"):
            self.log.appendPlainText(text[len(old) + 1 :])
        elif text != old:
            self.log.setPlainText(text)

    def _past_matches(self) -> int:
        return len(self.matches.numbers) + self._damaged - bool(self.autosave.running)

    def _review(self) -> None:
        self.review_wanted.emit(self._shown)

    def _copy_rows(self) -> None:
        if numbers := [self.matches.numbers[place] for place in self.matches.selected]:
            work = partial(_lines, self.autosave.store, numbers, self.autosave.running)
            on_stopped = partial(self.report, tr("Nothing was copied."))
            on_done = self.matches.put_on_clipboard
            # It must finish, or a match that ends at the table would cancel it without a word.
            self._copying = self.run(
                tr("Copying…"), work, on_done, on_stopped=on_stopped, must_finish=True
            )

    def _copy_log(self) -> None:
        QApplication.clipboard().setText(without_marks(self._log_text))
        self.report(tr("The log is copied."))

    def _ask_to_save(self) -> None:
        assert self._shown
        name = f"dice-blackjack-{self._shown['started']:%Y-%m-%d-%H%M}.txt"
        text = without_marks(self._log_text)
        save_text(self, name, lambda file, _: print(text, file=file))

    def _ask_to_delete(self) -> None:
        assert self._shown
        self.ask_to_edit(
            Delete(self._shown["id"]),
            words.delete_question(self._shown, is_running(self._shown, self.autosave.running)),
            yes=tr("&Delete Match"),
            no=tr("&Keep Match"),
            done=tr("The match is deleted."),
        )

    def _ask_to_clear(self) -> None:
        self.ask_to_edit(
            Clear(),
            words.clear_question(self._past_matches()),
            yes=tr("&Clear History"),
            no=tr("&Keep History"),
            done=tr("The history is cleared."),
        )


def _page(numbers: list[int], place: int) -> list[int]:
    return numbers[max(place - PAGE, 0) : place + PAGE]


def _lines(
    store: Store, numbers: list[int], running: Record | None, progress: Progress
) -> list[str]:
    records = (record for _, record in store.every_record(progress, numbers) if record)
    return as_lines(cells(as_seen(record, running), running) for record in records)
