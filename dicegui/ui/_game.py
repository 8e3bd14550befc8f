"""Makes the parts of the running game, and wires them together."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QThreadPool
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui._dice import Dice
from dicegui.controller import PACES, Controller
from dicegui.history._record import Record
from dicegui.ui import _messages
from dicegui.ui._announcer import Announcer
from dicegui.ui._autosave import Autosave
from dicegui.ui._commentator import Commentator
from dicegui.ui._dialogs import Dialogs
from dicegui.ui._main_window import MainWindow
from dicegui.ui._menus import Menus
from dicegui.ui._one_press import RepeatGuard
from dicegui.ui._play_area import PlayArea
from dicegui.ui._settings import Settings
from dicegui.ui._sound import Sound


class Game(QObject):
    def __init__(self, window: MainWindow, settings: Settings, folder: Path, dice: Dice) -> None:
        """Fill a window that is already on the screen."""
        super().__init__(window)
        self._window, self._settings = window, settings
        self.autosave = autosave = Autosave(folder / "history.sqlite")
        self.controller = controller = Controller(dice, autosave.save)
        self.menus = menus = Menus(window, settings)
        self.announcer, self.sound = Announcer(window), Sound()
        self.area = PlayArea(controller, menus, self.announcer)
        self._commentator = Commentator(controller, self.announcer, self.sound)
        self._dialogs = Dialogs(window, menus, controller, autosave.store)

        for command, action in menus.commands.items():
            action.triggered.connect(partial(controller.do, command))
        menus.quit.triggered.connect(window.close)
        menus.repeat.triggered.connect(self.announcer.repeat)
        menus.read_table.triggered.connect(self._commentator.read_table)
        menus.full_screen.triggered.connect(window.toggle_full_screen)
        menus.full_screen.setChecked(window.isFullScreen())
        window.full_screen_changed.connect(menus.full_screen.setChecked)
        self._dialogs.covered.connect(controller.set_paused)  # timers run on under a dialog
        self._dialogs.covered.connect(self.area.set_covered)
        autosave.loaded.connect(self._go_on)
        autosave.warned.connect(self.area.warning.set_text)
        autosave.noticed.connect(self.area.notice.add_text)
        menus.sound.toggled.connect(lambda on: self.announcer.say("Sound on." if on else "Muted."))
        settings.changed.connect(self._apply_settings)

        window.may_close = self._may_close
        self._repeat_guard = RepeatGuard(window.windowHandle())
        window.setCentralWidget(self.area)
        self.area.show()  # now, because a hidden widget cannot take the focus
        self.area.rest_focus()
        self._apply_settings()

    def open(self) -> None:
        """Go on with the unfinished match if there is one, or else ask who is playing."""
        if damaged := self._settings.set_aside:
            told = f"The settings file was damaged. It has been set aside as {damaged}"
            self.area.notice.add_text(told)
        self.autosave.load()

    def close(self) -> None:
        self.sound.close()
        QThreadPool.globalInstance().waitForDone()

    def _go_on(self, record: Record | None) -> None:
        if record:
            self.controller.resume(record)
        if record and rules.phase(record["match"]) != "over":
            self._commentator.read_table()
        elif self.area.notice.isHidden() and not QApplication.activeModalWidget():
            self._dialogs.new_match()  # never on top of a notice or another dialog

    def _apply_settings(self) -> None:
        self.sound.is_on = self._settings["sound"] == "on"
        self.controller.pace = PACES[self._settings["speed"]]
        self.area.table.beat = self.controller.pace.tumble
        self.controller.set_coaching(self._settings["coach"] == "on")

    def _may_close(self) -> bool:
        if not (is_saved := self.autosave.flush()):
            question = "Your latest moves could not be saved. Quit and lose them?"
            _messages.ask(self._window, question, "&Quit", QApplication.exit)
        return is_saved
