"""What fills the main window: the title screen, or the table above the log and the controls."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.banner import Banner
from dicegui.ui.screens.play.confetti import Confetti
from dicegui.ui.screens.play.controls import Controls
from dicegui.ui.screens.play.finale import Finale, Headline
from dicegui.ui.screens.play.title_screen import TitleScreen
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import themes
from dicegui.ui.table.log import Log
from dicegui.ui.table.table import Table
from dicegui.ui.text import files
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.layouts import Parts, column, row

tr = translator("play")


class PlayArea(QWidget):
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
        #: For screen readers: the written record of the match, line by line.
        self.table, self.log, self.controls = Table(), Log(tr("Game log")), Controls(actions)
        self.headline, self.finale = Headline(), Finale(actions, history)
        self._game = QWidget(visible=False)
        self._above = QWidget()  # the headline and the table, over which confetti falls
        self._lay_out()
        self.confetti = Confetti(self._above)
        for button in self._buttons.findChildren(QPushButton):
            button.clicked.connect(self.table.setFocus)

    def show_title(self) -> None:
        self.title.show()
        self.title.new_match.setFocus()
        self._game.hide()

    def show_record(self, record: Record) -> None:
        self.skip_motion()
        if self._game.isHidden():
            self._game.show()
            self.table.setFocus()
            self.title.hide()
        self.table.show_record(record)
        self.log.show_match(record["match"])
        if is_over := rules.phase(record["match"]) == "over":
            self.headline.show_match(record["match"])
            self.finale.show_record(record)
        else:
            self.controls.show_record(record)
        self.release_buttons()
        self.headline.setVisible(is_over)
        self._rows.setStretch(1, 38 if is_over else 31)
        self._buttons.setCurrentWidget(self.finale if is_over else self.controls)

    def show_mending(self, share: float | None) -> None:
        self.mending.show_only(None if share is None else files.mending)
        if share is not None:
            self.mending.show_progress(share)

    def show_deal(self, order: list[str], rolled: list[str]) -> None:
        self.table.deal(order, rolled)
        self.controls.show_deal()

    def celebrate(self) -> None:
        """Set the finale in motion, if the match has just ended."""
        if self.headline.isVisible():
            beat = self.table.beat
            self.headline.entrance.play(beat * 1.5)
            self.confetti.fall.play(beat * 6)
            self.window().windowHandle().installEventFilter(self)

    def skip_motion(self) -> None:
        self.headline.entrance.play(0)
        self.confetti.fall.play(0)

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
        """Move the focus to the table, where Space and Enter do nothing.

        Qt would pass a disabled button's focus to the next button, and with it the next Space.
        """
        if self._buttons.isAncestorOf(self.focusWidget()):
            self.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max(self.width() // 70, 11)
        self._rows.setContentsMargins(margin - 8, 0, margin - 8, margin)
        self._rows.setSpacing(margin - 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        felt, theme = QLinearGradient(0, 0, 0, self.height()), themes.current()
        felt.setStops([(0, QColor(theme.window)), (1, QColor(theme.shade))])
        with QPainter(self) as painter:  # not antialiased, which at 125% would leave hairlines
            painter.fillRect(event.rect(), felt)

    def _show_pause(self, is_paused: bool) -> None:
        self.pause.show_only(words.paused if is_paused else None)

    def _lay_out(self) -> None:
        self._above.setLayout(column({self.headline: 24, self.table: 76}, spacing=0))
        self._buttons = QStackedWidget()
        self._buttons.addWidget(self.controls)
        self._buttons.addWidget(self.finale)
        below = row({self.log: 30, self._buttons: 70}, spacing=14)
        below.setContentsMargins(8, 0, 8, 0)  # as the table has, for its focus ring
        self._rows = column({self._above: 69, below: 31})
        self._game.setLayout(self._rows)
        banners: Parts = dict.fromkeys([self.warning, self.mending, self.notice, self.pause], 0)
        self.setLayout(column({**banners, self.title: 1, self._game: 1}, spacing=0))
        stops = [self.table, self.log, *self.controls.tab_order, *self.finale.tab_order]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
        self.title.new_match.setFocus()
