"""Every action, declared once with its keys, and the menu bar that holds them."""

from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from dicegui import rules
from dicegui.controller import Command
from dicegui.system import desktop_entry
from dicegui.ui.services import language
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import translator

tr = translator("menus")
Standard = QKeySequence.StandardKey


class Actions(QMenuBar):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.commands: dict[Command, QAction] = {}

        menu = self.addMenu(tr("&Game"))
        self.new_match = self._add(menu, tr("&New Match…"), Standard.New)
        self.commands[Command.REMATCH] = self._add(menu, tr("Rem&atch"), "A")
        menu.addSeparator()
        self.commands[Command.ROLL] = self._add(menu, tr("&Roll"), "R")
        self.commands[Command.MISS] = self._add(menu, tr("&Miss"), "M")
        dice = menu.addMenu(tr("Real &Die"))
        self.faces = {face: self._add(dice, f"&{face}", str(face)) for face in rules.FACES}
        self.commands[Command.CONTINUE] = self._add(menu, tr("&Continue"), "C")
        self.commands[Command.END_MATCH] = self._add(menu, tr("&End Match"), "Ctrl+E")
        menu.addSeparator()
        self.commands[Command.HINT] = self._add(menu, tr("&Hint"), "H")
        self.commands[Command.TAKE_BACK] = self._add(menu, tr("&Take Back"), Standard.Undo)
        menu.addSeparator()
        self.quit = self._add(menu, tr("&Quit"), "Ctrl+Q", Standard.Quit)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        menu = self.addMenu(tr("&View"))
        self.review = self._add(menu, tr("Re&view Match"), "V")
        self.history = self._add(menu, tr("&History"), "Ctrl+Shift+H")
        self.statistics = self._add(menu, tr("&Statistics"), "Ctrl+Shift+S")
        menu.addSeparator()
        self.read_table = self._add(menu, tr("Screen Reader: Read the &Table"), "T")
        self.repeat = self._add(menu, tr("Screen Reader: Repeat &Last"), "L")
        menu.addSeparator()
        self.log = self._add_switch(menu, tr("L&og"), "log", "Ctrl+L")
        self.full_screen = self._add(menu, tr("&Full Screen"), "F11", Standard.FullScreen)
        self.full_screen.setCheckable(True)

        menu = self.addMenu(tr("&Learn"))
        self.what_if = self._add(menu, tr("&What If"), "Ctrl+Shift+W")
        self.practice = self._add(menu, tr("&Practice"), "Ctrl+Shift+P")
        self.lab = self._add(menu, tr("Strategy &Lab"), "Ctrl+Shift+L")

        menu = self.addMenu(tr("&Settings"))
        self.coach = self._add_switch(menu, tr("&Coach Always On"), "coach", "Ctrl+Shift+C")
        self.sound = self._add_switch(menu, tr("&Sound"), "sound", "S")
        speeds: dict[str, str] = {
            "spoken": tr("&Wait for Screen Reader"),
            "slow": tr("&Slow"),
            "normal": tr("&Normal"),
            "fast": tr("&Fast"),
            "none": tr("No &Motion"),
        }
        self._add_choice(menu.addMenu(tr("S&peed")), "speed", speeds)
        themes = {
            "system": tr("&System"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
        }
        self._add_choice(
            menu.addMenu(tr("&Theme")),
            "theme",
            themes | {"contrast": tr("&High Contrast")},
        )
        #: Keep "(Language)" after your word, for whoever cannot read this one.
        self.languages = menu.addMenu(tr("&Language"))
        self.languages.aboutToShow.connect(self._list_languages)  # looking for fonts takes time
        menu.addSeparator()
        self.desktop_entry = self._add(menu, "")
        self.desktop_entry.setVisible(desktop_entry.IS_SUPPORTED)
        menu.aboutToShow.connect(self._word_desktop_entry)
        self._word_desktop_entry()

        menu = self.addMenu(tr("&Help"))
        self.rules = self._add(menu, tr("&How to Play"), "F1", Standard.HelpContents)
        self.manual = self._add(menu, tr("&Manual"))
        self.keys = self._add(menu, tr("&Keys"))
        self.about = self._add(menu, tr("&About Dice Blackjack"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.for_every_window = [self.history, self.statistics, self.quit]
        self.for_every_window += [self.what_if, self.practice, self.lab]
        self.allow(set())

    def allow(self, commands: set[Command]) -> None:
        for command, action in self.commands.items():
            action.setEnabled(command in commands)
        for action in self.faces.values():
            action.setEnabled(Command.TYPE_DIE in commands)
        self.review.setEnabled(Command.REMATCH in commands)

    def refuses(self, key: QKeySequence) -> bool:
        """Tell whether the key belongs to an action that is not allowed now."""
        actions = *self.commands.values(), *self.faces.values(), self.review
        return any(key in each.shortcuts() and not each.isEnabled() for each in actions)

    def _add(self, menu: QMenu, text: str, *keys: str | Standard) -> QAction:
        action = menu.addAction(text)
        action.setAutoRepeat(False)
        # Qt ignores a key that is listed twice, and a system's standard key may be ours too.
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [each for each in found if each not in shortcuts]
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

    def _list_languages(self) -> None:
        if self.languages.isEmpty():
            names = {code: language.name_of(code) for code in language.LANGUAGES}
            self._add_choice(self.languages, "language", {"system": tr("&System"), **names})

    def _word_desktop_entry(self) -> None:
        self.desktop_entry.setText(
            tr("&Remove from Applications Menu")
            if desktop_entry.is_added()
            else tr("&Add to Applications Menu")
        )
