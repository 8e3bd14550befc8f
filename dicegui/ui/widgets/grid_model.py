"""The rows of a `Grid`, as Qt's views and screen readers ask for them."""

from collections.abc import Callable, Sequence
from datetime import datetime

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from dicegui.ui.text.phrases import alphabetical, sentences, translator
from dicegui.ui.widgets.cells import Cell, Index, Number, Title, text_of

tr = translator("grid")
Row = Sequence[Cell]
_Role, _Order = Qt.ItemDataRole, Qt.SortOrder
_NO_PARENT = QModelIndex()


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject, headings: Sequence[str]) -> None:
        super().__init__(parent)
        self.headings = headings
        self.rows: list[Row] = []
        self.order: Sequence[int] = []  # the number in `rows` of each row, from the top down
        self.titles: dict[int, Callable[[], Title]] = {}  # by the place where a group begins
        self._description: object = None

    def cell(self, index: Index) -> Cell:
        return self.rows[self.order[index.row()]][index.column()]

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(
        self, section: int, way: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if role == _Role.InitialSortOrderRole:  # words start from A, and numbers from the highest
            has_numbers = self.rows and isinstance(self.rows[0][section], Number | datetime)
            return (_Order.DescendingOrder if has_numbers else _Order.AscendingOrder).value
        is_heading = way == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.headings[section] if is_heading else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.AccessibleTextRole and index.column():  # Orca reads a row without headings
            #: For a screen reader: a column's heading, and what one row has in that column.
            told = tr("{heading}: {value}")
            return str(told.format(heading=self.headings[index.column()], value=index.data()))
        if role == _Role.AccessibleTextRole and (title := self.titles.get(index.row())):
            return str(sentences(title().in_words(), index.data()))
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return str(text_of(self.cell(index)))
        return self._description if role == _Role.AccessibleDescriptionRole else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        """Take the description that `Speech` gives a cell for a moment, to have it read out."""
        self._description = value
        self.dataChanged.emit(index, index, [role])
        return True


def sorted_numbers(rows: Sequence[Row], column: int, is_descending: bool) -> list[int]:
    """Return the rows' numbers in this order. Level rows keep theirs, or its reverse.

    QSortFilterProxyModel would call Python for each comparison, and take seconds on a long list.
    """
    values = [_sorting_value(row[column]) for row in rows]
    texts = {value for value in values if isinstance(value, str)}
    rank = {text: place for place, text in enumerate(alphabetical(texts))}
    keys = [rank[value] if isinstance(value, str) else value for value in values]
    numbers = sorted(range(len(keys)), key=keys.__getitem__)
    return numbers[::-1] if is_descending else numbers


def _sorting_value(cell: Cell) -> float | str:
    """Several names sort by the first of them."""
    if isinstance(cell, datetime):
        return cell.timestamp()
    if isinstance(cell, list):
        return cell[0].name if cell else ""
    return cell.value if isinstance(cell, Number) else text_of(cell)
