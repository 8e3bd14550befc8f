"""Past matches, each with its log and its review."""

from functools import partial
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication

from dicegui.game.record import Record
from dicegui.history.edits import Clear, Delete, Edit
from dicegui.history.store import Contents
from dicegui.history.summary import Summary, summary_of
from dicegui.stats import recent
from dicegui.tasks import Progress
from dicegui.ui.screens.editing import make_edit
from dicegui.ui.screens.history import match_rows, words
from dicegui.ui.screens.history.sorting import make_sortable
from dicegui.ui.screens.saving import save_text
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import log
from dicegui.ui.text.phrases import translator, without_marks
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.labels import TextView
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("history")


class MatchesScreen(HistoryScreen):
    help_page = "history#Matches"
    fewest_lines = 0  # its parts scroll by themselves
    review_wanted = Signal(object)  # of a Record

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self._stored = Contents([], [], [], 0)
        self._listed: list[Summary] = []
        self._shown: Record | None = None  # the match whose log is shown
        self._log_text = ""
        self._deleted: list[Record] = []  # which can come back while the window is open
        self._to_choose = ""  # the id of a match that has come back
        self.matches = Grid(tr("Matches"), match_rows.headings(), wide=[1, 1, 1, 2], lines=2)
        make_sortable(self.matches, settings, "matches_order", at_first=(0, True))
        #: The log is the text that tells, line by line, what happened in a match.
        self.log = TextView(tr("Log of the selected match"))
        self.log.setPlaceholderText(tr("The log of the selected match will appear here."))
        self.copy = SingleClickButton(tr("&Copy Log"))
        self.save = SingleClickButton(tr("&Save Log…"))
        beside = column({self.log: 1, row({self.copy: 1, self.save: 1}): 0})
        self.body.addLayout(row({self.matches: 65, beside: 35}))
        #: A button, a verb: look back at the choices of the selected match.
        self.review = self.add_button(tr("Re&view"), self._review, is_primary=True)
        self.delete = self.add_button(tr("&Delete Match"), self._delete)
        #: A button: the match that was deleted last returns to the history.
        self.undo = self.add_button(tr("&Bring It Back"), self._bring_back)
        self.clear = self.add_button(tr("C&lear History…"), self._ask_to_clear)
        undo_key = QAction(self, shortcut=QKeySequence(QKeySequence.StandardKey.Undo))
        undo_key.triggered.connect(self.undo.click)
        self.addAction(undo_key)
        self.setFocusProxy(self.matches)
        self.copy.clicked.connect(self._copy_log)
        self.save.clicked.connect(self._ask_to_save)
        self.matches.said.connect(self.report)
        self.matches.selectionModel().selectionChanged.connect(self._fetch_chosen)
        self.matches.doubleClicked.connect(self.review.click)
        autosave.controller.shown.connect(self._follow_play)
        autosave.edited.connect(self._follow_edit)
        self._show_record(None)

    def take_over(self, old: Self) -> None:
        self._deleted, self._to_choose = old._deleted, old._chosen_id

    def read(self) -> None:
        self.matches.placeholder = words.reading()
        self.run(words.reading(), self.store.contents, self._show_list, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_play()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not self.window().isVisible():
            self._deleted.clear()
            self._enable_buttons()

    @property
    def _chosen_id(self) -> str:
        return "" if self.matches.chosen is None else self._listed[self.matches.chosen].id

    @property
    def _running_id(self) -> str:
        return self.running["id"] if self.running else ""

    def _show_list(self, stored: Contents) -> None:
        grid, place = self.matches, max(self.matches.currentIndex().row(), 0)
        self._stored, self._listed = stored, recent.with_table(stored, self.running).matches
        ids = [match.id for match in self._listed]
        grid.placeholder = words.no_matches()
        grid.show_rows(match_rows.rows_of(self._listed, self._running_id), ids)
        if self._to_choose in ids:
            grid.choose(ids.index(self._to_choose))
            self._to_choose = ""
        elif ids and grid.chosen is None:  # after a deletion, its neighbour
            grid.choose(grid.number_at(min(place, len(ids) - 1)))
        self.show_note("", stored.damaged)
        self._fetch_chosen()

    def _fail(self, trouble: OSError) -> None:
        self._show_list(Contents([], [], [], 0))
        self.matches.placeholder = words.unreadable()
        self.report_trouble(trouble)

    def _follow_play(self) -> None:
        """The match on the table is listed last."""
        record = self.running
        if self.isVisible() and record and self._listed and self._listed[-1].id == record["id"]:
            (row_,) = match_rows.rows_of([summary_of(record)], record["id"])
            self.matches.replace_row(len(self._listed) - 1, row_)
            if self._chosen_id == record["id"]:
                self._show_record(record)

    def _follow_edit(self, edit: Edit) -> None:
        self._deleted = list(filter(None, map(edit.record_after, self._deleted)))
        if not isinstance(edit, Delete):  # names may have gone, even if nobody is looking now
            self.matches.show_rows([])
            self._stored, self._listed = Contents([], [], [], 0), []
            self._show_record(None)

    def _fetch_chosen(self) -> None:
        id_ = self._chosen_id

        def show(record: Record | None) -> None:
            if id_ == self._chosen_id:
                self._show_record(record)

        if not id_ or id_ == self._running_id:
            self._show_record(self.running if id_ else None)
        else:
            self._enable_buttons()
            self.run(words.reading(), lambda _: self.store.record(id_), show)

    def _show_record(self, record: Record | None) -> None:
        if record != self._shown:
            self._shown = record
            self._show_log(log.whole(record["match"]) if record else "")
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        is_shown = self._shown is not None and self._shown["id"] == self._chosen_id
        # A review of the running match would give hints away.
        self.review.setEnabled(is_shown and self._chosen_id != self._running_id)
        self.copy.setEnabled(is_shown)
        self.save.setEnabled(is_shown)
        self.delete.setEnabled(is_shown and len(self.matches.selected) == 1)
        self.undo.setEnabled(bool(self._deleted))
        self.undo.setVisible(bool(self._deleted))

    def _show_log(self, text: str) -> None:
        """Only add to a log that has grown, so that its reader keeps their place."""
        old, self._log_text = self._log_text, text
        if text.startswith(f"{old}\n"):
            self.log.appendPlainText(text[len(old) + 1 :])
        elif text != old:
            self.log.setPlainText(text)

    def _review(self) -> None:
        self.review_wanted.emit(self._shown)

    def _copy_log(self) -> None:
        QApplication.clipboard().setText(without_marks(self._log_text))
        self.report(tr("The log is copied."))

    def _ask_to_save(self) -> None:
        assert self._shown
        name = f"dice-blackjack-{self._shown['started']:%Y-%m-%d-%H%M}.txt"
        save_text(self, name, without_marks(self._log_text))

    def _delete(self) -> None:
        assert self._shown
        is_running = self._shown["id"] == self._running_id
        record = self.autosave.controller.latest if is_running else self._shown
        assert record

        def offer_it_back() -> None:
            self._deleted.append(record)
            self._enable_buttons()
            self.report(words.deleted())

        self.matches.setFocus()
        make_edit(self, self.autosave, Delete(record["id"]), offer_it_back)

    def _bring_back(self) -> None:
        record = self._deleted.pop()
        self._to_choose = record["id"]
        self.matches.setFocus()
        self._enable_buttons()
        self.autosave.bring_back(record)
        self.report(tr("The match is back."))

    def _ask_to_clear(self) -> None:
        def count(progress: Progress) -> str:
            past = self.store.contents(progress).without(running)
            return words.clear_question(past, bool(self.store.set_aside_files()))

        def ask(question: str) -> None:
            if self.isVisible():
                messages.ask(self, question, tr("&Clear History"), clear, tr("&Keep History"))

        running, done = self.running, partial(self.report, tr("The history is cleared."))
        clear = partial(make_edit, self, self.autosave, Clear(self._running_id), done)
        self.run(words.reading(), count, ask, must_finish=True)
