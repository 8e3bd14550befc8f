"""The frame that all large dialogs share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QSplitter,
    QTabBar,
    QWidget,
)

from dicegui.history.database import Damaged
from dicegui.tasks import NOTICEABLE_MILLISECONDS, Progress, Task
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import files
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton
from dicegui.ui.widgets.progress import ProgressRow
from dicegui.ui.widgets.sizing import Scrolling, scale_text

tr = translator("window")


class LargeDialog(QDialog):
    """A heading with a `note`, a `body` to fill, and a last row with a status line and buttons."""

    fewest_lines = 24  # a body with less room than this scrolls
    damage_found = Signal()  # by work that was `run` on the history

    def __init__(self, parent: QWidget, title: str, heading: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowMaximizeButtonHint)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint)
        self.setWindowTitle(title)
        self.setMinimumSize(parent.minimumSize() * 0.97)
        self.resize(parent.size() * 0.92)
        scale_text(self, self.size())  # now, while there is nothing to restyle
        self.speech = Speech(self)
        self.status = Label(style="note")
        self.status.setMinimumWidth(1)  # or a long path would widen the dialog
        self.note, self.heading = Label(style="note"), Label(heading or title, "heading")
        self.heading.setWordWrap(False)
        self.body, self.buttons = column({}), QDialogButtonBox()
        self.close_button = self.buttons.addButton(
            tr("Close"), QDialogButtonBox.ButtonRole.RejectRole
        )
        self.close_button.setDefault(True)
        self.buttons.rejected.connect(self.reject)
        first_row = row({self.heading: 0, self.note: 1})
        first_row.setSpacing(18)
        self.scrolling = scrolling = Scrolling(self)
        scrolling.fill(self.body)
        scrolling.content.setMinimumHeight(
            QFontMetrics(QApplication.font()).height() * self.fewest_lines
        )
        # As a dialog opens, Orca reads out all its labels, and so every chart and lane, unless
        # they are in a splitter.
        pane = QSplitter(childrenCollapsible=False)
        pane.addWidget(scrolling)
        self._progress_rows = column({})
        self._tasks: dict[ProgressRow, Task] = {}
        self._last_row = row({self.status: 1, self.buttons: 0})
        layout = column({first_row: 0, pane: 1, self._progress_rows: 0, self._last_row: 0})
        layout.setContentsMargins(14, 8, 14, 10)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        # Tab follows the order in which widgets were added, and the buttons were added first.
        for button in sorted(self.buttons.buttons(), key=QWidget.x):
            QWidget.setTabOrder(self.previousInFocusChain() or self, button)
        super().showEvent(event)
        # Orca reads a dialog's first tab in place of its title, so the tab carries the title.
        if bar := self.findChild(QTabBar):
            bar.setAccessibleTabName(0, f"{self.windowTitle()}, {bar.tabText(0).replace('&', '')}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale_text(self, self.size())
        self._place_status()

    def reject(self) -> None:
        """While a file is being saved, cancel that and stay open, so that the news is seen."""
        saving = [task for task in self._tasks.values() if task.must_finish]
        for task in saving:
            task.stop()
        if not saving:
            super().reject()

    def add_button(
        self, text: str, on_click: Callable[[], object], is_primary: bool = False
    ) -> QPushButton:
        button = SingleClickButton(text)
        button.setAutoDefault(True)  # so that Enter presses it once it has the focus
        button.setObjectName("primary" if is_primary else "")
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        button.setDefault(is_primary)
        button.clicked.connect(lambda: on_click())
        return button

    def report(self, words: str) -> None:
        """Show and speak a piece of news."""
        self.status.setText(words)
        self._place_status()
        self.speech.say(words)

    def report_trouble(self, trouble: OSError) -> None:
        self.report(files.trouble(trouble))

    def run(
        self,
        label: str,
        work: Callable[[Progress], object],
        on_done: Callable[[Any], object],
        on_error: Callable[[OSError], object] | None = None,
        on_stopped: Callable[[], object] | None = None,
        must_finish: bool = False,
    ) -> None:
        """Run a task, under a labelled bar if it takes long. It reports the share that is done.

        With `on_stopped`, the bar has a Cancel button. Without `on_error`, trouble is reported.
        """

        def end(callback: Callable[..., object], *result: object) -> None:
            self._forget(progress)
            callback(*result)

        def fail(trouble: OSError) -> None:
            end(on_error or self.report_trouble, trouble)
            if isinstance(trouble, Damaged):
                self.damage_found.emit()

        def show() -> None:
            if progress in self._tasks:
                progress.show()
                self.speech.say(label)

        progress = ProgressRow(label, can_be_cancelled=on_stopped is not None)
        progress.hide()
        self._progress_rows.addWidget(progress)
        QTimer.singleShot(NOTICEABLE_MILLISECONDS, progress, show)
        self._tasks[progress] = task = Task(
            progress,
            work,
            on_done=partial(end, on_done),
            on_error=fail,
            on_progress=progress.bar.show_share,
            on_stopped=partial(end, on_stopped or (lambda: None)),
            must_finish=must_finish,
        )
        progress.cancelled.connect(task.stop)

    def cancel_work(self) -> None:
        """Drop all that is running, unheard, except the saving of files."""
        for progress, task in list(self._tasks.items()):
            if not task.must_finish:
                task.cancel()
                self._forget(progress)

    def _place_status(self) -> None:
        """Beside the buttons, or above them if it would be squeezed into more than two lines."""
        room, way = self.width() - self.buttons.sizeHint().width(), QBoxLayout.Direction
        fits = self.status.fontMetrics().horizontalAdvance(self.status.text()) < 1.4 * room
        self._last_row.setDirection(way.LeftToRight if fits else way.TopToBottom)

    def _forget(self, progress: ProgressRow) -> None:
        del self._tasks[progress]
        progress.hide()
        progress.deleteLater()
