"""The strip above the lanes: the game's number, the totals 1 to 13, and the total to beat."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from dicegui.rules import TARGET
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE, RIGHT
from dicegui.ui.table.track import BUST_CELL, Track
from dicegui.ui.text import play
from dicegui.ui.text.phrases import listed, tr


class Ruler(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.game = 0
        self._to_beat: int | None = None

    def show_game(self, game: int, to_beat: int | None) -> None:
        self.game, self._to_beat = game, to_beat
        self.setAccessibleName(listed(filter(None, [self._title(), self._target()])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        track, theme, height = Track(self.size()), themes.current(), self.height()
        size = min(height * 0.42, track.cell * 0.4)
        with paint.painting(self) as painter:
            paint.text(painter, track.name_area, self._title(), theme.text, size * 1.3, bold=True)
            for total in range(1, BUST_CELL + 1):
                cell = paint.square(track.centre(total), track.cell * 1.2)
                ink = {TARGET: theme.accent, BUST_CELL: theme.danger}.get(total, theme.muted)
                if total == self._to_beat:
                    ink = theme.on_primary
                    paint.box(painter, paint.square(cell.center(), size * 1.9), size, theme.primary)
                label = tr("Bust") if total == BUST_CELL else str(total)
                is_bold = total in (TARGET, self._to_beat)
                paint.text(painter, cell, label, ink, size, bold=is_bold, align=CENTRE)
            if self._to_beat:
                area = QRectF(track.total_area).united(track.status_area)
                area.setLeft(area.left() + track.cell * 0.3)
                words, size = self._target(), size * 1.5
                paint.text(painter, area, words, theme.accent, size, bold=True, align=RIGHT)

    def _title(self) -> str:
        return play.game(max(self.game, 1))

    def _target(self) -> str:
        return tr("To beat: {total}").format(total=self._to_beat) if self._to_beat else ""
