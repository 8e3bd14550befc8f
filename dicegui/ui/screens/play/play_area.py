"""What fills the main window: the title screen, or the table above the log and the controls."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.coach import Advice
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play.banner import Banner
from dicegui.ui.screens.play.confetti import Confetti
from dicegui.ui.screens.play.controls import Controls
from dicegui.ui.screens.play.finale import Finale, Headline
from dicegui.ui.screens.play.log import Log
from dicegui.ui.screens.play.title_screen import TitleScreen
from dicegui.ui.style import themes
from dicegui.ui.table.button import Button
from dicegui.ui.table.table import Table
from dicegui.ui.widgets.layouts import column, row


class PlayArea(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.warning, self.notice = Banner(can_be_dismissed=False), Banner(can_be_dismissed=True)
        self.title = TitleScreen(actions.new_match)
        self.table, self.log, self.controls = Table(), Log(), Controls(actions)
        self.headline, self.finale = Headline(), Finale(actions)
        self._game = QWidget(visible=False)
        self._above = QWidget()  # the headline and the table, over which confetti falls
        self._lay_out()
        self.confetti = Confetti(self._above)
        for button in *self.controls.tab_order, *self.finale.tab_order:
            if isinstance(button, Button):
                button.clicked.connect(self.table.setFocus)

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
        self._buttons.setCurrentWidget(self.finale if is_over else self.controls)

    def show_deal(self, order: list[str], thrown: list[str]) -> None:
        self.table.deal(order, thrown)
        self.controls.show_deal()

    def celebrate(self) -> None:
        """Set the finale in motion, if the match has just ended."""
        if self.headline.isVisible():
            beat = self.table.beat
            self.headline.entrance.play(beat * 1.5)
            self.finale.standings.growth.play(beat * 3)
            self.confetti.fall.play(beat * 6)
            self.window().windowHandle().installEventFilter(self)

    def skip_motion(self) -> None:
        for motion in self.headline.entrance, self.finale.standings.growth, self.confetti.fall:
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

    def show_advice(self, advice: Advice, names: list[str]) -> None:
        self.table.show_working(advice)
        self.controls.show_advice(advice, names)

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

    def _lay_out(self) -> None:
        self._above.setLayout(column({self.headline: 24, self.table: 76}, spacing=0))
        self._buttons = QStackedWidget()
        self._buttons.addWidget(self.controls)
        self._buttons.addWidget(self.finale)
        below = row({self.log: 30, self._buttons: 70}, spacing=14)
        below.setContentsMargins(8, 0, 8, 0)  # as the table has, for its focus ring
        self._rows = column({self._above: 69, below: 31})
        self._game.setLayout(self._rows)
        self.setLayout(
            column({self.warning: 0, self.notice: 0, self.title: 1, self._game: 1}, spacing=0)
        )
        stops = [self.table, self.log, *self.controls.tab_order, *self.finale.tab_order]
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
        self.title.new_match.setFocus()
