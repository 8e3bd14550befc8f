"""A grid whose rows stand in groups, each under a title."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent

from dicegui.ui.style import paint, themes
from dicegui.ui.widgets.cells import MARGIN, Title, paint_title
from dicegui.ui.widgets.grid import Grid, Row

_TITLE_LINES = 2.8


class GroupedGrid(Grid):
    """Shows the titles while it is sorted by its first column.

    A title is no row, but extra height on its group's first. So keys, selecting and copying
    need not know of it.
    """

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int], lines: int) -> None:
        super().__init__(name, headings, wide, lines)
        self._groups: Sequence[int] = []
        self._title_of: Callable[[int], Title] | None = None
        self._sized_for = 0  # the usual height of a row, when the titles were given theirs
        self.verticalHeader().setUpdatesEnabled(False)  # or each new height lays out every row

    def show_groups(
        self,
        rows: Sequence[Row],
        keys: Sequence[Hashable],
        groups: Sequence[int],
        title_of: Callable[[int], Title],
    ) -> None:
        """Take each row's group. A title is asked for only when it comes into view."""
        self._groups, self._title_of = groups, title_of
        self.show_rows(rows, keys)

    def show_rows(self, rows: Sequence[Row], keys: Sequence[Hashable] | None = None) -> None:
        self._sized_for = 0
        super().show_rows(rows, keys)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, height = self.viewport().width(), self._title_height()
        with paint.painting(self.viewport()) as painter:
            for place in self._places_in_view():
                if title := self._model.titles.get(place):
                    area = QRect(0, self.rowViewportPosition(place), width, height)
                    painter.fillRect(area, themes.current().surface)  # even if its row is selected
                    paint_title(painter, self, area.adjusted(MARGIN, 0, -MARGIN, -2), title())

    def _size_cells(self) -> None:
        super()._size_cells()
        if self._sized_for != self.verticalHeader().defaultSectionSize():
            self._place_titles()

    def _place_titles(self) -> None:
        model, header = self._model, self.verticalHeader()
        self._sized_for = usual = header.defaultSectionSize()
        before, model.titles = model.titles, {}
        if self._title_of and self.sorting and self.sorting[0] == 0:
            groups = [self._groups[number] for number in model.order]
            firsts = (n for n, group in enumerate(groups) if n == 0 or group != groups[n - 1])
            model.titles = {place: partial(self._title_of, groups[place]) for place in firsts}
        tall = usual + self._title_height()
        for place in before | model.titles:
            header.resizeSection(place, tall if place in model.titles else usual)
        self.viewport().update()

    def _title_height(self) -> int:
        return round(self.fontMetrics().height() * _TITLE_LINES)
