"""The end of a match: a headline above the table; below it, the evening and what next."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from dicegui.controller import Command
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.challenge import Challenge
from dicegui.ui.screens.play.evening import Evening
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.table.button import Button
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.layouts import column, row

tr = translator("play")


class Headline(QLabel):
    """Who won and why the match ended, large enough for the far end of a room."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.entrance = Motion(self, self.update, QEasingCurve.Type.OutBack)
        self._who = self._why = ""
        self._words = PictureCache(self, self._paint_words)

    def show_match(self, match: Match) -> None:
        self._who, self._why = words.match_result(match), words.why_it_ended(match)
        self.setAccessibleName(sentences(self._who, self._why))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, unit = self._banner()
        with paint.painting(self) as painter:
            paint.box(painter, rect, unit * 0.16, themes.current().primary)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(rect.center())  # the words grow from the middle
            painter.scale(self.entrance.progress, self.entrance.progress)
            painter.translate(-rect.center())
            self._words.paint(painter, (self._who, self._why))

    def _banner(self) -> tuple[QRectF, float]:
        """Return its place, and a unit for the size of all that is on it."""
        rect = QRectF(self.rect()).adjusted(8, 8, -8, 0)
        return rect, min(rect.height(), rect.width() / 8)

    def _paint_words(self, painter: QPainter) -> None:
        (rect, unit), ink = self._banner(), themes.current().on_primary
        painter.translate(rect.center())
        half, crown = rect.width() / 2 - unit * 1.05, unit * 0.55
        for x in -half - crown * 1.4, half + crown * 0.3:
            paint.emblem(painter, paint.CROWN, QPointF(x, 0), crown, ink)
        who = QRectF(-half, -unit * 0.47, half * 2, unit * 0.62)
        paint.text(painter, who, self._who, ink, unit * 0.48, bold=True, align=CENTRE, lines=3)
        why = QRectF(-half, unit * 0.15, half * 2, unit * 0.3)
        paint.text(painter, why, self._why, ink, unit * 0.22, align=CENTRE, lines=2)


class Finale(QWidget):
    """In the controls' place. What starts a match lies clear of where Roll, Miss and Hint were."""

    def __init__(self, actions: Actions, history: HistoryWorker) -> None:
        super().__init__()
        self.evening = Evening(history)
        self.challenge = Challenge(actions.commands[Command.REMATCH], history)
        #: A button: play another match with the same players. About 14 letters fit.
        self.rematch = Button(tr("Play Again"), actions.commands[Command.REMATCH], "primary")
        #: A button, a verb: look back at the match that has just ended.
        self.review = Button(tr("Review"), actions.review)
        #: A button: start a new match, and first choose who plays it. About 16 letters fit.
        #: If it is too long, say "Other Players". Do not ask a question.
        self.new_match = Button(tr("Change Players"), actions.new_match)
        #: A button: undo the last thing that a person did. About 12 letters fit.
        self.take_back = Button(tr("Undo"), actions.commands[Command.TAKE_BACK])
        self.tab_order: list[QWidget] = [*self.challenge.tab_order, self.evening]
        self.tab_order += [self.review, self.take_back, self.new_match, self.rematch]
        self._news = column({self.challenge: 33, self.evening: 67})
        self._buttons = column(
            {self.review: 21, self.take_back: 21, self.new_match: 21, self.rematch: 37}
        )
        self._row = row({self._news: 1, self._buttons: 1})
        self.setLayout(self._row)

    def show_record(self, record: Record) -> None:
        self.evening.show_record(record)
        self.challenge.show_record(record)

    def give_buttons(self, percent: int) -> None:
        """Say how much of the width is theirs."""
        self._row.setStretch(0, 100 - percent)
        self._row.setStretch(1, percent)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._row.setSpacing(max(self.width() // 90, 8))
        self._news.setSpacing(self.height() // 30)
        self._buttons.setSpacing(self.height() // 30)
