"""Every action, declared once with its keys, and the menu bar that holds them."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from dicegui import rules
from dicegui.controller import Command
from dicegui.system import desktop_entry
from dicegui.ui.platform.keyboard import is_key_of_disabled
from dicegui.ui.services import language
from dicegui.ui.services.settings import Setting, Settings
from dicegui.ui.text.phrases import translator

tr = translator("menus")
Standard = QKeySequence.StandardKey


class Actions(QMenuBar):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._choices: dict[QAction, tuple[Setting[str], str]] = {}
        settings.changed.connect(self._tick_choices)  # the desktop, too, can change the speed
        self.commands: dict[Command, QAction] = {}
        self.open_menus: set[QMenu] = set()  # macOS's own menus are no popups to Qt

        #: The first menu, with all that one does in a match. Not your word for "game", which is one
        #: deal.
        menu = self._add_menu(tr("&Play"))
        self.new_match = self._add(menu, tr("&New Match…"), Standard.New)
        #: Another match with the same players.
        self.commands[Command.REMATCH] = self._add(menu, tr("Play &Again"), "A")
        menu.addSeparator()
        #: A verb: add one more die.
        self.commands[Command.ROLL] = self._add(menu, tr("&Roll"), "R")
        #: A verb: keep one's total and end the turn. A choice, and no failure.
        self.commands[Command.MISS] = self._add(menu, tr("&Miss"), "M")
        #: A submenu of the numbers 1 to 6: what a real die, rolled by hand, shows.
        dice = menu.addMenu(tr("Enter a Real &Die"))
        self.faces = {face: self._add(dice, f"&{face}", str(face)) for face in rules.FACES}
        #: Start the next game of the match.
        self.commands[Command.CONTINUE] = self._add(menu, tr("&Continue"), "C")
        #: Stop now, and let the most points win.
        self.commands[Command.END_MATCH] = self._add(menu, tr("&End Match"), "Ctrl+E")
        menu.addSeparator()
        #: A noun: ask which choice is better.
        self.commands[Command.HINT] = self._add(menu, tr("&Hint"), "H")
        #: Undo the last thing that a person did.
        self.commands[Command.TAKE_BACK] = self._add(menu, tr("&Undo"), Standard.Undo)
        menu.addSeparator()
        #: Make the computer players wait.
        self.pause = self._add(menu, tr("&Pause"), "P")
        self.pause.setCheckable(True)
        #: Let a computer play for a person who is away, or give that person their seat back.
        self.hand_over = self._add(menu, tr("Hand a Seat to a C&omputer, or Back…"), "O")
        self.hand_over.setEnabled(False)
        menu.addSeparator()
        self.quit = self._add(menu, tr("&Quit"), "Ctrl+Q", Standard.Quit)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        menu = self._add_menu(tr("&View"))
        #: A verb: look back at the match that has just ended.
        self.review = self._add(menu, tr("Re&view This Match"), "V")
        menu.addSeparator()
        #: Speaks every player's dice and points. The table is the gaming table.
        self.read_table = self._add(menu, tr("Screen Reader: Read the &Table"), "T")
        #: Speaks again the last thing that was announced.
        self.repeat = self._add(menu, tr("Screen Reader: Repeat the &Last News"), "L")
        menu.addSeparator()
        #: Shows the written record of the match, in the score sheet's place.
        self.log = self._add_switch(menu, tr("Match L&og"), Settings.log, "Ctrl+L")
        menu.addSeparator()
        self.larger = self._add(menu, tr("Lar&ger Text"), Standard.ZoomIn, "Ctrl+=")
        self.smaller = self._add(menu, tr("&Smaller Text"), Standard.ZoomOut)
        #: Undoes Larger Text and Smaller Text.
        self.normal_size = self._add(menu, tr("&Normal Size"), "Ctrl+0")
        self.full_screen = self._add(menu, tr("&Full Screen"), "F11", Standard.FullScreen)
        self.full_screen.setCheckable(True)

        #: A menu: all the matches that were played. The same word as that window's title.
        menu = self._add_menu(tr("H&istory"))
        #: These three open the tabs of the History window, and have the same words as the tabs.
        self.matches = self._add(menu, tr("&Matches"), "Ctrl+Shift+H")
        self.players = self._add(menu, tr("&Players"), "Ctrl+Shift+S")
        self.dice = self._add(menu, tr("&Dice"))
        menu.addSeparator()
        #: A verb: save a copy of the whole history, as one file.
        self.back_up = self._add(menu, tr("&Back Up…"))
        #: A verb: add the matches of a backup to the history.
        self.import_ = self._add(menu, tr("&Import…"))

        menu = self._add_menu(tr("&Learn"))
        #: A screen where one sets up any table, and sees the better choice.
        self.what_if = self._add(menu, tr("&What If"), "Ctrl+Shift+W")
        #: A noun: a screen that asks ten questions.
        self.practice = self._add(menu, tr("&Practice"), "Ctrl+Shift+P")
        #: A screen where ways of playing are tried in thousands of matches.
        self.lab = self._add(menu, tr("Strategy &Lab"), "Ctrl+Shift+L")
        menu.addSeparator()
        #: Opens the page of the manual that has a plan for a school lesson.
        self.lesson = self._add(menu, tr("A Lesson for a &Class"))

        menu = self._add_menu(tr("&Settings"))
        #: A switch: give a hint before each choice, without being asked.
        self.coach = self._add_switch(
            menu, tr("Always Show &Hints"), Settings.coach, "Ctrl+Shift+C"
        )
        self.sound = self._add_switch(menu, tr("&Sound"), Settings.sound, "S")
        #: The three volumes of the sound.
        volumes = {"loud": tr("&Loud"), "medium": tr("&Medium"), "quiet": tr("&Quiet")}
        #: How loud the sound is.
        self.volumes = menu.addMenu(tr("&Volume"))
        self._add_choice(self.volumes, Settings.volume, volumes)
        speeds = {
            #: A speed: computer players wait until the voice has finished.
            "spoken": tr("&Wait for Screen Reader"),
            "slow": tr("&Slow"),
            "normal": tr("&Normal"),
            "fast": tr("&Fast"),
            #: A speed: the dice appear at once, and nothing on the screen moves.
            "none": tr("No &Animation"),
        }
        self._add_choice(menu.addMenu(tr("S&peed")), Settings.speed, speeds)
        #: Under Theme and under Language: follow the setting of the whole computer, and not of a
        #: computer player.
        system = tr("&Same as the Computer")
        #: Two colour themes. Light is the opposite of dark, not of heavy.
        themes = {"system": system, "light": tr("&Light"), "dark": tr("&Dark")}
        themes["contrast"] = tr("&High Contrast")
        #: The colours of the window.
        self._add_choice(menu.addMenu(tr("&Theme")), Settings.theme, themes)
        #: Keep "(Language)" after your word, for whoever cannot read this one.
        self.languages = menu.addMenu(tr("&Language"))
        self.languages.aboutToShow.connect(self._list_languages)  # looking for fonts takes time
        menu.addSeparator()
        self.desktop_entry = self._add(menu, "")
        self.desktop_entry.setVisible(desktop_entry.IS_SUPPORTED)
        menu.aboutToShow.connect(self._word_desktop_entry)
        self._word_desktop_entry()

        menu = self._add_menu(tr("&Help"))
        self.rules = self._add(menu, tr("&How to Play"), "F1", Standard.HelpContents)
        #: A page of Help, with the same title: starting a match, hints, pausing. The gaming table.
        self.table = self._add(menu, tr("At the &Table"))
        #: A page of Help, with the same title: playing with dice that are rolled by hand.
        self.real_dice = self._add(menu, tr("&Real Dice"))
        #: The page of the manual that lists the keyboard's keys.
        self.keys = self._add(menu, tr("&Keys"))
        #: A noun: the book of instructions.
        self.manual = self._add(menu, tr("&Manual"))
        self.about = self._add(menu, tr("&About Dice Blackjack"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.for_every_window = [self.matches, self.players, self.quit]
        self.for_every_window += [self.what_if, self.practice, self.lab]
        self.for_every_window += [self.larger, self.smaller, self.normal_size]
        for menu in self.findChildren(QMenu):
            menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        self.allow(set())

    def allow(self, commands: set[Command]) -> None:
        for command, action in self.commands.items():
            action.setEnabled(command in commands)
        for action in self.faces.values():
            action.setEnabled(Command.TYPE_DIE in commands)
        self.review.setEnabled(Command.REMATCH in commands)

    def is_refused(self, press: QKeyEvent) -> bool:
        actions = *self.commands.values(), *self.faces.values(), self.review, self.hand_over
        return is_key_of_disabled(actions, press)

    def _add_menu(self, title: str) -> QMenu:
        menu = self.addMenu(title)
        menu.aboutToShow.connect(lambda: self.open_menus.add(menu))
        menu.aboutToHide.connect(lambda: self.open_menus.discard(menu))
        return menu

    def _add(self, menu: QMenu, text: str, *keys: str | Standard) -> QAction:
        action = menu.addAction(text)
        action.setAutoRepeat(False)
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would guess one from the words
        # Qt ignores a key that is listed twice, and a system's standard key may be ours too.
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [each for each in found if each not in shortcuts]
        action.setShortcuts(shortcuts)
        return action

    def _add_switch(self, menu: QMenu, text: str, setting: Setting[bool], key: str) -> QAction:
        action = self._add(menu, text, key)
        action.setCheckable(True)
        action.setChecked(self._settings.chosen(setting))
        action.toggled.connect(lambda is_on: self._settings.choose(setting, is_on))
        return action

    def _add_choice(self, menu: QMenu, setting: Setting[str], texts: Mapping[str, str]) -> None:
        group = QActionGroup(menu)
        for choice, text in texts.items():
            action = group.addAction(self._add(menu, text))
            action.setCheckable(True)
            action.triggered.connect(partial(self._settings.choose, setting, choice))
            self._choices[action] = setting, choice
        self._tick_choices()

    def _tick_choices(self) -> None:
        for action, (setting, choice) in self._choices.items():
            action.setChecked(self._settings.chosen(setting) == choice)

    def _list_languages(self) -> None:
        if self.languages.isEmpty():
            names = {code: language.name_of(code) for code in language.LANGUAGES}
            names = {"system": tr("&Same as the Computer"), **names}
            self._add_choice(self.languages, Settings.language, names)

    def _word_desktop_entry(self) -> None:
        self.desktop_entry.setText(
            tr("&Remove from Applications Menu")
            if desktop_entry.is_added()
            else tr("&Add to Applications Menu")
        )
