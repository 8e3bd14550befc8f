"""The end of a match: a headline above the table; below it, the evening and how people played."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStyle, QWidget

from dicegui import rules
from dicegui.controller import Command
from dicegui.game import stand_ins
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.strategy.review import Decision, costliest_choices
from dicegui.tasks import Task
from dicegui.ui.actions import Actions
from dicegui.ui.screens.play import words
from dicegui.ui.screens.play.controls import LAST_COLUMN
from dicegui.ui.screens.play.evening import Evening
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.table.button import Button
from dicegui.ui.text.phrases import isolated, sentence, sentences, translator
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton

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


class PersonLine(SingleClickButton):
    """How one person played. It is a button, which opens the review."""

    def __init__(self) -> None:
        super().__init__("")
        self.setAutoDefault(True)  # so that Enter presses it too, once it has the focus
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        #: For screen readers: what pressing a line about one person's play does.
        self.setAccessibleDescription(tr("Opens the review of the match"))
        self.review_at: int | None = None  # the move
        self._name, self._colour, self._verdict = "", 0, ""

    def show_person(self, name: str, colour: int, verdict: str, move: int | None = None) -> None:
        self._name, self._colour, self._verdict = str(isolated(name)), colour, verdict
        self.review_at = move
        self.setAccessibleName(sentences(sentence(self._name), verdict))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()), themes.current()
        size = min(rect.height() * 0.58, rect.width() / 34)
        fill = theme.active if self.underMouse() else theme.control
        with paint.painting(self) as painter:
            paint.box(painter, rect, 7, fill, paint.pen(theme.border, 1))
            dot = paint.square(self._part(0.01, 0.06).center(), size * 0.9)
            paint.box(painter, dot, size, theme.players[self._colour])
            name, verdict, arrow = (
                self._part(0.06, 0.24),
                self._part(0.25, 0.96),
                self._part(0.96, 1),
            )
            paint.text(painter, name, self._name, theme.text, size, bold=True, lines=2)
            paint.text(painter, verdict, self._verdict, theme.text, size, lines=2)
            pointer = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"  # which mirrors itself
            paint.text(painter, arrow, pointer, theme.accent, size * 1.4, bold=True)
            paint.focus_ring(painter, self, 7, inset=0)

    def _part(self, start: float, end: float) -> QRectF:
        """Return what lies between two shares of the width, counted from where reading starts."""
        width = self.width()
        part = QRect(round(start * width), 0, round((end - start) * width), self.height())
        return QRectF(QStyle.visualRect(self.layoutDirection(), self.rect(), part))


class Finale(QWidget):
    """Takes the place of the controls. Rematch lies clear of where Roll, Miss and Hint were."""

    review_wanted = Signal(object)  # at this move, or None

    def __init__(self, actions: Actions, history: HistoryWorker) -> None:
        super().__init__()
        self.evening = Evening(history)
        self.lines = [PersonLine() for _ in range(rules.MAX_PLAYERS)]
        #: A button: play another match with the same players.
        self.rematch = Button(tr("Play Again"), actions.commands[Command.REMATCH], "primary")
        #: A button, a verb: look back at the match that has just ended.
        self.review = Button(tr("Review"), actions.review)
        #: A button: start a new match, and first choose who plays it. There is little room.
        self.new_match = Button(tr("Change Players"), actions.new_match)
        #: A button: undo the last thing that a person did.
        self.take_back = Button(tr("Take Back"), actions.commands[Command.TAKE_BACK])
        self.tab_order: list[QWidget] = [self.evening, *self.lines, self.review, self.new_match]
        self.tab_order += [self.rematch, self.take_back]
        self._reviewing: Task | None = None
        self._results = column({self.evening: 3} | dict.fromkeys(self.lines, 1))
        self._buttons = column(
            {self.review: 21, self.new_match: 21, self.rematch: 37, self.take_back: 21}
        )
        self._row = row({self._results: 100 - LAST_COLUMN, self._buttons: LAST_COLUMN})
        self.setLayout(self._row)
        for line in self.lines:
            line.clicked.connect(partial(self._open_review, line))
            line.setEnabled(actions.review.isEnabled())  # not at once: Roll was here
            actions.review.enabledChanged.connect(line.setEnabled)

    def show_record(self, record: Record) -> None:
        self.evening.show_record(record)
        people = stand_ins.people(record)
        for index, line in enumerate(self.lines):
            line.setVisible(index < len(people))
        for line, name in zip(self.lines, people, strict=False):
            line.show_person(name, record["colours"][name], "")
        if self._reviewing:
            self._reviewing.cancel()
        show = partial(self._show_costliest, record)
        self._reviewing = Task(self, lambda _: costliest_choices(record), show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._row.setSpacing(self.width() // 60)
        self._results.setSpacing(self.height() // 60)
        self._buttons.setSpacing(self.height() // 30)

    def _show_costliest(self, record: Record, costliest: dict[str, Decision | None]) -> None:
        for line, name in zip(self.lines, stand_ins.people(record), strict=False):
            choice = costliest[name]
            verdict = words.how_they_played(record, name, choice)
            line.show_person(
                name, record["colours"][name], verdict, choice.move if choice else None
            )

    def _open_review(self, line: PersonLine) -> None:
        self.review_wanted.emit(line.review_at)
