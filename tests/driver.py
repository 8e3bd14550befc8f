"""Runs the real window inside a test's own process, and plays it as a person would."""

import time

from PySide6.QtCore import QEvent, Qt, QThreadPool, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from dicegui.controller import Pace
from dicegui.history._store import Store
from dicegui.ui._app import frame
from dicegui.ui._game import Game
from dicegui.ui._settings import Settings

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
    for _ in range(3):  # a result may start more work
        QThreadPool.globalInstance().waitForDone()
        QApplication.processEvents()
        after_dialogs_appear = QTimer(singleShot=True)
        after_dialogs_appear.start(2)
        wait_until(lambda timer=after_dialogs_appear: not timer.isActive())
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def click(widget):
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    settle()


def use_the_mouse(act, widget):
    """Go through the window, as a real mouse does."""
    middle = widget.mapTo(widget.window(), widget.rect().center())
    act(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=middle)
    settle()


class Driver:
    def __init__(self, folder, dice, records=(), pace=INSTANT, **settings):
        for record in records:
            Store(folder / "history.sqlite", print).save(record)
        self.settings = Settings(folder / "settings.ini")
        for key, choice in settings.items():
            self.settings[key] = choice
        self.window = frame(QApplication.instance(), self.settings)
        self.window.show()
        self.game = Game(self.window, self.settings, folder, dice)
        self.controller, self.menus, self.area = (
            self.game.controller,
            self.game.menus,
            self.game.area,
        )
        self.table, self.panel = self.area.table, self.area.panel
        self.said, self.record, self.allowed = [], None, set()
        self.game.announcer.said.connect(self.said.append)
        self.controller.shown.connect(lambda record: setattr(self, "record", record))
        self.controller.allowed.connect(lambda allowed: setattr(self, "allowed", allowed))
        self.game.sound.is_on = False
        if pace:
            self.controller.pace, self.table.beat = pace, pace.tumble
        self.game.open()
        settle()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def match(self):
        return self.record["match"]

    @property
    def saved(self):
        return self.game.autosave.store.newest()

    @property
    def log(self):
        return self.area.log.toPlainText().splitlines()

    def press(self, *keys):
        """Press keys, such as "R" or "Ctrl+Z", on whatever has the focus."""
        for key in keys:
            front = self.dialog or self.window
            front.activateWindow()
            wait_until(front.isActiveWindow)
            QTest.keySequence(front.windowHandle(), QKeySequence(key))
            settle()

    def enter_names(self, *names):
        for name in names:
            self.dialog.entry.setText(name)
            self.press("Return")

    def answer(self, text):
        """Click the button with this text in the dialog that is open."""
        buttons = self.dialog.findChildren(QPushButton)
        click(next(each for each in buttons if each.text().replace("&", "") == text))

    def quit(self):
        while self.dialog:
            self.dialog.reject()
        self.controller.set_paused(True)
        self.game.close()
        self.window.hide()
        for part in self.controller, self.window, self.game.autosave, self.settings:
            part.deleteLater()
        settle()
