"""The best choice on every total, drawn to lie just above the table's ruler."""

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui.strategy.coach import Run
from dicegui.ui.style import paint, themes
from dicegui.ui.table.table import MARGIN
from dicegui.ui.table.track import Track
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import translator

tr = translator("table")


class BestChoices(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.runs: list[Run] = []

    def show_runs(self, runs: list[Run]) -> None:
        self.runs = runs
        self.setAccessibleName(coach.on_each_total(runs) if runs else coach.hidden())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, track = themes.current(), Track(self.size().shrunkBy(QMargins(MARGIN, 0, MARGIN, 0)))
        height, size = self.height(), self.height() * 0.55
        with paint.painting(self) as painter:
            paint.focus_ring(painter, self, 8, inset=0)
            painter.translate(MARGIN, 0)
            if self.runs:
                title = QRectF(track.name_area)
                title.setRight(track.slot(1).right())
                paint.text(
                    painter,
                    title,
                    tr("Best on each total"),
                    theme.text,
                    size,
                    bold=True,
                )
            for choice, first, last in self.runs:
                bar = track.slot(first).united(track.slot(last))
                bar.setRect(bar.left(), 0, bar.width(), height)
                is_roll = choice == "roll"  # the colours of the two buttons
                paint.box(painter, bar, height / 4, theme.primary if is_roll else theme.secondary)
                ink = theme.on_primary if is_roll else theme.on_secondary
                words = coach.name_of(choice)
                paint.text(painter, bar, words, ink, size, bold=True, align=paint.CENTRE)
