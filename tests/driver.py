"""Runs the real window inside a test's own process, and plays it as a person would."""

import threading
import time
from contextlib import contextmanager
from operator import attrgetter
from unittest.mock import patch

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAction,
    QColor,
    QImage,
    QKeySequence,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton
from shiboken6 import isValid

from dicegui import tasks
from dicegui.controller import Pace
from dicegui.ui.app import make_window
from dicegui.ui.screens.side_window import SideWindow
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import sentences, without_marks
from dicegui.ui.widgets.messages import dialog_over
from dicegui.ui.widgets.one_press import _ClickGuard
from tests.stored import leave, on_the_table

INSTANT = Pace(tumble=0, thinking=0, hold=0)


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        QApplication.processEvents()
        time.sleep(0.001)  # which, unlike QTest.qWait, lets Python's other threads run
    return result


def wait(seconds):
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end, seconds + 20)


def settle():
    """Let all work in the background finish, and its results arrive."""
    for _ in range(4):  # a result may start more work
        tasks._pool.waitForDone()
        tasks._worker.waitForDone()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def busy_history():
    """Keep the history's worker on one long job. Do not `settle` meanwhile."""
    is_over = threading.Event()
    tasks.Task(QApplication.instance(), lambda _: is_over.wait(60), uses_history=True)
    try:
        yield
    finally:
        is_over.set()
    settle()


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    settle()


def wait_out_double_click(widget):
    """After a dialog has come or gone, a window ignores the mouse for a moment."""
    handle = widget.window().windowHandle()
    wait_until(lambda: settle() or not handle.findChildren(_ClickGuard))


def use_the_mouse(act, widget, at_once=False):
    """Go through the window, as a real mouse does. `at_once` is as part of a double click."""
    if not at_once:
        wait_out_double_click(widget)
    middle = widget.mapTo(widget.window(), widget.rect().center())
    act(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    settle()


class Listener:
    """Stands where a screen reader would, and hears only what is announced."""

    def __init__(self):
        self._voices, self._heard = [], []

    def listen_to(self, speech):
        """Hear what it is given to say from now on."""
        speech._timer.stop()
        speech._unspoken.clear()
        self._voices.append(speech)
        speech._timer.timeout.disconnect()
        speech._timer.timeout.connect(lambda: self._let_speak(speech))

    @property
    def heard(self):
        """Each remark on its own, though several may come in one announcement."""
        QApplication.processEvents()  # the focus may be on its way
        for speech in filter(isValid, self._voices):
            if speech._timer.isActive():  # spare the test its wait
                speech._timer.stop()
                self._let_speak(speech)
        return self._heard

    def _let_speak(self, speech):
        remarks, events = list(speech._unspoken), []
        with patch.object(QAccessible, "updateAccessibility", events.append):
            speech._speak()
        for event in events:
            if isinstance(event, QAccessibleAnnouncementEvent):
                assert event.message() == sentences(*remarks)
                self._heard += remarks


class Driver:
    def __init__(self, folder, dice, records=(), pace=INSTANT, **settings):
        self.folder = folder
        if records:
            leave(folder, records)
        self._stack = []  # the windows that have had the focus, the latest last
        QApplication.instance().focusChanged.connect(self._note_focus)
        self.window = window = make_window(QApplication.instance(), folder, dice)
        self.settings, self.controller = window.settings, window.controller
        for key, choice in settings.items():
            self.settings.choose(getattr(Settings, key), choice)
        self._listener = Listener()
        self._listener.listen_to(window.speech)
        window.sound.is_on = False
        if pace:
            self.controller.pace, self.table.beat = pace, pace.tumble
        window.open()
        settle()

    menus = property(attrgetter("window.menus"))
    area = property(attrgetter("window.area"))
    table = property(attrgetter("area.table"))
    controls = property(attrgetter("area.controls"))

    @property
    def said(self):
        if not QApplication.activeWindow():  # a desktop sees to that, when a dialog has closed
            self.front.activateWindow()
        return self._listener.heard

    @property
    def record(self):
        return self.controller.record

    @property
    def allowed(self):
        return self.controller.commands

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def front(self):
        """The window that gets the keys, as a desktop would choose it."""
        seen = (w for w in reversed(self._stack) if isValid(w) and w.isVisible() and not w.parent())
        latest = next(seen, self.window)
        return dialog_over(latest) or latest

    @property
    def screen(self):
        """What the side window in front is showing. A real desktop takes a moment to raise it."""
        wait_until(lambda: isinstance(self.front, SideWindow))
        return self.front.current

    def go_to(self, widget):
        """Bring a widget's window to the front."""
        self._stack.append(widget.window())
        self.front.activateWindow()
        wait_until(self.front.isActiveWindow)

    def _note_focus(self, old, new):
        if new:
            owner = new.window().parentWidget() or new  # a dialog stands for its window
            self._stack = [*filter(isValid, self._stack), owner.window()]

    @property
    def match(self):
        return self.record["match"]

    @property
    def saved(self):
        return on_the_table(self.folder)

    @property
    def log(self):
        return without_marks(self.area.account.log.toPlainText()).splitlines()

    def press(self, *keys):
        """Press keys, such as "R" or "Ctrl+Z", on whatever has the focus."""
        for key in keys:
            front = self.front
            front.activateWindow()
            wait_until(front.isActiveWindow)
            QTest.keySequence(front.windowHandle(), QKeySequence(key))
            settle()

    def choose(self, item):
        """Choose the menu item with this text."""
        actions = self.menus.findChildren(QAction)
        next(each for each in actions if each.text().replace("&", "") == item).trigger()
        settle()

    def listen(self):
        """Add to `said` what the dialog or screen in front speaks from now on."""
        speaker = self.screen if isinstance(self.front, SideWindow) else self.dialog
        self._listener.listen_to(speaker.speech)

    def enter_names(self, *names):
        for name in names:
            self.dialog.entry.setText(name)
            self.press("Return")

    def answer(self, text):
        """Click the button with this text in the window that is in front."""
        buttons = [each for each in self.front.findChildren(QPushButton) if each.isVisible()]
        click(next(each for each in buttons if each.text().replace("&", "") == text))

    def save_as(self, path):
        """Answer the file dialog that is open."""
        self.dialog.findChild(QLineEdit).setText(str(path))
        self.dialog.accept()
        settle()

    def discard_side_windows(self):
        while self.window.side.windows:
            _, window = self.window.side.windows.popitem()
            window.close()
            window.deleteLater()

    def quit(self):
        while self.dialog:
            self.dialog.reject()
        tasks.cancel_all()
        QApplication.instance().focusChanged.disconnect(self._note_focus)
        self.discard_side_windows()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        settle()


def rows_of(grid):
    """The text of each cell of a table, as it is sorted now."""
    model = grid.model()
    columns = range(model.columnCount())
    return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]


def shows(widget, colour, area=None):
    """Tell whether any pixel of a widget, or of an area of it, has exactly this colour."""
    image = widget.grab(area or widget.rect()).toImage().convertToFormat(QImage.Format.Format_RGB32)
    return QColor(colour).rgb() in memoryview(image.constBits()).cast("I")


def shown(window, kind):
    """The widgets of one kind that can be seen in a window, and not in a dialog above it."""
    return [w for w in window.findChildren(kind) if w.isVisible() and w.window() is window]
