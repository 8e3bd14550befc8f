"""The field that takes one name, or a whole pasted list."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator

from dicegui.history.pasted_list import MOST_CHARACTERS, MOST_LINES
from dicegui.ui.widgets.name_field import NameField


class _Shortener(QValidator):
    """Keeps just enough of an overlong paste to be refused. Qt would lay out all of it, slowly."""

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        lines = text[: MOST_CHARACTERS + 1].splitlines(keepends=True)
        kept = "".join(lines[: MOST_LINES + 1])
        return QValidator.State.Acceptable, kept, cursor


class PasteField(NameField):
    def __init__(self) -> None:
        super().__init__()
        self.setMaxLength(2**30)  # Qt would cut a paste short in silence, at 32,767
        self.setValidator(_Shortener(self))

    def event(self, event: QEvent) -> bool:
        """With no typing of its own to undo or redo, it leaves those keys to the list."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
                return False
            if event.matches(QKeySequence.StandardKey.Redo) and not self.isRedoAvailable():
                return False
        return super().event(event)
