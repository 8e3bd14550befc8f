"""Past matches, evening by evening, each with its score sheet, its log and its review."""

from functools import partial
from typing import Self

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu

from dicegui.game import stand_ins
from dicegui.game.record import Record, is_forgotten
from dicegui.history.edits import Clear, Delete, Edit
from dicegui.history.summary import Summary, summary_of
from dicegui.stats import recent
from dicegui.stats.finding import Evening
from dicegui.tasks import Progress
from dicegui.ui.screens import renaming
from dicegui.ui.screens.editing import make_edit
from dicegui.ui.screens.history import match_rows, words
from dicegui.ui.screens.history.filtered import FilteredScreen, SharedFilter
from dicegui.ui.screens.history.match_rows import MatchRow
from dicegui.ui.screens.history.sorting import make_sortable
from dicegui.ui.screens.saving import save_text
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.score_sheet import SheetAndLog
from dicegui.ui.text import log
from dicegui.ui.text.phrases import translator, without_marks
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.grouped_grid import GroupedGrid
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton, ignore_second_click

tr = translator("history")


class MatchesScreen(FilteredScreen):
    help_page = "matches"
    fewest_lines = 0  # its parts scroll by themselves
    review_wanted = Signal(object)  # of a Record
    go_on_wanted = Signal(object)  # with an unfinished Record

    def __init__(self, settings: Settings, autosave: Autosave, shared: SharedFilter) -> None:
        super().__init__(settings, autosave, shared)
        self._listed: list[Summary] = []
        self._shown: Record | None = None  # the match on the score sheet
        self._deleted: list[Record] = []  # which can come back while the window is open
        self._to_choose = ""  # the id of a match that has come back
        self.matches = GroupedGrid(tr("Matches"), match_rows.headings(), wide=[1, 1, 1], lines=2)
        self.matches.rare_words = {2: match_rows.remarks()}
        make_sortable(self.matches, settings, "matches_order", at_first=(0, True))
        #: The log is the text that tells, line by line, what happened in a match.
        self.account = SheetAndLog(tr("Log of the selected match"))
        self.log = self.account.log
        self.log.setPlaceholderText(tr("The log of the selected match will appear here."))
        #: A button: put the selected match, which was left unfinished, back on the table.
        self.go_on = SingleClickButton(tr("&Go On with This Match"))
        self.copy = SingleClickButton(tr("&Copy Log"))
        self.save = SingleClickButton(tr("&Save Log…"))
        beside = column({self.account: 1, self.go_on: 0, row({self.copy: 1, self.save: 1}): 0})
        self.body.addLayout(row({self.matches: 64, beside: 36}))
        #: A button, a verb: look back at the choices of the selected match.
        self.review = self.add_button(tr("Re&view"), self._review, is_primary=True)
        self.delete = self.add_button(tr("&Delete Match"), self._delete)
        #: A button: the match that was deleted last returns to the history.
        self.undo = self.add_button(tr("&Undo Delete"), self._bring_back)
        #: A button. To clear is to delete all of it.
        self.clear = self.add_button(tr("C&lear History…"), self._ask_to_clear)
        undo_key = QAction(self, shortcut=QKeySequence(QKeySequence.StandardKey.Undo))
        undo_key.triggered.connect(self.undo.click)
        log_key = QAction(self, shortcut=QKeySequence("Ctrl+L"), autoRepeat=False)
        log_key.triggered.connect(lambda: self.account.show_log(self.log.isHidden()))
        self.addActions([undo_key, log_key])
        # In this role it appears before the others, and so moves none from under the mouse.
        self.buttons.addButton(self.undo, QDialogButtonBox.ButtonRole.ResetRole)
        self.matches.setFocus()
        self.go_on.clicked.connect(self._go_on)
        self.copy.clicked.connect(self._copy_log)
        self.save.clicked.connect(self._ask_to_save)
        self.account.sheet.menu_wanted.connect(self._offer_to_rename)
        self.matches.said.connect(self.report)
        self.matches.selectionModel().selectionChanged.connect(self._fetch_chosen)
        self.matches.doubleClicked.connect(self.review.click)
        autosave.controller.shown.connect(self._follow_play)
        autosave.edited.connect(self._follow_edit)
        self._show_record(None)

    def take_over(self, old: Self) -> None:
        self._deleted, self._to_choose = old._deleted, old._chosen_id
        self.account.setCurrentIndex(old.account.currentIndex())

    def show_found(self, found: list[Evening]) -> None:
        grid, catalogue, running_id = self.matches, self.catalogue, self._running_id
        is_deleted = self._chosen_id not in (match.id for match in catalogue.history.matches)
        place = max(grid.currentIndex().row(), 0) if is_deleted else 0
        self._listed = [match for evening in found for match in evening]
        ids = [match.id for match in self._listed]
        grid.placeholder = words.none_found() if catalogue.evenings else words.no_matches()
        grid.show_groups(
            [MatchRow(match, catalogue, running_id) for match in self._listed],
            ids,
            [number for number, evening in enumerate(found) for _ in evening],
            lambda number: match_rows.title_of(found[number], catalogue),
        )
        if self._to_choose in ids:
            grid.choose(ids.index(self._to_choose))
            self._to_choose = ""
        elif ids and grid.chosen is None:  # after a deletion, its neighbour
            grid.choose(grid.number_at(min(place, len(ids) - 1)))
        self.show_note("", catalogue.history.damaged)
        self._fetch_chosen()
        self._follow_play()

    def show_nothing(self, why: str) -> None:
        self.matches.placeholder = why
        self.matches.show_rows([])
        self._listed = []
        self._show_record(None)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_play()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not self.window().isVisible():
            self._deleted.clear()
            self.status.clear()  # its news would be old, and may offer an undo that is gone
            self._enable_buttons()

    @property
    def _chosen_id(self) -> str:
        return "" if self.matches.chosen is None else self._listed[self.matches.chosen].id

    @property
    def _chosen_is_over(self) -> bool:
        return self.matches.chosen is not None and self._listed[self.matches.chosen].is_over

    @property
    def _running_id(self) -> str:
        return self.running["id"] if self.running else ""

    def _follow_play(self) -> None:
        """The match on the table is the catalogue's last."""
        record, known = self.running, self.catalogue.history.matches
        if not (self.isVisible() and record and known and known[-1].id == record["id"]):
            return
        before, now = known[-1], summary_of(record)
        was_latest = self.catalogue.evenings[-1][-1] is before
        pause = (now.last_played - before.last_played).total_seconds()
        if pause >= recent.BREAK or (pause and not was_latest):
            self.read()  # it has moved in the list
            return
        if before in self._listed:
            row_ = MatchRow(now, self.catalogue, now.id)
            self.matches.replace_row(self._listed.index(before), row_)
        if self._chosen_id == now.id:
            self._show_record(record)

    def _follow_edit(self, edit: Edit) -> None:
        self._deleted = list(filter(None, map(edit.record_after, self._deleted)))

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
        self._shown = record
        self.account.show_record(record and self.catalogue.recoloured(record))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        is_shown = self._shown is not None and self._shown["id"] == self._chosen_id
        # A review of the running match would give hints away.
        self.review.setEnabled(is_shown and self._chosen_id != self._running_id)
        is_left = self._chosen_id not in ("", self._running_id) and not self._chosen_is_over
        self.go_on.setVisible(is_left)
        self.go_on.setEnabled(is_left and is_shown)
        self.copy.setEnabled(is_shown)
        self.save.setEnabled(is_shown)
        self.delete.setEnabled(is_shown and len(self.matches.selected) == 1)
        self.undo.setEnabled(bool(self._deleted))
        self.undo.setVisible(bool(self._deleted))

    def _review(self) -> None:
        assert self._shown
        self.review_wanted.emit(self.catalogue.recoloured(self._shown))

    def _go_on(self) -> None:
        assert self._shown
        newer = self.autosave.waiting.get(self._shown["id"])  # which the history has yet to take
        record = newer if isinstance(newer, dict) else self._shown
        recoloured = self.catalogue.recoloured(record)
        are_apart = len(set(recoloured["colours"].values())) == len(record["colours"])
        #: After Go On with This Match has put another match on the table.
        kept = tr("The match that you were playing is kept in this list, marked “Not finished”.")
        self.matches.setFocus()
        self.report(kept if self.running else "")
        self.go_on_wanted.emit(recoloured if are_apart else record)
        ignore_second_click()  # Miss may be right under this button

    def _offer_to_rename(self, name: str, place: QPoint) -> None:
        if self._shown and name in stand_ins.people(self._shown) and not is_forgotten(name):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            rename = partial(renaming.ask_for_name, self, self.autosave, name, self.report)
            menu.addAction(tr("&Rename…"), rename)
            menu.popup(place)

    def _log_text(self) -> str:
        assert self._shown
        return without_marks(log.whole(self._shown["match"]))

    def _copy_log(self) -> None:
        QApplication.clipboard().setText(self._log_text())
        self.report(tr("The log is copied."))

    def _ask_to_save(self) -> None:
        assert self._shown
        name = f"dice-blackjack-{self._shown['started']:%Y-%m-%d-%H%M}.txt"
        save_text(self, name, self._log_text())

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
        #: After Undo Delete: the match is in the history again.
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
        self.run(words.reading(), count, ask, is_awaited=True)
