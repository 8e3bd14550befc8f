"""The evening's score: the matches that each player has won since the last long break."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStyle

from dicegui import rules
from dicegui.game.record import Record, identity
from dicegui.history.store import Contents
from dicegui.stats import recent
from dicegui.tasks import Task
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.text import players
from dicegui.ui.text.phrases import isolated, listed, number, sentence, sentences, translator

tr = translator("play")
_SMALLEST_NAME = 8  # pixels


class Score(NamedTuple):
    name: str
    colour: int
    wins: int


def scores(history: Contents, record: Record) -> list[Score]:
    """Return everyone at the table, and the winners who have left it. Most wins come first."""
    wins, computers = recent.wins(recent.evening_of(history, record)), record["computers"]
    seated = {identity(n, computers.get(n)): (n, colour) for n, colour in record["colours"].items()}
    known = {who: (name, colour) for who, (name, _, colour) in recent.everyone(history).items()}
    gone = {key: known[key] for key in wins if key in known and key not in seated}
    namesakes = Counter(name for name, _ in seated | gone)  # such as an Easy and an Expert Pascal
    everyone = []
    for (key, level), (name, colour) in (seated | gone).items():
        called = players.with_role(name, level) if level and namesakes[key] > 1 else name
        everyone.append(Score(called, colour, wins[key, level]))
    return sorted(everyone, key=lambda score: -score.wins)


class Evening(QLabel):
    def __init__(self, history: HistoryWorker) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        #: A heading over a number for each player. "Evening" is one sitting, at any time of day.
        #: It is the win that is shared, by a tie, and not the match.
        self._title = tr("Matches won or shared this evening")
        self._history = history
        self._match: rules.Match | None = None
        self._reading: Task | None = None
        self._show([])

    def show_record(self, record: Record) -> None:
        if self._reading:
            self._reading.cancel()
        if record["match"] is not self._match:
            self._match = record["match"]
            self._show([])
        # If the history cannot be read, the score stays empty. Autosave's banner says why.
        read = self._history.store.contents
        self._reading = self._history.run(self, lambda _: scores(read(), record), self._show)

    def cell(self, index: int) -> QRectF:
        """Return the place of one player's score, below the title."""
        inside = self.rect().adjusted(8, round(self.height() * 0.3), -8, -4)
        width = inside.width() // len(self.scores)
        cell = QRect(inside.left() + index * width, inside.top(), width, inside.height())
        return QRectF(QStyle.visualRect(self.layoutDirection(), inside, cell))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()), themes.current()
        with paint.painting(self) as painter:
            paint.box(painter, rect, 10, theme.surface, paint.pen(theme.edge, 1))
            title = QRectF(10, 2, rect.width() - 20, rect.height() * 0.3 - 4)
            size = min(title.height() * 0.48, rect.width() / 26)
            paint.text(painter, title, self._title, theme.muted, size, align=CENTRE)
            for index, score in enumerate(self.scores):
                self._paint_score(painter, self.cell(index), score)
            paint.focus_ring(painter, self, 10, inset=0)

    def _paint_score(self, painter: QPainter, cell: QRectF, score: Score) -> None:
        """The number stands in a ring of the player's colour, over their name."""
        theme, side = themes.current(), min(cell.height() * 0.56, cell.width() * 0.7)
        ring = paint.square(QPointF(cell.center().x(), cell.top() + cell.height() * 0.32), side)
        paint.box(painter, ring, side, outline=paint.pen(theme.players[score.colour], side / 11))
        leads = score.wins == self.scores[0].wins
        ink = theme.accent if leads else theme.text
        paint.text(painter, ring, number(score.wins), ink, side * 0.56, bold=True, align=CENTRE)
        row = cell.adjusted(3, cell.height() * 0.64, -3, 0)
        lines = 2 if row.height() > _SMALLEST_NAME * 2.5 else 1
        name = str(isolated(players.shortened(score.name, row.width() * lines, _SMALLEST_NAME)))
        size = min(row.height() * 0.66, side * 0.36)
        paint.text(painter, row, name, ink, size, bold=leads, align=CENTRE, lines=lines)

    def _show(self, scores: list[Score]) -> None:
        self.scores = scores
        told = (sentence(listed([score.name, score.wins])) for score in scores)
        self.setAccessibleName(sentences(sentence(self._title), *told))
        self.update()
