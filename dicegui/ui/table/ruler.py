"""The row above the lanes: the game's number, the totals 1 to 13, and the highest total."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from dicegui.game.seats import Highest
from dicegui.rules import TARGET
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE, LEFT, RIGHT
from dicegui.ui.table.track import BUST_CELL, Track
from dicegui.ui.text import game
from dicegui.ui.text.phrases import listed, translator

tr = translator("table")


class Ruler(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = ""
        self._top: Highest | None = None
        self._has_chances = False

    def show_game(self, title: str, top: Highest | None) -> None:
        self._title, self._top, self._has_chances = title, top, False
        self.setAccessibleName(listed([title, game.on_ruler(top)] if top else [title]))
        self.setAccessibleDescription(game.the_end())
        self.update()

    def explain_chances(self, has_chances: bool) -> None:
        """Say what the percentages on a lane are, until the game is shown again."""
        self._has_chances = has_chances
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painting(self) as painter:
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        track, theme, height = Track(self.size()), themes.current(), self.height()
        size, left = min(height * 0.42, track.cell * 0.4), track.name_area.left()
        row = QRectF(left, 0, track.name_area.width(), height * 0.6)
        paint.text(painter, row, self._title, theme.text, size * 1.25, bold=True, align=LEFT)
        row = QRectF(left, row.bottom(), track.left - left + track.cell * 0.25, height * 0.4)
        #: Small print under the game's number: the match ends when anyone has that many points.
        #: About 35 letters fit.
        #: Keep the word "match": this stands under the game's number.
        the_end = tr("Match ends at 0 or 10 points")
        paint.text(painter, row, the_end, theme.muted, size * 0.75, align=LEFT)
        for total in range(1, BUST_CELL + 1):
            self._paint_total(painter, track, total, size)
        if self._top:
            area = QRectF(track.total_area).united(track.status_area)
            area.setLeft(area.left() + track.cell * 0.3)
            words, size = game.on_ruler(self._top), size * (1.2 if self._top.is_final else 1)
            if self._has_chances:
                #: Above the lanes, while a hint shows percentages on one of them. About 24 letters
                #: fit.
                words, size = tr("% = chance to win the match"), size * 0.8
            paint.text(painter, area, words, theme.accent, size, bold=True, align=RIGHT, lines=2)

    def _paint_total(self, painter: QPainter, track: Track, total: int, size: float) -> None:
        """The highest total has a disc once it is final, and a ring until then."""
        theme, cell = themes.current(), paint.square(track.centre(total), track.cell * 1.2)
        ink = {TARGET: theme.accent, BUST_CELL: theme.danger}.get(total, theme.muted)
        size = paint.legible(size, cell)
        disc = paint.square(cell.center(), min(size * 1.9, self.height()))
        if self._top == Highest(total, is_final=True):
            ink = theme.on_primary
            paint.box(painter, disc, size, theme.primary)
        elif self._top == Highest(total, is_final=False):
            ink = theme.accent
            paint.box(painter, disc, size, outline=paint.pen(ink, size / 10, is_dashed=True))
        #: Over the last cell of the lanes, where every total above 13 lands. One short word.
        label = tr("Bust") if total == BUST_CELL else str(total)
        is_bold = ink in (theme.accent, theme.on_primary)
        paint.text(painter, cell, label, ink, size, bold=is_bold, align=CENTRE)
