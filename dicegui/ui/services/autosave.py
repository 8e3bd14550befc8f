"""Saves every move in the running file, and hands all that is finished on to the history.

The two never wait for each other. Whatever fails is told, and tried again.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dicegui import rules, tasks
from dicegui.controller import Controller
from dicegui.game.record import Record, steps
from dicegui.history import running
from dicegui.history.edits import Clear, Edit, SatTogether
from dicegui.history.entries import BadEntry, Entry, id_of
from dicegui.history.running import Running
from dicegui.history.trouble import Unavailable, kind_of, naming_trouble
from dicegui.system.files import is_missing, prepare_folder, set_aside
from dicegui.ui.services import old_settings
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files

_log = logging.getLogger(__name__)
_RETRY_MILLISECONDS = 2000
Words = Callable[[], str]  # a function, so that they can be made in another language


class Autosave(QObject):
    loaded = Signal()  # the last match, if there is one, is on the table
    warning = Signal(object)  # the Words for what is not saved; None once all is
    notice = Signal(object)  # the Words for something that happened once
    changed = Signal(str)  # what the history's screens show may be out of date; with any news
    edited = Signal(object)  # the Edit that has been made

    def __init__(self, controller: Controller, folder: Path, settings: Settings) -> None:
        super().__init__(controller)
        self.controller, self._settings, self._path = controller, settings, folder / "running.dice"
        self.history = HistoryWorker(self, folder / "history.sqlite")
        self.waiting: dict[str, Entry] = {}  # by id: what the history has not taken yet
        self._edits: list[Edit] = []  # that are under way
        self._is_read = self._has_file = False
        self._is_loaded = False  # until then, an empty table must not be saved
        self._running_id = ""
        self._not_saved: Words | None = None  # why the running file is out of date
        self._held_up: Words | None = None  # why the last match is not loaded, or entries wait
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._try_again)
        controller.to_save.connect(self._save_move)
        controller.left.connect(self._hold)
        controller.shown.connect(self._follow_table)
        controller.cleared.connect(self._follow_table)
        self.history.notice.connect(self.notice)
        self.history.replaced.connect(self.follow_history)

    @property
    def unsaved(self) -> list[Entry]:
        """All that the history may lack. A task may ask for it too."""
        table = self.controller.latest
        return [*self.waiting.values(), *([table] if table else [])]

    def load(self) -> None:
        try:
            prepare_folder(self._path.parent)
        except OSError as error:  # saving will warn, if it matters
            _log.warning("The game's folder could not be prepared: %s", error.strerror)
        self.history.mend()
        self._try_again()

    def keep(self, entry: Entry) -> None:
        """Save a round of practice, a list or a match, in place of its earlier self."""
        self._hold(entry)
        self._save_and_hand_on()

    def bring_back(self, record: Record) -> None:
        """Undo a deletion. An unfinished match returns to the table, if that is free."""
        if not self.controller.latest and rules.phase(record["match"]) != "over":
            self.controller.resume(record)
            self._save()
        else:
            self.keep(record)

    def edit(
        self,
        edit: Edit,
        on_done: Callable[[], object] = lambda: None,
        on_error: Callable[[OSError], object] | None = None,
    ) -> None:
        """Change the history, and then all that has yet to enter it."""
        self._edits.append(edit)
        self._save()  # so that after a kill, the next launch finishes it
        self._start(edit, on_done, on_error or self.tell_not_edited)

    def after_edits(self, owner: QObject, then: Callable[[], object]) -> None:
        """Call back once no edit is under way. Until then, `unsaved` may hold a forgotten name."""
        if self._edits:
            self.history.run(owner, lambda _: None, lambda _: self.after_edits(owner, then))
        else:
            then()

    def tell_not_edited(self, trouble: OSError) -> None:
        self.notice.emit(partial(files.not_edited, trouble))

    def follow_history(self, news: str = "") -> None:
        """Call it when the history has gained or lost matches behind the table's back."""
        if table := self.controller.latest:
            store = self.history.store
            self.history.run(self, lambda _: store.record(table["id"]), self._take_if_further)
        self._save_move()
        self.changed.emit(news)

    def seems_deleted(self) -> bool:
        with suppress(OSError):
            return self._has_file and is_missing(self._path)
        return False

    def finish_edits(self) -> bool:
        """Wait for those that are under way, and tell whether they were all made."""
        wanted, made = len(self._edits), list[Edit]()
        if wanted:
            counting = self.edited.connect(made.append)
            tasks.finish_history_work()
            QObject.disconnect(counting)
        return len(made) >= wanted

    def flush(self) -> bool:
        """Before quitting, wait for any edit, and tell whether all is saved."""
        self.finish_edits()
        if self.seems_deleted():
            self._save_move()
        elif self._not_saved:
            self._save()
        return not self._not_saved

    # The running file

    def _read(self) -> None:
        try:
            found = running.read(self._path)
        except BadEntry:
            with naming_trouble(self._path):
                kept = set_aside(self._path)
            _log.warning("The running file was damaged.")
            self.notice.emit(partial(files.last_match_set_aside, kept))
            found = Running(None, [], [])
        else:
            self._has_file = found is not None
        self._is_read = True
        if found:
            self.waiting = {id_of(each): each for each in found.waiting} | self.waiting
            self._edits += found.edits
            for edit in found.edits:
                self._start(edit, lambda: None, self.tell_not_edited)
            self._put_on_table(found.table)

    def _put_on_table(self, last: Record | None) -> None:
        has_begun_another, self._is_loaded = self.controller.latest is not None, True
        if last and has_begun_another:
            self._hold(last)
        elif last:
            self.controller.resume(last)
        if lab_list := old_settings.lab_list(self._settings):
            self.keep(lab_list)
        if not self._not_saved:
            old_settings.discard(self._settings)
        self._warn()
        if not has_begun_another:
            self.loaded.emit()

    def _save_move(self) -> None:
        table = self.controller.latest
        if table and rules.phase(table["match"]) == "over":
            self._hold(table)
        self._save_and_hand_on()

    def _save_and_hand_on(self) -> None:
        self._save()
        self._hand_on()

    def _save(self) -> None:
        if not (self._is_loaded or self.unsaved or self._edits):
            return
        was_deleted = self.seems_deleted()
        try:
            if not self._is_read:
                self._read()
            table, waiting = self.controller.latest, list(self.waiting.values())
            running.write(self._path, Running(table, waiting, self._edits))
        except Unavailable as trouble:
            self._not_saved = partial(files.not_saved_yet, trouble)
        else:
            self._has_file, self._not_saved = True, None
            if was_deleted:
                self.notice.emit(files.deleted)
        self._warn()

    def _try_again(self) -> None:
        if not self._is_read:
            try:
                self._read()
            except Unavailable as trouble:
                self._tell_not_opened(trouble)
        if self._is_read and not self._is_loaded:  # as after a migration, or on a new computer
            store = self.history.store
            self.history.run(self, store.last_played, self._take_last_played, self._tell_not_opened)
        if self._not_saved:
            self._save()
        self._hand_on()

    def _warn(self) -> None:
        if self._is_loaded and not self.waiting:
            self._held_up = None
        words = self._not_saved or self._held_up
        self.warning.emit(words)
        if words and not self._retry.isActive():
            self._retry.start()

    # The history

    def _hold(self, entry: Entry) -> None:
        self.waiting[id_of(entry)] = entry

    def _hand_on(self) -> None:
        if self.waiting and not self._edits:  # or an entry could slip past an edit, unchanged
            store, sent = self.history.store, list(self.waiting.values())
            on_done = partial(self._let_go, sent)
            self.history.run(self, lambda _: store.add(sent), on_done, self._tell_not_taken)

    def _let_go(self, taken: list[Entry], _: None) -> None:
        for entry in taken:
            if self.waiting.get(id_of(entry)) is entry:
                del self.waiting[id_of(entry)]
        self._save()
        self.changed.emit("")

    def _tell_not_taken(self, trouble: OSError) -> None:
        _log.warning("The history has not taken an entry: %s", kind_of(trouble).name)
        self._held_up = partial(files.not_in_history_yet, trouble)
        self._warn()

    def _tell_not_opened(self, trouble: OSError) -> None:
        self._held_up = partial(files.not_opened_yet, trouble)
        self._warn()

    def _take_last_played(self, last: Record | None) -> None:
        if not self._is_loaded:
            is_wanted = last and not old_settings.was_abandoned(self._settings, last)
            self._put_on_table(last if is_wanted else None)
            self._save()

    def _take_if_further(self, stored: Record | None) -> None:
        table = self.controller.latest
        if stored and table and stored["id"] == table["id"] and steps(stored) > steps(table):
            self.controller.resume(stored)
            self._save()

    def _start(
        self, edit: Edit, on_done: Callable[[], object], on_error: Callable[[OSError], object]
    ) -> None:
        def succeed(_: None) -> None:
            self._edits.remove(edit)
            self._follow_edit(edit)
            self._save_and_hand_on()
            self.edited.emit(edit)
            self.changed.emit("")
            on_done()

        def fail(trouble: OSError) -> None:
            self._edits.remove(edit)
            self._save_and_hand_on()
            on_error(trouble)

        store = self.history.store
        self.history.run(self, lambda _: store.apply(edit), succeed, fail, must_finish=True)

    def _follow_edit(self, edit: Edit) -> None:
        for id_, entry in list(self.waiting.items()):
            with suppress(SatTogether):  # in a match that began after the question was asked
                if after := edit.after(entry):
                    self.waiting[id_] = after
                else:
                    del self.waiting[id_]
        table = self.controller.latest
        if table and not (isinstance(edit, Clear) and rules.phase(table["match"]) != "over"):
            with suppress(SatTogether):
                if (record := edit.record_after(table)) is not table:
                    self.controller.replace(record)

    def _follow_table(self) -> None:
        """The screens leave the running match out, so they must hear when it ends."""
        record, before = self.controller.running, self._running_id
        self._running_id = record["id"] if record else ""
        if self._running_id != before:
            self.changed.emit("")
