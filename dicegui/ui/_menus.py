"""Every action, declared once with its keys, and the menu bar that holds them."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QLabel, QMainWindow, QMenu

from dicegui import _desktop_entry
from dicegui.controller import Command
from dicegui.ui._settings import Settings

Standard = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self._settings = settings
        self.commands: dict[Command, QAction] = {}

        menu = window.menuBar().addMenu("&Game")
        self.new_match = self._add(menu, "&New Match…", Standard.New)
        self.commands[Command.REMATCH] = self._add(menu, "Rem&atch", "A")
        menu.addSeparator()
        self.commands[Command.ROLL] = self._add(menu, "&Roll", "R")
        self.commands[Command.MISS] = self._add(menu, "&Miss", "M")
        self.commands[Command.CONTINUE] = self._add(menu, "&Continue", "C")
        self.commands[Command.END_MATCH] = self._add(menu, "&End Match", "Ctrl+E")
        menu.addSeparator()
        self.commands[Command.HINT] = self._add(menu, "&Hint", "H")
        self.commands[Command.TAKE_BACK] = self._add(menu, "&Take Back Miss", Standard.Undo)
        menu.addSeparator()
        self.quit = self._add(menu, "&Quit", "Ctrl+Q", Standard.Quit)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        menu = window.menuBar().addMenu("&View")
        self.review = self._add(menu, "Re&view Match", "V")
        self.history = self._add(menu, "&History", "Ctrl+Shift+H")
        self.statistics = self._add(menu, "&Statistics", "Ctrl+Shift+S")
        menu.addSeparator()
        self.read_table = self._add(menu, "Screen Reader: Read the &Table", "T")
        self.repeat = self._add(menu, "Screen Reader: Repeat &Last", "L")
        menu.addSeparator()
        self.full_screen = self._add(menu, "&Full Screen", "F11", Standard.FullScreen)
        self.full_screen.setCheckable(True)

        menu = window.menuBar().addMenu("&Settings")
        self._add_switch(menu, "&Coach Always On", "coach", "Ctrl+Shift+C")
        self.sound = self._add_switch(menu, "&Sound", "sound", "S")
        speeds = {"slow": "&Slow", "normal": "&Normal", "fast": "&Fast", "none": "No &Motion"}
        self._add_choice(menu.addMenu("S&peed"), "speed", speeds)
        themes = {"system": "&System", "light": "&Light", "dark": "&Dark"}
        self._add_choice(menu.addMenu("&Theme"), "theme", themes | {"contrast": "&High Contrast"})
        menu.addSeparator()
        self.desktop_entry = self._add(menu, "")
        self.desktop_entry.setVisible(_desktop_entry.IS_SUPPORTED)
        menu.aboutToShow.connect(self._word_desktop_entry)
        self._word_desktop_entry()

        menu = window.menuBar().addMenu("&Help")
        self.rules = self._add(menu, "&How to Play", "F1", Standard.HelpContents)
        self.keys = self._add(menu, "&Keys")
        self.about = self._add(menu, "&About Dice Blackjack")
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.allow(set())

        # The key for mute is easily pressed by mistake, so it leaves a sign.
        self.muted = QLabel(window, alignment=Qt.AlignmentFlag.AlignRight, margin=5, indent=8)
        self.muted.setMinimumWidth(120)
        window.menuBar().setCornerWidget(self.muted)
        self.sound.toggled.connect(self._word_muted)
        self._word_muted()

    def allow(self, commands: set[Command]) -> None:
        for command, action in self.commands.items():
            action.setEnabled(command in commands)
        self.review.setEnabled(Command.REMATCH in commands)

    def _add(self, menu: QMenu, text: str, *keys: str | Standard) -> QAction:
        action = menu.addAction(text)
        action.setAutoRepeat(False)
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [each for each in found if each not in shortcuts]  # twice would be none
        action.setShortcuts(shortcuts)
        return action

    def _add_switch(self, menu: QMenu, text: str, setting: str, key: str) -> QAction:
        action = self._add(menu, text, key)
        action.setCheckable(True)
        action.setChecked(self._settings[setting] == "on")
        action.toggled.connect(lambda is_on: self._choose(setting, "on" if is_on else "off"))
        return action

    def _add_choice(self, menu: QMenu, setting: str, texts: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for choice, text in texts.items():
            action = group.addAction(self._add(menu, text))
            action.setCheckable(True)
            action.setChecked(self._settings[setting] == choice)
            action.triggered.connect(partial(self._choose, setting, choice))

    def _choose(self, setting: str, choice: str) -> None:
        self._settings[setting] = choice

    def _word_muted(self) -> None:
        self.muted.setText("" if self.sound.isChecked() else "Muted (S)")

    def _word_desktop_entry(self) -> None:
        verb = "&Remove from" if _desktop_entry.is_added() else "&Add to"
        self.desktop_entry.setText(f"{verb} Applications Menu")
