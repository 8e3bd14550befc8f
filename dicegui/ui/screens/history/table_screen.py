"""What Matches and Players share: a table that remembers its order, and edits of the history."""

from PySide6.QtCore import QTimer
from shiboken6 import isValid

from dicegui.history.edits import Edit
from dicegui.tasks import NOTICEABLE_MILLISECONDS
from dicegui.ui.screens.history import words
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.grid import Grid
from dicegui.ui.widgets.progress import ProgressRow

tr = translator("history")


class TableScreen(HistoryScreen):
    def make_sortable(self, grid: Grid, setting: str, at_first: tuple[int, bool]) -> None:
        match self.settings.recall(setting, [*at_first]):
            case [int(column), bool(descends)] if column in range(grid.model().columnCount()):
                grid.allow_sorting(column, descends)
            case _:
                grid.allow_sorting(*at_first)
        grid.sort_changed.connect(lambda: self.settings.remember(setting, grid.sorting))
        grid.said.connect(self.report)

    def show_note(self, note: str, damaged: int) -> None:
        skipped = files.skipped(damaged) if damaged else ""
        if skipped not in self.note.text():
            self.speech.say(skipped)
        self.note.setText(sentences(note, skipped))
        self.note.setVisible(bool(self.note.text()))

    def ask_to_edit(self, edit: Edit, question: str, yes: str, no: str, done: str) -> None:
        messages.ask(self, question, yes, lambda: self._edit(edit, done), no)

    def _edit(self, edit: Edit, done: str) -> None:
        """The edit goes on if this screen is closed, or is made anew in another language."""

        def show_share(share: float) -> None:
            if isValid(progress):
                progress.bar.show_share(share)

        def succeed() -> None:
            if isValid(progress):
                progress.deleteLater()
                self.report(done)

        def fail(trouble: OSError) -> None:
            if isValid(progress):
                progress.deleteLater()
            if isValid(self) and self.isVisible():
                messages.tell(self, words.not_edited(trouble))
            else:
                autosave.notice.emit(lambda: words.not_edited(trouble))

        autosave = self.autosave
        progress = ProgressRow(tr("Changing the history…"), can_be_cancelled=False)
        progress.hide()
        self.progress_rows.addWidget(progress)
        QTimer.singleShot(NOTICEABLE_MILLISECONDS, progress, progress.show)
        autosave.edit(edit, succeed, fail, show_share)
