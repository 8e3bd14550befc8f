"""Every player's chance, all through a match."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter

from dicegui import rules
from dicegui.game.record import Record
from dicegui.strategy.review import Review
from dicegui.ui.charts.chart import faint_pen
from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.screens.review import words
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import LEFT, RIGHT
from dicegui.ui.text import game
from dicegui.ui.text.phrases import chance, sentence, sentences, translator

tr = translator("review")
_SAMPLE, _CHANCE = 3, 3.2  # the legend's widths before and after a name, in sizes of the text


class ChanceChart(LineChart):
    file_name = "review"
    move_chosen = Signal(int)  # how many moves had been made at the moment that is wanted

    def __init__(self) -> None:
        super().__init__()
        self._review = Review([], [], [], {})
        self._colours: dict[str, int] = {}
        self._move = 0

    def show_review(self, record: Record, review: Review) -> None:
        self._review, self._move = review, 0
        self._colours = {name: record["colours"][name] for name in record["match"]["names"]}
        #: The title of a chart with a line for each player.
        title = tr("Chance to win the match")
        #: For screen readers. They are the arrow keys of the keyboard.
        keys = tr("The Left and Right keys step through the match.")
        self.show_chart(title, sentences(sentence(title), keys), words.caption(record))

    def mark(self, move: int) -> None:
        self._move = move
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        goals: dict[int, int] = {
            Qt.Key.Key_Left: self._move - 1,
            Qt.Key.Key_Right: self._move + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self._last_move(),
        }
        if event.key() in goals:
            self._choose(goals[event.key()])
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.title and event.buttons() & Qt.MouseButton.LeftButton:
            plot = self.plot(self.area(), self.text_size())
            across = (event.position().x() - plot.left()) / plot.width()
            self._choose(round(across * self._last_move()))

    mouseMoveEvent = mousePressEvent

    def plot(self, area: QRectF, size: float) -> QRectF:
        """Leave the legend room for the longest name, up to a quarter of the chart."""
        plot = super().plot(area, size)
        longest = max(map(paint.width_of, self._colours)) + 0.5
        legend = size * (_SAMPLE + _CHANCE) + min(size * longest, area.width() / 4)
        plot.setRight(area.right() - legend * 0.9)
        return plot

    def paint_lines(self, painter: QPainter, plot: QRectF, size: float) -> None:
        self._paint_games(painter, plot, size)
        painter.setPen(paint.pen(themes.current().text, 1.5))
        painter.drawLine(self._upright(plot, self._move))
        for name, colour in self._colours.items():
            chances = enumerate(self._review.chances)
            points = self.points(plot, ((self._across(move), each[name]) for move, each in chances))
            paint_line(painter, points, colour, size / 5)
            dot = paint.square(points[self._move], size * 0.7)
            paint.box(painter, dot, size, themes.current().players[colour])

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        super().draw(painter, area, size)
        legend, count = QRectF(area), len(self._colours)
        legend.setLeft(self.plot(area, size).right())
        step = min(size * 2.4, area.height() / count)
        for number, name in enumerate(self._colours):
            top = area.center().y() + (number - count / 2) * step
            line = QRectF(legend.left(), top, legend.width(), step)
            self._paint_legend_line(painter, line, size * 0.9, name)

    def _choose(self, move: int) -> None:
        move = max(0, min(move, self._last_move()))
        if self.title and move != self._move:
            self.move_chosen.emit(move)

    def _last_move(self) -> int:
        return len(self._review.moments) - 1

    def _across(self, move: int) -> float:
        return move / max(self._last_move(), 1)

    def _upright(self, plot: QRectF, move: int) -> QLineF:
        return QLineF(*self.points(plot, [(self._across(move), 0), (self._across(move), 1)]))

    def _paint_games(self, painter: QPainter, plot: QRectF, size: float) -> None:
        """Mark where each game starts, as far as the labels have room."""
        free_from, moments = 0.0, self._review.moments
        for number, move in enumerate(moments[-1]["moves"]):
            if move["kind"] == "deal" and (line := self._upright(plot, number)).x1() >= free_from:
                painter.setPen(faint_pen())
                painter.drawLine(line)
                title = game.title(rules.game_number(moments[number + 1]))
                label = QRectF(line.x1(), line.y1(), size * (paint.width_of(title) + 1), size * 1.8)
                if label.right() < plot.right() + size * 1.8:  # or it would run into the legend
                    paint.text(painter, label, title, themes.current().muted, size, align=LEFT)
                free_from = label.right()

    def _paint_legend_line(self, painter: QPainter, line: QRectF, size: float, name: str) -> None:
        """A name that is too long is shortened, and never split. Its lane has it whole."""
        ink, font = themes.current().text, QFont()
        ends = [QPointF(line.left() + size * x, line.center().y()) for x in (0.9, _SAMPLE - 0.5)]
        paint_line(painter, ends, self._colours[name], size / 5)
        room = line.adjusted(size * _SAMPLE, 0, -size * _CHANCE, 0)
        font.setPixelSize(round(size * 0.85))  # a name may shrink this far to stay whole
        short = QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, int(room.width()))
        paint.text(painter, room, short, ink, size, align=LEFT)
        line.setLeft(room.right())
        share = chance(self._review.chances[self._move][name])
        paint.text(painter, line, share, ink, size, bold=True, align=RIGHT, lines=2)
