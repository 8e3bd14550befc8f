"""Rows of plain text in columns, however many there are."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from dicegui.ui import _paint, _theme

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TEXT = Qt.ItemDataRole.DisplayRole


class _Rows(QAbstractTableModel):
    more_wanted = Signal()

    def __init__(self, parent: QWidget, headings: Sequence[str]) -> None:
        super().__init__(parent)
        self.rows: list[Sequence[str]] = []
        self.has_more = False
        self._headings = headings

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = _TEXT) -> str | None:
        return self.rows[index.row()][index.column()] if role == _TEXT else None

    def headerData(self, section: int, along: Qt.Orientation, role: int = _TEXT) -> str | None:
        is_heading = role == _TEXT and along == Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more

    def fetchMore(self, parent: Index) -> None:
        self.has_more = False
        self.more_wanted.emit()


class Grid(QTableView):
    row_chosen = Signal(int)
    more_wanted = Signal()  # the last row has come into view, and there are more to add

    def __init__(
        self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,), lines: int = 1
    ) -> None:
        """The `wide` columns hold names, and get most of the width that the others do not need."""
        super().__init__(showGrid=False, wordWrap=lines > 1)
        self._wide, self._lines = wide, lines
        self.setViewport(QWidget())  # to wrap its own, PySide6 would first load every widget class
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._placeholder = ""
        self._model = _Rows(self, headings)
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
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def rows(self) -> list[Sequence[str]]:
        return self._model.rows

    @property
    def placeholder(self) -> str:
        """What to say while there are no rows."""
        return self._placeholder

    @placeholder.setter
    def placeholder(self, words: str) -> None:
        self._placeholder = words
        self.setAccessibleDescription(words)
        self.viewport().update()

    def add_rows(self, rows: Sequence[Sequence[str]], has_more: bool = False) -> None:
        if rows:
            self._model.beginInsertRows(_ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self._model.rows += rows
            self._model.endInsertRows()
            self.placeholder = ""
        self._size_cells()
        self._model.has_more = has_more

    def clear(self) -> None:
        self._model.beginResetModel()
        self._model.rows, self._model.has_more = [], False
        self._model.endResetModel()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectRow(self.currentIndex().row())  # no arrow key could select a lone row

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with _paint.painting(self.viewport()) as painter:
            area = QRectF(self.viewport().rect()).adjusted(24, 0, -24, 0)
            ink, size = _theme.current().muted, self.fontInfo().pixelSize() * 1.1
            _paint.text(painter, area, self._placeholder, ink, size, align=_paint.CENTRE, lines=5)

    def _size_cells(self) -> None:
        row_height = self.fontMetrics().lineSpacing() * (self._lines + 0.4)
        self.verticalHeader().setDefaultSectionSize(round(row_height))
        header, columns = self.horizontalHeader(), range(self._model.columnCount())
        needs = [
            max(header.sectionSizeHint(c), 0 if c in self._wide else self.sizeHintForColumn(c))
            for c in columns
        ]
        weights = [6 if column in self._wide else 1 for column in columns]
        spare = max(self.viewport().width() - sum(needs), 0) / sum(weights)
        for column in columns:
            header.resizeSection(column, needs[column] + int(spare * weights[column]))

    def _tell_selection(self) -> None:
        for index in self.selectionModel().selectedRows():
            self.row_chosen.emit(index.row())
