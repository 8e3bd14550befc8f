"""Makes an edit of the history for a window, which may be closed before the edit is over."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from dicegui.history.edits import Edit
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.text import files
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets import messages

tr = translator("history")


def make_edit(
    asker: QWidget, autosave: Autosave, edit: Edit, on_done: Callable[[], object]
) -> None:
    def succeed() -> None:
        if isValid(asker):
            on_done()

    def fail(trouble: OSError) -> None:
        if isValid(asker) and asker.isVisible():
            messages.tell(asker, files.not_edited(trouble))
        else:
            autosave.tell_not_edited(trouble)

    autosave.edit(edit, succeed, fail)
    if isinstance(asker, HistoryScreen):  # an empty job, whose bar shows until the edit is over
        asker.run(tr("Changing the history…"), lambda _: None, lambda _: None)


def for_good() -> str:
    return tr("This cannot be undone.")
