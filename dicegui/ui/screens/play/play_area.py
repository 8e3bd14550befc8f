"""What fills the main window: the title screen, the table with its controls, or the finale."""

from itertools import pairwise
from typing import Self

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QPushButton, QStackedWidget, QWidget

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.banner import Banner
from dicegui.ui.screens.play.confetti import Confetti
from dicegui.ui.screens.play.controls import LAST_COLUMN, Controls
from dicegui.ui.screens.play.finale import Finale, Headline
from dicegui.ui.screens.play.result import Result
from dicegui.ui.screens.play.title_screen import TitleScreen
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import themes
from dicegui.ui.table.score_sheet import SheetAndLog
from dicegui.ui.table.table import MARGIN, Table
from dicegui.ui.text import files
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.layouts import Parts, column, row
from dicegui.ui.widgets.one_press import ENTER_KEYS

tr = translator("play")
_LAST_LOOK = 6  # beats


class PlayArea(QWidget):
    menu_wanted = Signal(str, QPoint)  # for this player, at this place on the screen

    def __init__(self, actions: Actions, history: HistoryWorker) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        #: A button that puts a notice away.
        self.warning, self.notice = Banner(), Banner(tr("Hide This"))
        self.mending = Banner()
        #: A button that ends a pause.
        self.pause = Banner(tr("Play On"))
        self.notice.button.clicked.connect(self.notice.clear)
        self.pause.button.clicked.connect(actions.pause.trigger)
        actions.pause.toggled.connect(self._show_pause)
        self.title = TitleScreen(actions.new_match)
        self.table, self.account = Table(), SheetAndLog(words.game_log())
        self.controls, self.finale = Controls(actions), Finale(actions, history)
        self.headline, self.result = Headline(), Result()
        self._game = QWidget(visible=False)
        self._above = QWidget()  # the headline and the table, over which confetti falls
        self._lay_out()
        self.confetti = Confetti(self._above)
        self._last_look = QTimer(self, singleShot=True)  # at the dice that ended the match
        self._last_look.timeout.connect(self._count_up)
        for button in self._buttons.findChildren(QPushButton):
            button.clicked.connect(self._rest_focus)
        for account in self.account, self.result.account:
            account.log_shown.connect(actions.log.setChecked)
            account.sheet.menu_wanted.connect(self.menu_wanted)
        self.table.menu_wanted.connect(self.menu_wanted)
        self.result.standings.menu_wanted.connect(self.menu_wanted)

    def take_over(self, old: Self) -> None:
        self.warning.show_all(old.warning.messages)
        self.notice.show_all(old.notice.messages)
        self.pause.show_all(old.pause.messages)
        self.show()  # now, because a hidden widget cannot take the focus

    def show_title(self) -> None:
        self.title.show()
        self.title.new_match.setFocus()
        self._game.hide()

    def show_record(self, record: Record) -> None:
        self.skip_motion()
        is_over = rules.phase(record["match"]) == "over"
        self.table.show_record(record)
        self.account.show_record(record)
        if is_over:
            self.headline.show_match(record["match"])
            self.result.show_record(record)
            self.finale.show_record(record)
        else:
            self.controls.show_record(record)
        if self._game.isHidden() or is_over != self._is_over:
            self._turn_to(is_over)
        self.release_buttons()

    def show_log(self, is_shown: bool) -> None:
        self.account.show_log(is_shown)
        self.result.account.show_log(is_shown)

    def show_mending(self, share: float | None) -> None:
        self.mending.show_only(None if share is None else files.mending)
        if share is not None:
            self.mending.show_progress(share)

    def show_deal(self, order: list[str], rolled: list[str]) -> None:
        self.table.deal(order, rolled)
        self.controls.show_deal()

    def celebrate(self, before: Record, after: Record) -> None:
        """If the match has just ended, leave its last dice on show for a moment."""
        self.finale.challenge.is_news = self._is_over
        if self._is_over and (beat := self.table.beat):
            self.headline.entrance.play(beat * 1.5)
            if set(rules.match_winners(after["match"])) - after["computers"].keys():
                self.confetti.fall.play(beat * _LAST_LOOK)
            if rules.turn(before["match"]):  # and not after End Match, when all have seen them
                self._show_table(True)
                self._last_look.start(beat * _LAST_LOOK)
            self.window().windowHandle().installEventFilter(self)

    def skip_motion(self) -> None:
        self._last_look.stop()
        self._show_table(not self._is_over)
        for motion in self.headline.entrance, self.confetti.fall, self.result.standings.counting:
            motion.play(0)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        """Any key or click skips the finale's motion, and still does what it would have done."""
        if event.type() in (
            QEvent.Type.ShortcutOverride,
            QEvent.Type.KeyPress,
            QEvent.Type.MouseButtonPress,
        ):
            window.removeEventFilter(self)
            self.skip_motion()
        return False

    def show_hint(self, advice: Advice, names: list[str]) -> None:
        self.table.show_working(advice)
        self.controls.show_hint(advice, names)

    def release_buttons(self) -> None:
        """Qt would pass a disabled button's focus to the next button, and so the next Space."""
        if self._buttons.isAncestorOf(self.focusWidget()):
            self._rest_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Between games, a fresh Enter or Space that nothing else wants presses Continue."""
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and is_plain and not event.isAutoRepeat():
            self.controls.go_on.click()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max(self.width() // 70, 11)
        self._rows.setContentsMargins(margin - 8, 0, margin - 8, margin)
        self._rows.setSpacing(margin - 10)
        self._below.setSpacing(max(self.width() // 90, 8))
        self._share_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        felt, theme = QLinearGradient(0, 0, 0, self.height()), themes.current()
        felt.setStops([(0, QColor(theme.window)), (1, QColor(theme.shade))])
        with QPainter(self) as painter:  # not antialiased, which at 125% would leave hairlines
            painter.fillRect(event.rect(), felt)

    def _show_pause(self, is_paused: bool) -> None:
        self.pause.show_only(words.paused if is_paused else None)

    @property
    def _is_over(self) -> bool:
        return self._buttons.currentWidget() is self.finale

    def _turn_to(self, is_over: bool) -> None:
        """Go from the game to its finale, or back. The focus moves before its owner is hidden."""
        self._game.show()
        (resting := self.result if is_over else self.table).show()
        resting.setFocus()
        self.title.hide()
        self._buttons.setCurrentWidget(self.finale if is_over else self.controls)
        self.headline.setVisible(is_over)
        self.result.setVisible(is_over)
        self.account.setHidden(is_over)
        self._show_table(not is_over)
        self._share_room()

    def _show_table(self, is_shown: bool) -> None:
        self.table.setVisible(is_shown)
        self.result.reveal(not is_shown)

    def _count_up(self) -> None:
        self._show_table(False)
        self.result.standings.counting.play(self.table.beat * 2)

    def _rest_focus(self) -> None:
        (self.result if self._is_over else self.table).setFocus()

    def _share_room(self) -> None:
        """In a narrow window, the score sheet lies above the controls."""
        is_narrow, way = self.width() < self.height() * 1.3, QBoxLayout.Direction
        below = 26 if self._is_over else 53 if is_narrow else 34
        sheet = 53 if is_narrow else 32
        self._rows.setStretch(0, 100 - below)
        self._rows.setStretch(1, below)
        self._below.setDirection(way.TopToBottom if is_narrow else way.LeftToRight)
        self._below.setStretch(0, sheet)
        self._below.setStretch(1, 100 - sheet)
        self.finale.give_buttons(LAST_COLUMN if is_narrow else LAST_COLUMN * (100 - sheet) // 100)

    def _lay_out(self) -> None:
        stage = QGridLayout()
        stage.addWidget(self.table, 0, 0)
        stage.addWidget(self.result, 0, 0)
        self._above.setLayout(column({self.headline: 22, stage: 78}, spacing=0))
        self._buttons = QStackedWidget()
        self._buttons.addWidget(self.controls)
        self._buttons.addWidget(self.finale)
        self._below = row({self.account: 1, self._buttons: 1})
        self._below.setContentsMargins(MARGIN, 0, MARGIN, 0)  # as the table has
        self._rows = column({self._above: 1, self._below: 1})
        self._game.setLayout(self._rows)
        banners: Parts = dict.fromkeys([self.warning, self.mending, self.notice, self.pause], 0)
        self.setLayout(column({**banners, self.title: 1, self._game: 1}, spacing=0))
        stops = [self.table, *self.account.tab_order, *self.controls.tab_order]
        for first, second in pairwise([*stops, *self.result.tab_order, *self.finale.tab_order]):
            QWidget.setTabOrder(first, second)
        self.title.new_match.setFocus()
