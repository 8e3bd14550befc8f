"""The best choice on every total, drawn to lie just above the table's ruler."""

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from dicegui.strategy.coach import Run
from dicegui.ui.style import paint, themes
from dicegui.ui.table.table import MARGIN
from dicegui.ui.table.track import Track
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import translator

tr = translator("coach")


class BestChoices(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.runs: list[Run] = []

    def show_runs(self, runs: list[Run]) -> None:
        """With no runs, the answer is hidden."""
        self.runs = runs
        self.setAccessibleName(coach.on_each_total(runs) if runs else coach.hidden())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        track = Track(self.size().shrunkBy(QMargins(MARGIN, 0, MARGIN, 0)))
        with paint.painting(self) as painter:
            paint.focus_ring(painter, self, 8, inset=0)
            painter.translate(MARGIN, 0)
            if self.runs:
                title, ink = QRectF(track.name_area), themes.current().muted
                title.setRight(track.slot(1).right())
                #: Stands before a bar that says Roll or Miss above the totals 2 to 12.
                words = tr("Best choice on each total")
                paint.text(painter, title, words, ink, self.height() * 0.52, align=paint.LEFT)
            for run in self.runs:
                self._paint_run(painter, track, run)

    def _paint_run(self, painter: QPainter, track: Track, run: Run) -> None:
        theme, height = themes.current(), self.height()
        fill, ink = {
            "roll": (theme.primary, theme.on_primary),  # the colours of the two buttons
            "miss": (theme.secondary, theme.on_secondary),
            None: (theme.surface, theme.text),
        }[run.choice]
        bar = track.slot(run.first).united(track.slot(run.last))
        bar.setRect(bar.left(), 0, bar.width(), height)
        paint.box(painter, bar, height / 4, fill)
        #: Above the totals on which Roll and Miss are equally good. About 8 letters fit.
        words = coach.name_of(run.choice) if run.choice else tr("Either")
        size = height * 0.55
        lack = (paint.width_of(words, bold=True) + 0.5) * paint.legible(size, bar) - bar.width()
        if lack > 0 and run == self.runs[-1]:  # the word gets a tag, out over the empty cells
            bar.adjust(0, height / 8, lack, -height / 8)
            paint.box(painter, bar, height / 4, fill)
        elif lack > 0 and not run.choice:
            words = "="  # between Roll and Miss
        paint.text(painter, bar, words, ink, size, bold=True, align=paint.CENTRE)
