"""What all the screens of the side windows share, and what those that read the history share."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics, QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QDialogButtonBox,
    QPushButton,
    QSplitter,
    QWidget,
)

from dicegui.game.record import Record
from dicegui.tasks import NOTICEABLE_MILLISECONDS, Progress, Task
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import ENTER_KEYS, SingleClickButton, ignore_second_click
from dicegui.ui.widgets.progress import ProgressRow
from dicegui.ui.widgets.sizing import Scrolling

tr = translator("window")
_WATCH_MILLISECONDS = 2000


class Screen(QWidget):
    """A `note` on top, a `body` to fill, and a last row with a `status` line and buttons."""

    help_page = "rules"  # the page of the manual that F1 opens
    uses_history = False  # so its tasks go to the history's worker
    fewest_lines = 24  # a body with less room than this many lines of text scrolls

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.speech = settings, Speech(self)
        self.on_enter: QPushButton | None = None  # pressed by an Enter that nothing else wants
        self.note, self.status = Label(style="note"), Label(style="note")
        self.status.setMinimumWidth(1)  # or a long path would widen the window
        self.body, self.buttons = column({}), QDialogButtonBox()
        self.close_button = SingleClickButton(tr("Close"))
        self.buttons.addButton(self.close_button, QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.rejected.connect(lambda: self.window().close())
        self.buttons.rejected.connect(ignore_second_click)  # Miss may be right under Close
        self.scrolling = Scrolling(self)
        self.scrolling.fill(self.body)
        line = QFontMetrics(QApplication.font()).height()
        self.scrolling.content.setMinimumHeight(line * self.fewest_lines)
        # As a window opens, Orca reads out all its labels, and so every chart and lane, unless
        # they are in a splitter.
        pane = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        pane.addWidget(self.scrolling)
        self.progress_rows = column({})
        self._tasks: dict[ProgressRow, Task] = {}
        self._spared: set[ProgressRow] = set()  # by `cancel_work`
        self._last_row = row({self.status: 1})
        self.setLayout(column({self.note: 0, pane: 1, self.progress_rows: 0, self._last_row: 0}))

    def add_button(
        self, text: str, on_click: Callable[[], object], is_primary: bool = False
    ) -> QPushButton:
        button = SingleClickButton(text)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        button.clicked.connect(lambda: on_click())
        if is_primary:
            button.setObjectName("primary")
            self.on_enter = button
        return button

    def take_over(self, old: Self) -> None:
        """Go on where the same screen stood in another language."""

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
        is_awaited: bool = False,
        must_finish: bool = False,
    ) -> Task:
        """Run a task, under a labelled bar if it takes long. It reports the share that is done.

        With `on_stopped`, the bar has a Cancel button. Without `on_error`, trouble is reported.
        Work that `is_awaited` by the player outlasts `cancel_work`, but not the program.
        """

        def end(callback: Callable[..., object], *result: object) -> None:
            self._forget(progress)
            callback(*result)

        def fail(trouble: OSError) -> None:
            end(on_error or self.report_trouble, trouble)
            self._after_trouble(trouble)

        def show() -> None:
            if progress in self._tasks:
                progress.show()
                self.speech.say(label)

        progress = ProgressRow(label, can_be_cancelled=on_stopped is not None)
        progress.hide()
        self.progress_rows.addWidget(progress)
        QTimer.singleShot(NOTICEABLE_MILLISECONDS, progress, show)
        self._tasks[progress] = task = Task(
            progress,
            work,
            on_done=partial(end, on_done),
            on_error=fail,
            on_progress=progress.bar.show_share,
            on_stopped=partial(end, on_stopped or (lambda: None)),
            must_finish=must_finish,
            uses_history=self.uses_history,
        )
        progress.cancelled.connect(task.stop)
        if is_awaited or must_finish:
            self._spared.add(progress)
        return task

    def cancel_work(self) -> bool:
        """Silently drop the running tasks that need not finish. Tell whether there were any."""
        dropped = self._tasks.keys() - self._spared
        for progress in dropped:
            self._tasks[progress].cancel()
            self._forget(progress)
        return bool(dropped)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.buttons.parent():  # only now, as Tab meets widgets in the order of their adding
            self._last_row.addWidget(self.buttons)
            self.buttons.show()
        self.note.setVisible(bool(self.note.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_status()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that has the focus, or else the main one, as in a dialog."""
        focus = self.focusWidget()
        button = focus if isinstance(focus, QPushButton) else self.on_enter
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if button and event.key() in ENTER_KEYS and is_plain and not event.isAutoRepeat():
            button.click()
        else:
            event.ignore()

    def _after_trouble(self, trouble: OSError) -> None:
        """A task has failed, and the player has been told."""

    def _place_status(self) -> None:
        """Beside the buttons, or above them if it would be squeezed into more than two lines."""
        room, way = self.width() - self.buttons.sizeHint().width(), QBoxLayout.Direction
        fits = self.status.fontMetrics().horizontalAdvance(self.status.text()) < 1.4 * room
        self._last_row.setDirection(way.LeftToRight if fits else way.TopToBottom)

    def _forget(self, progress: ProgressRow) -> None:
        del self._tasks[progress]
        self._spared.discard(progress)
        progress.hide()
        progress.deleteLater()


class HistoryScreen(Screen):
    """Calls `read` whenever the history has changed, but only while the screen can be seen."""

    uses_history = True

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings)
        self.autosave, self.store = autosave, autosave.history.store
        self._is_out_of_date, self._has_failed = True, False
        self._watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self._watch.timeout.connect(autosave.history.look_for_changes)
        autosave.changed.connect(self._follow)
        autosave.edited.connect(self.status.clear)  # it may hold a name that is forgotten

    def read(self) -> None:
        """Fill the screen from the history, with `run`."""
        raise NotImplementedError

    @property
    def running(self) -> Record | None:
        """The unfinished match on the table, as the players see it, with no die in the air."""
        return self.autosave.controller.running

    def show_note(self, note: str, damaged: int) -> None:
        skipped = files.skipped(damaged) if damaged else ""
        if skipped not in self.note.text():
            self.speech.say(skipped)
        self.note.setText(sentences(note, skipped))
        self.note.setVisible(bool(self.note.text()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._is_out_of_date:
            self._follow()
        self.autosave.history.look_for_changes()
        self._watch.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._watch.stop()
        self._is_out_of_date |= self.cancel_work()

    def _follow(self, news: str = "") -> None:
        self._is_out_of_date = not self.isVisible()
        if self.isVisible():
            self.cancel_work()
            if news or self._has_failed:
                self.report(news)
            self._has_failed = False
            self.read()

    def _after_trouble(self, trouble: OSError) -> None:
        self._is_out_of_date = self._has_failed = True
        self.autosave.history.note(trouble)  # which may end by saying that the history has changed
