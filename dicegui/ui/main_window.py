"""The main window: builds the parts of the game, and connects them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu

from dicegui.controller import PACES, Controller
from dicegui.game import stand_ins
from dicegui.game.dice import Dice
from dicegui.game.record import Record
from dicegui.history.edits import Edit
from dicegui.ui.actions import Actions
from dicegui.ui.platform import menu_entry
from dicegui.ui.platform.single_instance import bring_to_front
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.commentator import Commentator
from dicegui.ui.screens.play.play_area import PlayArea
from dicegui.ui.screens.play.seat_menu import SeatMenu
from dicegui.ui.services import language
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.services.sound import VOLUMES, Sound
from dicegui.ui.services.speech import Speech
from dicegui.ui.side_windows import SideWindows
from dicegui.ui.style import text_size
from dicegui.ui.style.themes import Themes
from dicegui.ui.text import files
from dicegui.ui.text.phrases import TITLE, percent, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.sizing import (
    TITLE_BAR,
    follow_text_size,
    for_font,
    resize_on_screen,
    scale_text,
)

tr = translator("window")
_SMALLEST, _ROOMY = QSize(660, 560), QSize(1200, 840)


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, folder: Path, dice: Dice) -> None:
        super().__init__()
        self.settings = settings
        self.setAccessibleName(TITLE)  # or muting, which changes the title, would be heard twice
        self.controller = Controller(self, dice)
        self.autosave = Autosave(self.controller, folder, settings)
        self.speech, self.sound = Speech(self), Sound(self)
        self._commentator = Commentator(self.controller, self.speech, self.sound)
        self.side = SideWindows(self, settings, self.autosave, self.controller)
        text_size.choose(settings.text_size)
        # Large text can force the window to grow. With smaller text it goes back to its own size.
        self._own_size = self._size_for_text = QSize()
        self._connect_services()
        self._build()
        self.themes = Themes(self, settings.theme)  # after the parts, so each is styled once
        self._apply_settings()
        self.installEventFilter(self)

        self.setMinimumSize(for_font(_SMALLEST, self))
        free, roomy = self.screen().availableSize() - TITLE_BAR, for_font(_ROOMY, self)
        on_a_television = _ROOMY.scaled(free * 0.8, Qt.AspectRatioMode.KeepAspectRatio)
        is_small = roomy.height() == free.height()  # as on a laptop, all of which is then used
        self.resize(free if is_small else roomy.expandedTo(on_a_television))
        framed = QRect(QPoint(), self.size() + TITLE_BAR)
        # Left to the desktop, the place would be settled only after the name dialog has used it.
        self.move(self.screen().availableGeometry().center() - framed.center())
        settings.restore_geometry(self)

    def open(self) -> None:
        """Show the window, on the unfinished match if there is one, or else ask who is playing."""
        self.show()
        if damaged := self.settings.set_aside:
            self.area.notice.add(partial(_settings_set_aside, damaged))
        self.autosave.load()

    def save_all(self) -> bool:
        """Get ready for the program to end, and tell whether every move is saved."""
        self.settings.keep_geometry(self)
        self.side.remember_places()
        return self.autosave.flush()

    def _build(self) -> None:
        """Make all that has words. For another language it is made again, around the same game."""
        self._language = self.settings.language
        self._missing_font = language.install(self._language)
        self.menus = Actions(self.settings)
        self.setMenuBar(self.menus)  # which deletes its predecessor
        self.addAction(self.menus.quit)  # where the window's dialogs look for it
        self._connect_actions()
        self._build_area()
        self.side.rebuild(self.menus.for_every_window)
        self.area.notice.add(lambda: self._missing_font)

    def _build_area(self) -> None:
        old = self.centralWidget()
        self.area = PlayArea(self.menus, self.autosave.history)
        self.setCentralWidget(self.area)  # which deletes the old one later
        self._connect_area()
        if isinstance(old, PlayArea):
            self.area.take_over(old)
            self.controller.show_again()

    def _change_language(self) -> None:
        was_paused = self.menus.pause.isChecked()
        self._build()
        self.menus.pause.setChecked(was_paused)
        scale_text(self.menus, self.size())

    def _follow_edit(self, edit: Edit) -> None:
        """A name that must go may be in what is repeated, or in a part that is hidden just now."""
        if edit.leaves_no_trace:
            self.speech.clear()
            self._build_area()
            self._apply_settings()

    def _connect_services(self) -> None:
        controller = self.controller
        controller.voice_left = self.speech.milliseconds_left
        controller.is_paused = self._is_paused
        controller.too_long.connect(lambda: self.area.notice.add(files.match_too_long))
        controller.players_wanted.connect(self._open_names)
        controller.allowed.connect(self._allow_hand_over)
        self.autosave.edited.connect(self._follow_edit)
        self.autosave.changed.connect(self._refresh_finale)
        self.side.answered.connect(self.sound.judge)
        self.side.go_on_wanted.connect(self._go_on_with)
        self.autosave.loaded.connect(self._go_on)
        self.settings.changed.connect(self._apply_settings)

    def _connect_area(self) -> None:
        controller, area = self.controller, self.area
        controller.dealing.connect(area.show_deal)
        controller.rolling.connect(area.table.roll)
        controller.shown.connect(area.show_record)
        controller.moved.connect(area.celebrate)
        controller.hinted.connect(area.show_hint)
        controller.cleared.connect(area.show_title)
        controller.allowed.connect(area.release_buttons)  # before the next line disables any
        controller.allowed.connect(self.menus.allow)
        self.autosave.warning.connect(area.warning.show_only)
        self.autosave.notice.connect(area.notice.add)
        self.autosave.history.mending.connect(area.show_mending)
        for banner in area.warning, area.notice, area.mending:
            banner.changed.connect(self.speech.say)
        self._seat_menu = SeatMenu(controller, area)
        area.menu_wanted.connect(self._seat_menu.offer_seat)
        self.menus.hand_over.triggered.connect(self._seat_menu.offer_every_seat)
        self._seat_menu.rename_wanted.connect(self._rename)
        area.finale.challenge.taken.connect(controller.start)
        area.finale.challenge.said.connect(self.speech.say)

    def _connect_actions(self) -> None:
        menus, side = self.menus, self.side
        for command, action in menus.commands.items():
            action.triggered.connect(partial(self.controller.do, command))
        for face, action in menus.faces.items():
            action.triggered.connect(partial(self.controller.type_die, face))
        menus.new_match.triggered.connect(self._new_match)
        menus.quit.triggered.connect(self.close)
        menus.review.triggered.connect(self._review)
        menus.matches.triggered.connect(partial(side.open_history, "matches"))
        menus.players.triggered.connect(partial(side.open_history, "players"))
        menus.dice.triggered.connect(partial(side.open_history, "dice"))
        menus.back_up.triggered.connect(side.back_up)
        menus.import_.triggered.connect(side.choose_import)
        menus.what_if.triggered.connect(lambda: side.open_what_if(self.controller.record))
        menus.practice.triggered.connect(partial(side.open_learn, "practice"))
        menus.lab.triggered.connect(partial(side.open_learn, "lab"))
        menus.lesson.triggered.connect(partial(side.open_help, "lesson"))
        for action, steps in (menus.larger, 1), (menus.smaller, -1), (menus.normal_size, 0):
            action.triggered.connect(partial(self._choose_text_size, steps))
        menus.read_table.triggered.connect(self._commentator.read_table)
        menus.repeat.triggered.connect(self.speech.repeat)
        menus.full_screen.setChecked(self.isFullScreen())
        menus.full_screen.triggered.connect(self._toggle_full_screen)
        for switch, on, off in (
            #: These short sentences are spoken when a switch is turned on or off.
            (menus.sound, tr("Sound on."), tr("Sound off.")),
            (menus.coach, tr("Hints on."), tr("Hints off.")),
            #: Spoken. The log is the written record of the match.
            (menus.log, tr("Log shown."), tr("Log hidden.")),
            #: Spoken when a pause ends. "Play" is a noun: the playing of the match.
            (menus.pause, words.paused(), tr("Play goes on.")),
        ):
            switch.toggled.connect(partial(self._tell_switch, on, off))
        menus.volumes.triggered.connect(lambda: self.sound.play("turn"))  # to hear how loud it is
        menus.desktop_entry.triggered.connect(self._toggle_desktop_entry)
        menus.rules.triggered.connect(partial(side.open_help, "rules"))
        menus.table.triggered.connect(partial(side.open_help, "table"))
        menus.real_dice.triggered.connect(partial(side.open_help, "real-dice"))
        menus.manual.triggered.connect(lambda: side.open_help())
        menus.keys.triggered.connect(partial(side.open_help, "keys"))
        menus.about.triggered.connect(side.open_about)

    # The window's own events

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        # A filter, because overriding `event` would run all the window's painting inside Python
        # code, and a bug in a paint method could then crash the program with no report.
        if event.type() == QEvent.Type.WindowStateChange:
            self.menus.full_screen.setChecked(self.isFullScreen())
        elif event.type() == QEvent.Type.Resize:
            scale_text(self.menus, self.size())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.menus.is_refused(event):
            self._commentator.refuse_key()
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        was_deleted = self.autosave.seems_deleted()
        if not self.autosave.finish_edits():  # the message would vanish with the window
            event.ignore()
        elif not self.save_all():
            event.ignore()
            question = tr("The latest part of your match could not be saved. Quit and lose it?")
            messages.ask(self, question, tr("&Quit"), QApplication.exit, no=tr("Keep Playing"))
        elif was_deleted:  # the notice would vanish with the window
            event.ignore()
            box = messages.message_box(self, files.deleted())
            box.finished.connect(self.close, Qt.ConnectionType.QueuedConnection)
            messages.present(box)

    # Following the game

    def _go_on(self) -> None:
        if record := self.controller.running:
            self.speech.say(words.table(record))
        elif self.area.notice.isHidden() and not messages.dialog_over(self):
            self._open_names()  # never on top of a notice or another dialog

    def _go_on_with(self, record: Record) -> None:
        for dialog in self.findChildren(QDialog):  # such as the one that asks who is playing
            dialog.reject()
        self.controller.go_on(record)
        bring_to_front(self)
        self._go_on()

    def _is_paused(self) -> bool:
        """Timers keep firing under a dialog or a menu, so the computers would play on unseen."""
        menu = self.menus.open_menus or isinstance(QApplication.activePopupWidget(), QMenu)
        # Wayland never says that a window is minimised, but it stops exposing it.
        is_away = self.isMinimized() or not (self.isVisible() and self.windowHandle().isExposed())
        return bool(self.menus.pause.isChecked() or is_away or menu or messages.dialog_over(self))

    def _allow_hand_over(self) -> None:
        record = self.controller.running
        self.menus.hand_over.setEnabled(bool(record and stand_ins.people(record)))

    def _refresh_finale(self) -> None:
        if self.controller.record and not self.controller.running:
            self.area.finale.show_record(self.controller.record)

    # Settings

    def _apply_settings(self) -> None:
        if self.settings.language != self._language:
            self._change_language()
        self._apply_text_size()
        self.themes.choose(self.settings.theme)
        self.sound.is_on = self.settings.sound
        self.sound.volume = VOLUMES[self.settings.volume]
        # The key for mute is easily pressed by mistake, so it leaves a sign.
        #: In the window's title. S is the key that turns the sound on again, in every language.
        muted = tr("Sound off (S)")
        self.setWindowTitle(TITLE if self.sound.is_on else f"{muted} — {TITLE}")
        self.controller.pace = PACES[self.settings.speed]
        self.area.table.beat = self.controller.pace.tumble
        self.area.show_log(self.settings.log)
        self.controller.set_coaching(self.settings.coach)

    def _apply_text_size(self) -> None:
        if text_size.choose(self.settings.text_size):
            follow_text_size()
            if self.size() != self._size_for_text:
                self._own_size = self.size()
            self.setMinimumSize(for_font(_SMALLEST, self))
            if self.windowState() == Qt.WindowState.WindowNoState:
                resize_on_screen(self, self._own_size)
                self._size_for_text = self.size()

    def _choose_text_size(self, steps: int) -> None:
        """With 0 steps, go back to the normal size."""
        self.settings.text_size = text_size.after(steps) if steps else text_size.NORMAL
        #: Spoken. {size} is a percentage, such as 130%.
        self.speech.remark(tr("Text size: {size}.").format(size=percent(text_size.factor())))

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
                "This match is not over. If you start a new one,"
                " this one stays in the history with no winner."
            )
            #: The two answers to the warning that the match is not over.
            yes, no = tr("Start a &New Match"), tr("Keep Playing")
            messages.ask(self, question, yes, self._open_names, no=no)
        else:
            self._open_names()

    def _open_names(self) -> None:
        dialog = NameDialog(self, self.controller.record, self.autosave)
        dialog.addActions([self.menus.rules, *self.menus.for_every_window])
        dialog.help_wanted.connect(self.menus.rules.trigger)
        dialog.chosen.connect(self.controller.start)
        self.area.title.make_room_for(dialog)
        messages.present(dialog)

    def _rename(self, person: str) -> None:
        from dicegui.ui.screens import renaming  # only now, for a quicker launch

        renaming.ask_for_name(self, self.autosave, person, self.speech.say)

    def _review(self) -> None:
        assert self.controller.record, "or the action would be disabled"
        self.side.open_review(self.controller.record)


def _settings_set_aside(path: Path) -> str:
    #: {path} is the place and name of a file.
    told = tr("Your settings were damaged, so they have been reset. The old file is kept as {path}")
    return told.format(path=path)
