"""The coach's working, large: a bar for each face, then Roll as their average, and Miss."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from dicegui.game.seats import Seat
from dicegui.rules import FACES, TARGET
from dicegui.strategy.coach import Advice
from dicegui.strategy.position import Choice
from dicegui.ui.charts.chart import Chart
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.table.die import Die
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import chance, sentence, sentences, translator

tr = translator("coach")
# Each column's edges, in widths of a face's column. Roll and Miss are wider.
_COLUMNS: dict[int | Choice, tuple[float, float]] = {
    **{face: (face - 1, face) for face in FACES},
    "roll": (6.3, 8),
    "miss": (8, 9.7),
}
_LOWEST_TOP = 0.1  # or a chance of 1% could fill the chart


class _Bar(NamedTuple):
    chance: float
    label: str


class WorkingChart(Chart):
    file_name = "working"

    def __init__(self) -> None:
        super().__init__()
        self.advice: Advice | None = None
        self._total = self._colour = 0

    def show_working(self, seats: list[Seat], turn: int, advice: Advice | None) -> None:
        """Without `advice`, show only where each face lands."""
        self._total, self._colour, self.advice = seats[turn].total, seats[turn].colour, advice
        table = (sentence(players.described(seat)) for seat in seats)
        self.show_chart(
            #: The title of a chart with a bar for each of the six faces of the die. About 55
            #: letters fit.
            tr("Chance to win the match for each number you could roll"),
            coach.working(advice) if advice else coach.hidden(),
            sentences(*table, coach.shared_wins()),
            has_figures=advice is not None,
        )

    def text_size(self) -> float:
        return min(self.height() / 12, self.width() / 30)

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        plot = area.adjusted(0, size * 1.7, 0, -size * 3.6)
        unit = plot.width() / _COLUMNS["miss"][1]
        columns = {
            key: QRectF(plot.left() + left * unit, plot.top(), (right - left) * unit, plot.height())
            for key, (left, right) in _COLUMNS.items()
        }
        bars = self._bars()
        scale = plot.height() / max(_LOWEST_TOP, *(bar.chance for bar in bars.values()))
        if self.advice:  # the average, from the first face across to Roll's bar
            y = plot.bottom() - scale * bars["roll"].chance
            painter.setPen(paint.pen(themes.current().accent, size / 8, is_dashed=True))
            painter.drawLine(QLineF(plot.left(), y, columns["roll"].center().x(), y))
        for key, column in columns.items():
            self._draw_bar(painter, column, size, key, scale * bars[key].chance, bars[key].label)
            self._draw_foot(painter, column, size, key)

    def _bars(self) -> dict[int | Choice, _Bar]:
        if not (advice := self.advice):
            return dict.fromkeys(_COLUMNS, _Bar(0, "?"))
        bars: dict[int | Choice, _Bar] = {}
        for landing in advice.landings:
            bars[landing.face] = _Bar(landing.chance, chance(landing.chance))
        for choice, label in coach.chances(advice).items():
            bars[choice] = _Bar(advice.chances[choice], label)
        return bars

    def _draw_bar(
        self,
        painter: QPainter,
        column: QRectF,
        size: float,
        key: int | Choice,
        height: float,
        label: str,
    ) -> None:
        theme, is_face = themes.current(), isinstance(key, int)
        buttons = theme.primary if key == "roll" else theme.secondary
        bar = column.adjusted(column.width() * 0.16, 0, -column.width() * 0.16, 2)
        bar.setTop(column.bottom() - height)
        fill = theme.players[self._colour] if is_face else buttons
        paint.box(painter, bar, 3, fill, paint.pen(theme.border, 1))
        above = QRectF(column.left(), column.top() - size * 1.9, column.width(), size * 1.9)
        size *= 1 if is_face else 1.25
        paint.text(painter, above, label, theme.text, size, bold=not is_face, align=CENTRE, lines=2)

    def _draw_foot(self, painter: QPainter, column: QRectF, size: float, key: int | Choice) -> None:
        """Draw a die or a choice's name, and below it what comes of that."""
        theme, ink = themes.current(), themes.current().muted
        top = QRectF(column.left() + 2, column.bottom() + size / 2, column.width() - 4, size * 1.7)
        if isinstance(key, int):
            Die(key, top.center(), size * 1.6).paint(painter)
            note = str(self._total + key)
            if self._total + key > TARGET:
                #: Under a face of the die that takes the total past 13. There is little room.
                note, ink = tr("Bust"), theme.danger
        else:
            name = coach.name_of(key)
            paint.text(painter, top, name, theme.text, size * 1.15, bold=True, align=CENTRE)
            #: Under Roll: its chance is the average of the six faces. There is little room.
            #: A noun, the mean. It is no verdict on Roll.
            average = tr("average")
            #: Under Miss. {total} is the player's total, such as 9. There is little room.
            note = average if key == "roll" else tr("keep {total}").format(total=self._total)
        paint.text(painter, top.translated(0, size * 1.6), note, ink, size, align=CENTRE)
