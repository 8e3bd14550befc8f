"""The main window: builds the parts of the game, and connects them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from dicegui.controller import PACES, Controller, State
from dicegui.game.dice import Dice
from dicegui.game.record import Record, awaited
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.platform import menu_entry
from dicegui.ui.platform.keyboard import NativeMenuGuard
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.screens.play import words as play
from dicegui.ui.screens.play.play_area import PlayArea
from dicegui.ui.services import language
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.services.sound import Sound, effect_of
from dicegui.ui.services.speech import Speech
from dicegui.ui.side_windows import SideWindows
from dicegui.ui.style.themes import Themes
from dicegui.ui.text import coach, files
from dicegui.ui.text.phrases import TITLE, sentences, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.sizing import TITLE_BAR

tr = translator("window")
_SMALLEST, _ROOMY = QSize(800, 560), QSize(1366, 840)
_AT_POINTS = 10.5  # a larger desktop font needs a larger window
_KEYPAD = Qt.KeyboardModifier.KeypadModifier.value


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, folder: Path, dice: Dice) -> None:
        super().__init__()
        self.settings = settings
        self.setAccessibleName(TITLE)  # or muting, which changes the title, would be heard twice
        self.autosave = Autosave(self, folder / "history.sqlite")
        self.controller = Controller(self, dice, self.autosave.save)
        self.speech, self.sound = Speech(self), Sound(self)
        self.side = SideWindows(self, settings, self.autosave, self.controller)
        NativeMenuGuard(self)
        self._connect_services()
        self._build()
        self.themes = Themes(self, settings["theme"])  # after the parts, so each is styled once
        self._apply_settings()
        self.installEventFilter(self)

        room = self.screen().availableSize()
        scale = self.font().pointSizeF() / _AT_POINTS
        self.setMinimumSize((_SMALLEST * scale).boundedTo(room - TITLE_BAR))
        self.resize((room - TITLE_BAR).boundedTo(_ROOMY * scale))
        framed = QRect(QPoint(), self.size() + TITLE_BAR)
        # Left to the desktop, the place would be settled only after the name dialog has used it.
        self.move(self.screen().availableGeometry().center() - framed.center())
        settings.restore_geometry(self)

    def open(self) -> None:
        """Show the window, on the unfinished match if there is one, or else ask who is playing."""
        self.show()
        if damaged := self.settings.set_aside:
            told = tr("The settings file was damaged. It has been set aside as {path}")
            self.area.notice.add_text(told.format(path=damaged))
        self.autosave.load()

    def save_all(self) -> bool:
        """Get ready for the program to end, and tell whether every move is saved."""
        self.settings.keep_geometry(self)
        self.side.remember_places()
        return self.autosave.flush()

    def _build(self) -> None:
        """Make all that has words. For another language it is made again, around the same game."""
        self._language = self.settings["language"]
        missing_font = language.install(self._language)
        self.menus = Actions(self.settings)
        self.area = PlayArea(self.menus)
        self.setMenuBar(self.menus)  # these two delete their predecessors
        self.setCentralWidget(self.area)
        self._connect_area()
        self._connect_actions()
        self.side.rebuild(self.menus.for_every_window)
        if missing_font:
            self.area.notice.add_text(missing_font)

    def _connect_services(self) -> None:
        controller = self.controller
        controller.voice_left = self.speech.milliseconds_left
        controller.dealing.connect(self.sound.rattle)
        controller.rolling.connect(self.sound.rattle)
        controller.shown.connect(self.autosave.follow)
        controller.moved.connect(self._tell_move)
        controller.took_back.connect(self._tell_take_back)
        controller.hinted.connect(self._tell_advice)
        self.side.answered.connect(self.sound.judge)
        self.autosave.loaded.connect(self._go_on)
        self.settings.changed.connect(self._apply_settings)

    def _connect_area(self) -> None:
        controller, area = self.controller, self.area
        controller.dealing.connect(area.show_deal)
        controller.rolling.connect(area.table.roll)
        controller.shown.connect(area.show_record)
        controller.moved.connect(area.celebrate)
        controller.hinted.connect(area.show_advice)
        controller.allowed.connect(area.release_buttons)  # before the next line disables any
        controller.allowed.connect(self.menus.allow)
        self.autosave.warned.connect(area.warning.set_text)
        self.autosave.noticed.connect(area.notice.add_text)
        self.autosave.progressed.connect(area.warning.show_progress)
        area.warning.changed.connect(self.speech.say)
        area.notice.changed.connect(self.speech.say)

    def _connect_actions(self) -> None:
        menus, side = self.menus, self.side
        for command, action in menus.commands.items():
            action.triggered.connect(partial(self.controller.do, command))
        for face, action in menus.faces.items():
            action.triggered.connect(partial(self.controller.type_die, face))
        menus.new_match.triggered.connect(self._new_match)
        menus.quit.triggered.connect(self.close)
        menus.review.triggered.connect(self._review)
        menus.history.triggered.connect(partial(side.open_history, "matches"))
        menus.statistics.triggered.connect(partial(side.open_history, "players"))
        menus.what_if.triggered.connect(lambda: side.open_what_if(self.controller.record))
        menus.practice.triggered.connect(partial(side.open_learn, "practice"))
        menus.lab.triggered.connect(partial(side.open_learn, "lab"))
        menus.read_table.triggered.connect(self._read_table)
        menus.repeat.triggered.connect(self.speech.repeat)
        menus.full_screen.setChecked(self.isFullScreen())
        menus.full_screen.triggered.connect(self._toggle_full_screen)
        for switch, on, off in (
            (menus.sound, tr("Sound on."), tr("Muted.")),
            (menus.coach, tr("Coach on."), tr("Coach off.")),
            (menus.log, tr("Log shown."), tr("Log hidden.")),
        ):
            switch.toggled.connect(partial(self._tell_switch, on, off))
        menus.desktop_entry.triggered.connect(self._toggle_desktop_entry)
        menus.rules.triggered.connect(partial(side.open_help, "rules"))
        menus.manual.triggered.connect(lambda: side.open_help())
        menus.keys.triggered.connect(partial(side.open_help, "keys"))
        menus.about.triggered.connect(side.open_about)

    # The window's own events

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        # Not `event`: all painting would run inside it, where PySide crashes on a second exception.
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            # Timers keep firing under a dialog, so the computers would play on unseen.
            self.controller.set_paused(event.type() == QEvent.Type.WindowBlocked)
        elif event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a disabled action ends up here."""
        key = QKeySequence(event.keyCombination().toCombined() & ~_KEYPAD)
        if self.menus.refuses(key) and not event.isAutoRepeat():
            is_moving = self.controller.state in (State.TUMBLING, State.HOLDING)
            self.speech.remark(play.refusal(None if is_moving else self.controller.record))
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        was_deleted = self.autosave.store.seems_deleted()
        if not self.save_all():
            event.ignore()
            question = tr("Your latest moves could not be saved. Quit and lose them?")
            messages.ask(self, question, tr("&Quit"), QApplication.exit)
        elif was_deleted:  # the notice would vanish with the window
            event.ignore()
            box = messages.message_box(self, files.deleted())
            box.finished.connect(self.close, Qt.ConnectionType.QueuedConnection)
            messages.present(box)

    # Following the game

    def _go_on(self, record: Record | None) -> None:
        if record:
            self.controller.resume(record)
        if self.controller.running:
            self.speech.say(play.table(record))
        elif self.area.notice.isHidden() and not QApplication.activeModalWidget():
            self._open_names()  # never on top of a notice or another dialog

    def _tell_move(self, before: Record, after: Record) -> None:
        if awaited(before) not in before["computers"]:
            self.speech.start_afresh()
        self.speech.say(play.announcement(before, after))
        self.sound.play(None if after["opening"] else effect_of(before["match"], after))

    def _tell_take_back(self) -> None:
        assert self.controller.record
        self.speech.start_afresh()
        self.speech.say(play.taken_back(self.controller.record))

    def _tell_advice(self, advice: Advice, names: list[str]) -> None:
        self.speech.say(sentences(coach.hint(advice, names), coach.both_chances(advice)))

    def _read_table(self) -> None:
        self.speech.remark(play.table(self.controller.record))

    # Settings

    def _apply_settings(self) -> None:
        if self.settings["language"] != self._language:
            self._build()
            self.area.show()  # now, because a hidden widget cannot take the focus
            self.controller.show_again()
        self.themes.choose(self.settings["theme"])
        self.sound.is_on = self.settings["sound"] == "on"
        # The key for mute is easily pressed by mistake, so it leaves a sign.
        muted = tr("Muted (S)")
        self.setWindowTitle(TITLE if self.sound.is_on else f"{muted} — {TITLE}")
        self.controller.pace = PACES[self.settings["speed"]]
        self.area.table.beat = self.controller.pace.tumble
        self.area.log.setVisible(self.settings["log"] == "on")
        self.controller.set_coaching(self.settings["coach"] == "on")

    def _tell_switch(self, on: str, off: str, is_on: bool) -> None:
        self.speech.remark(on if is_on else off)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _toggle_desktop_entry(self) -> None:
        messages.tell(self, menu_entry.toggle())

    # Dialogs

    def _new_match(self) -> None:
        if self.controller.running:
            question = tr(
                "Abandon the match in progress? It will stay in the history as unfinished.",
            )
            messages.ask(self, question, tr("&Abandon Match"), self._open_names)
        else:
            self._open_names()

    def _open_names(self) -> None:
        dialog = NameDialog(self, self.controller.record, self.autosave.store)
        dialog.addActions([self.menus.rules, self.menus.quit])
        dialog.chosen.connect(self.controller.start)
        self.area.title.keep_title_clear_of(dialog)
        messages.present(dialog, allows_side_windows=True)

    def _review(self) -> None:
        assert self.controller.record, "or the action would be disabled"
        self.side.open_review(self.controller.record)
