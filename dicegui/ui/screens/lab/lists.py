"""The Lab's named lists: as the history has them, and each with its own steps to undo."""

from collections.abc import Iterable
from typing import Self

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from dicegui.history.class_lists import ClassList, new_class_list
from dicegui.history.edits import Delete, Edit
from dicegui.history.store import Contents
from dicegui.tasks import Task
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings

_CHOSEN = "lab_list"


class UndoableList(QUndoStack):
    def __init__(self, parent: QObject, now: ClassList) -> None:
        super().__init__(parent)
        self.now = now

    @property
    def is_blank(self) -> bool:
        return not (self.now.title or self.now.pupils or self.count())

    def follow_edit(self, edit: Edit) -> None:
        """Edit every step too, or Undo would bring a forgotten pupil back."""
        self.now = edit.list_after(self.now) or self.now
        for step in map(self.command, range(self.count())):
            assert isinstance(step, _Change)
            step.other = edit.list_after(step.other) or step.other


class _Change(QUndoCommand):
    """Doing and undoing are the same: the list trades places with its `other` version."""

    def __init__(self, owner: UndoableList, other: ClassList) -> None:
        super().__init__()
        self._owner, self.other = owner, other

    def redo(self) -> None:
        self._owner.now, self.other = self.other, self._owner.now

    def undo(self) -> None:
        self.redo()


class ClassLists(QObject):
    """While it knows of no list, it offers a blank one, which is stored once it is changed.

    That one has an id of its own, so it never replaces a list that could not be read.
    """

    changed = Signal()
    was_read = Signal(object)  # with the OSError if that failed, and else with None

    def __init__(self, parent: QObject, autosave: Autosave, settings: Settings) -> None:
        super().__init__(parent)
        self._autosave, self._settings = autosave, settings
        self._by_id: dict[str, UndoableList] = {}
        self._reading: Task | None = None
        self.chosen = self._add(UndoableList(self, new_class_list("")))
        autosave.edited.connect(self._follow_edit)

    @property
    def all(self) -> list[ClassList]:
        return [each.now for each in self._by_id.values()]

    def choose(self, id_: str) -> None:
        self.chosen = self._by_id[id_]
        self._settings.remember(_CHOSEN, id_)
        self.changed.emit()

    def change_to(self, after: ClassList) -> None:
        if after != self.chosen.now:
            self.chosen.push(_Change(self.chosen, after))
            self._keep_chosen()

    def undo(self) -> None:
        self.chosen.undo()
        self._keep_chosen()

    def redo(self) -> None:
        self.chosen.redo()
        self._keep_chosen()

    def create(self, title: str) -> None:
        self.chosen = self._add(UndoableList(self, new_class_list(title)))
        self._keep_chosen()

    def delete_chosen(self) -> None:
        self._autosave.edit(Delete(self.chosen.now.id))

    def read(self) -> None:
        if self._reading:
            self._reading.cancel()
        history = self._autosave.history
        self._reading = history.run(self, history.store.contents, self._take, self._do_without)

    def take_over(self, old: Self) -> None:
        self._by_id = {}
        for each in old._by_id.values():
            self._add(each)
        self.chosen = old.chosen
        self.changed.emit()

    def _add(self, undoable: UndoableList) -> UndoableList:
        undoable.setParent(self)
        self._by_id[undoable.now.id] = undoable
        return undoable

    def _keep_chosen(self) -> None:
        self._autosave.keep(self.chosen.now)
        self.choose(self.chosen.now.id)

    def _take(self, history: Contents) -> None:
        self._become(history.class_lists)
        self.was_read.emit(None)

    def _do_without(self, trouble: OSError) -> None:
        self._become(each.now for each in self._by_id.values() if not each.is_blank)
        self.was_read.emit(trouble)

    def _follow_edit(self, edit: Edit) -> None:
        for each in self._by_id.values():
            each.follow_edit(edit)
        self._become(filter(edit.list_after, self.all))
        self.changed.emit()

    def _become(self, stored: Iterable[ClassList]) -> None:
        """A list that something else has changed loses its steps, which would undo that too."""
        waiting = [each for each in self._autosave.waiting.values() if isinstance(each, ClassList)]
        found = {each.id: each for each in [*stored, *waiting]}
        if not found:
            blank = self.chosen.now if self.chosen.is_blank else new_class_list("")
            found = {blank.id: blank}
        if found == {each.id: each for each in self.all}:
            return
        for id_, each in list(self._by_id.items()):
            if found.get(id_) != each.now:
                self._by_id.pop(id_).deleteLater()
        for id_, class_list in found.items():
            if id_ not in self._by_id:
                self._add(UndoableList(self, class_list))
        wanted = self.chosen.now.id, self._settings.recall(_CHOSEN, ""), *found
        self.chosen = self._by_id[next(id_ for id_ in wanted if id_ in found)]
        self.changed.emit()
