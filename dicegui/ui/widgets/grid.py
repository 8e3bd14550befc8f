"""Rows of plain text and numbers in columns, however many there are."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTableView

from dicegui.ui.style import paint, themes

_ROWS_IN_VIEW = 5
_SORT_KEY = Qt.ItemDataRole.UserRole
_ROW_AS_ADDED = Qt.ItemDataRole.UserRole + 1


class Number(NamedTuple):
    """A cell that shows its text, and sorts by its value."""

    value: float
    text: str


Cell = str | Number


class _Model(QStandardItemModel):
    more_wanted = Signal()
    has_more = False

    def canFetchMore(self, parent: QModelIndex | QPersistentModelIndex) -> bool:
        return self.has_more

    def fetchMore(self, parent: QModelIndex | QPersistentModelIndex) -> None:
        self.has_more = False
        self.more_wanted.emit()


class Grid(QTableView):
    row_chosen = Signal(int)  # counted in the order in which the rows were added
    more_wanted = Signal()  # the last row has come into view, and there are more to add

    def __init__(
        self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,), lines: int = 1
    ) -> None:
        """The `wide` columns hold names, and get most of the width that the others do not need."""
        super().__init__(showGrid=False, wordWrap=lines > 1)
        self._wide, self._lines = wide, lines
        self._headings = [each.replace("\n", " ") for each in headings]
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._placeholder = ""
        self._model = _Model(self)
        self._model.setHorizontalHeaderLabels(headings)
        self._model.setSortRole(_SORT_KEY)
        self._model.more_wanted.connect(self.more_wanted)
        self.setModel(self._model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.selectionModel().selectionChanged.connect(self._tell_selection)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(20)  # rows to measure
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)

    @property
    def rows(self) -> list[list[str]]:
        """The text of each cell, as it is sorted now."""
        rows, columns = range(self._model.rowCount()), range(self._model.columnCount())
        return [[self._model.item(row, column).text() for column in columns] for row in rows]

    @property
    def placeholder(self) -> str:
        """What to say while there are no rows."""
        return self._placeholder

    @placeholder.setter
    def placeholder(self, words: str) -> None:
        self._placeholder = words
        self.setAccessibleDescription(words)
        self.viewport().update()

    def add_rows(self, rows: Sequence[Sequence[Cell]], has_more: bool = False) -> None:
        for cells in rows:
            items = [_item(cell) for cell in cells]
            items[0].setData(self._model.rowCount(), _ROW_AS_ADDED)
            for heading, item in zip(self._headings[1:], items[1:], strict=True):
                item.setAccessibleText(f"{heading}: {item.text()}")  # Orca reads a row without them
            self._model.appendRow(items)
        if rows:
            self.placeholder = ""
        self._size_cells()
        self.updateGeometry()
        self._model.has_more = has_more

    def clear(self) -> None:
        self._model.has_more = False
        self.selectionModel().clear()
        self._model.setRowCount(0)

    def minimumSizeHint(self) -> QSize:
        """Room for every column, however long a language's words are, and for a few rows."""
        frame, rows = 2 * self.frameWidth(), min(self._model.rowCount(), _ROWS_IN_VIEW)
        width = sum(self._needed_widths()) + self.verticalScrollBar().sizeHint().width()
        height = rows * self.verticalHeader().defaultSectionSize()
        return QSize(width + frame, height + self.horizontalHeader().sizeHint().height() + frame)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectRow(self.currentIndex().row())  # no arrow key could select a lone row

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painting(self.viewport()) as painter:
            area = QRectF(self.viewport().rect()).adjusted(24, 0, -24, 0)
            ink, size = themes.current().muted, self.fontInfo().pixelSize() * 1.1
            paint.text(painter, area, self._placeholder, ink, size, align=paint.CENTRE, lines=5)

    def _size_cells(self) -> None:
        row_height = self.fontMetrics().lineSpacing() * (self._lines + 0.4)
        self.verticalHeader().setDefaultSectionSize(round(row_height))
        needs = self._needed_widths()
        weights = [6 if column in self._wide else 1 for column in range(len(needs))]
        spare = max(self.viewport().width() - sum(needs), 0) / sum(weights)
        for column, need in enumerate(needs):
            self.horizontalHeader().resizeSection(column, need + int(spare * weights[column]))

    def _needed_widths(self) -> list[int]:
        header, short_name = self.horizontalHeader(), self.fontMetrics().averageCharWidth() * 10
        widths = [self.sizeHintForColumn(c) for c in range(self._model.columnCount())]
        return [
            max(header.sectionSizeHint(c), min(width, short_name) if c in self._wide else width)
            for c, width in enumerate(widths)
        ]

    def _tell_selection(self) -> None:
        for index in self.selectionModel().selectedRows():
            self.row_chosen.emit(index.data(_ROW_AS_ADDED))


def _item(cell: Cell) -> QStandardItem:
    key, text = (
        (float(cell.value), cell.text) if isinstance(cell, Number) else (cell.casefold(), cell)
    )
    item = QStandardItem(text)
    item.setData(key, _SORT_KEY)
    return item
