"""A table of names and numbers, whose rows look like the lanes of the game."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QAction,
    QColor,
    QFocusEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from dicegui.history.sheet import as_text
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import translator, without_marks
from dicegui.ui.widgets.cells import MARGIN, Cell, CellPainter, ColouredName, text_of
from dicegui.ui.widgets.grid_model import GridModel, sorted_numbers
from dicegui.ui.widgets.grid_model import Row as Row

tr = translator("grid")
_ROWS_IN_VIEW = 3


class _Headings(QHeaderView):
    """Puts the arrow under the sorted column's heading. Qt's own would widen every column."""

    def __init__(self, grid: "Grid") -> None:
        super().__init__(Qt.Orientation.Horizontal, grid)
        self._grid = grid
        self.setStretchLastSection(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setResizeContentsPrecision(20)  # rows to measure

    def sectionSizeFromContents(self, column: int) -> QSize:
        metrics = self.fontMetrics()
        return metrics.size(0, self._heading(column)) + QSize(2 * MARGIN, metrics.height() // 2)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        theme, arrow = themes.current(), self.fontMetrics().height() // 2
        sorted_by, is_descending = self._grid.sorting or (None, False)
        area = rect.adjusted(MARGIN, 0, -MARGIN, -arrow)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(self.layoutDirection())
        painter.setFont(self.font())
        painter.setPen(QColor(theme.accent if column == sorted_by else theme.muted))
        painter.drawText(area, paint.START | Qt.AlignmentFlag.AlignBottom, self._heading(column))
        if column == sorted_by:
            x, tip = area.right() - arrow if self.isRightToLeft() else area.left(), 0.3
            tip = tip if is_descending else -tip
            shape = [(0, -tip), (1, -tip), (0.5, tip)]
            paint.emblem(painter, shape, QPointF(x, rect.bottom() - arrow / 3), arrow, theme.accent)

    def _heading(self, column: int) -> str:
        return str(self.model().headerData(column, Qt.Orientation.Horizontal))


class Grid(QTableView):
    """A row's number is its place in what `show_rows` was given, however the grid is sorted."""

    row_chosen = Signal(int)
    said = Signal(str)  # for a screen reader: what a command has done
    _widths: Sequence[int] = ()  # kept, as layouts ask for them dozens of times

    def __init__(
        self, name: str, headings: Sequence[str], wide: Sequence[int] = (0,), lines: int = 1
    ) -> None:
        """The `wide` columns hold names, and share the spare width. List one twice for more."""
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self.chosen: int | None = None  # the number of the row that was last selected
        self.rare_words: dict[int, list[str]] = {}  # by column: they have room, even if out of view
        self._wide, self._lines = wide, lines
        self._keys: Sequence[Hashable] = []
        self._placeholder = ""
        self._model = GridModel(self, headings)
        self.setModel(self._model)
        self.setItemDelegate(CellPainter(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.selectionModel().selectionChanged.connect(self._tell_selection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._add_command(tr("&Copy Selected Rows"), QKeySequence.StandardKey.Copy, self.copy)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setHorizontalHeader(_Headings(self))

    @property
    def sorting(self) -> tuple[int, bool] | None:
        """The column that it is sorted by, and whether that descends."""
        header = self.horizontalHeader()
        is_descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return (
            (header.sortIndicatorSection(), is_descending) if header.sectionsClickable() else None
        )

    @property
    def selected(self) -> list[int]:
        """The numbers of the selected rows, from the top down."""
        selection = self.selectionModel().selection()
        blocks = map(selection.at, range(selection.count()))
        places = {place for block in blocks for place in range(block.top(), block.bottom() + 1)}
        return [self._model.order[place] for place in sorted(places)]

    @property
    def placeholder(self) -> str:
        """What to say while there are no rows."""
        return "" if self._model.order else self._placeholder

    @placeholder.setter
    def placeholder(self, words: str) -> None:
        self._placeholder = words
        self.setAccessibleDescription(self.placeholder)
        self.viewport().update()

    def show_rows(self, rows: Sequence[Row], keys: Sequence[Hashable] | None = None) -> None:
        """Replace the rows, silently keeping the selection: by `keys` if given, else by number."""
        model, old_keys = self._model, self._keys
        rows, numbers = list(rows), range(len(rows))
        keys = numbers if keys is None else keys
        order = sorted_numbers(rows, *self.sorting) if self.sorting else numbers
        if (keys, order) == (old_keys, model.order):  # a reset would interrupt a screen reader
            model.rows = rows
        else:
            selected = {old_keys[number] for number in self.selected}
            chosen = None if self.chosen is None else old_keys[self.chosen]
            with QSignalBlocker(self):
                model.beginResetModel()
                model.rows, model.order, self._keys, self.chosen = rows, order, keys, None
                model.endResetModel()
                places = [p for p, n in enumerate(order) if keys[n] in selected] if selected else []
                self._select(places, order.index(keys.index(chosen)) if chosen in keys else None)
        self.placeholder, self._widths = self._placeholder, ()
        self._size_cells()
        self.updateGeometry()

    def choose(self, number: int) -> None:
        """Select one row and bring it into view."""
        place = self._model.order.index(number)
        self._select([place], place)
        self.scrollTo(self.currentIndex())

    def number_at(self, place: int) -> int:
        return self._model.order[place]

    def replace_row(self, number: int, row: Row) -> None:
        """Change what one row shows, and leave it where it is."""
        self._model.rows[number] = row
        self.viewport().update()

    def allow_sorting(self, column: int, is_descending: bool) -> None:
        """Start in this order. A click on a heading, or Ctrl and its number, changes it."""
        header = self.horizontalHeader()
        header.setSortIndicator(column, Qt.SortOrder(int(is_descending)))
        header.setSectionsClickable(True)
        header.setCursor(Qt.CursorShape.PointingHandCursor)
        header.sectionPressed.disconnect()  # Qt would select the column
        header.sectionEntered.disconnect()
        header.sortIndicatorChanged.connect(self._sort)
        for number, heading in enumerate(self._model.headings):
            #: A menu item. {heading} is the heading of a column, such as "Date".
            words = tr("Sort by: {heading}").format(heading=" ".join(heading.split()))
            self._add_command(words, f"Ctrl+{number + 1}", partial(self._sort_by, number))

    def copy(self) -> None:
        if rows := [self._model.rows[number] for number in self.selected]:
            QApplication.clipboard().setText("\n".join(map(_as_line, rows)))
            #: Rows of a table have been put on the clipboard.
            self.said.emit(tr("Copied %Ln row(s).", "", len(rows)))

    def minimumSizeHint(self) -> QSize:
        """Room for every column, however long a language's words are, and for a few rows."""
        frame, rows = 2 * self.frameWidth(), min(self._model.rowCount(), _ROWS_IN_VIEW)
        width = sum(self._needed_widths()) + self.verticalScrollBar().sizeHint().width()
        height = rows * self.verticalHeader().defaultSectionSize()
        return QSize(width + frame, height + self.horizontalHeader().sizeHint().height() + frame)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and self.chosen is None and self.currentIndex().isValid():
            # Arrow keys select only by moving, so they could never select a grid's only row.
            self.choose(self._model.order[self.currentIndex().row()])

    def moveCursor(self, action: QTableView.CursorAction, held: Qt.KeyboardModifier) -> QModelIndex:
        """Home and End go to the first and last row, as if Ctrl were held."""
        return super().moveCursor(action, held | Qt.KeyboardModifier.ControlModifier)

    def changeEvent(self, event: QEvent) -> None:
        self._widths = ()  # the font may be another
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_cells()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, view = themes.current(), QRectF(self.viewport().rect())
        height = self.verticalHeader().defaultSectionSize()
        with paint.painting(self.viewport()) as painter:
            for place in self._places_in_view():
                is_selected = self.selectionModel().isRowSelected(place)
                top = self.rowViewportPosition(place) + self.rowHeight(place) - height
                ground = theme.secondary if is_selected else themes.tint(theme.text, 0.06)
                is_current = self.hasFocus() and place == self.currentIndex().row()
                rim = paint.pen(theme.text, 1) if is_current and not is_selected else None
                paint.box(painter, QRectF(0, top + 3, view.width(), height - 4), 8, ground, rim)
            area, size = view.adjusted(24, 0, -24, 0), self.fontInfo().pixelSize() * 1.1
            paint.text(
                painter, area, self.placeholder, theme.muted, size, align=paint.CENTRE, lines=5
            )
        super().paintEvent(event)

    def _places_in_view(self) -> range:
        end = self.rowAt(self.viewport().height()) + 1 or self._model.rowCount()
        return range(max(self.rowAt(0), 0), end)

    def _add_command(self, text: str, keys: str | QKeySequence.StandardKey, slot: object) -> None:
        action = QAction(text, self, shortcut=QKeySequence(keys), autoRepeat=False)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(slot)
        self.addAction(action)

    def _select(self, places: list[int], current: int | None) -> None:
        # Not `selectRow`, which can select nothing in a right-to-left table.
        blocks, index, flag = QItemSelection(), self._model.index, QItemSelectionModel.SelectionFlag
        for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
            block = [place for _, place in run]
            blocks.select(index(block[0], 0), index(block[-1], self._model.columnCount() - 1))
        if current is not None:
            self.setAutoScroll(False)  # the player may be reading other rows
            self.selectionModel().setCurrentIndex(index(current, 0), flag.NoUpdate)
            self.setAutoScroll(True)
        self.selectionModel().select(blocks, flag.ClearAndSelect)

    def _tell_selection(self) -> None:
        if self.selectionModel().isSelected(self.currentIndex()):
            self.chosen = self._model.order[self.currentIndex().row()]
        else:
            self.chosen = next(iter(self.selected), None)
        if self.chosen is not None:
            self.row_chosen.emit(self.chosen)

    def _sort_by(self, column: int) -> None:
        """Do what a click on the heading does."""
        role = Qt.ItemDataRole.InitialSortOrderRole
        descends = bool(self._model.headerData(column, Qt.Orientation.Horizontal, role))
        descends ^= self.sorting == (column, descends)
        self.horizontalHeader().setSortIndicator(column, Qt.SortOrder(int(descends)))

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self.show_rows(self._model.rows, self._keys)
        self.horizontalHeader().viewport().update()
        self.scrollToTop()
        if order == Qt.SortOrder.DescendingOrder:
            #: {heading} is the heading of a column. Descending: Z to A, or the highest first.
            told = tr("Sorted by {heading}, descending.")
        else:
            #: {heading} is the heading of a column. Ascending: A to Z, or the lowest first.
            told = tr("Sorted by {heading}, ascending.")
        self.said.emit(told.format(heading=" ".join(self._model.headings[column].split())))

    def _size_cells(self) -> None:
        row_height = round(self.fontMetrics().lineSpacing() * (self._lines + 0.5) + 4)
        if row_height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(row_height)
        needs = self._needed_widths()
        weights = [1 + 5 * self._wide.count(column) for column in range(len(needs))]
        spare = max(self.viewport().width() - sum(needs), 0) / sum(weights)
        for column, need in enumerate(needs):
            self.horizontalHeader().resizeSection(column, need + int(spare * weights[column]))

    def _needed_widths(self) -> Sequence[int]:
        self._widths = self._widths or self._measure_columns()
        return self._widths

    def _measure_columns(self) -> list[int]:
        header, short_name = self.horizontalHeader(), self.fontMetrics().averageCharWidth() * 12
        widths = [self.sizeHintForColumn(c) for c in range(self._model.columnCount())]
        for column, words in self.rare_words.items():
            longest = max(map(self.fontMetrics().horizontalAdvance, words))
            widths[column] = max(widths[column], longest + 2 * MARGIN)
        return [
            max(header.sectionSizeHint(c), min(width, short_name) if c in self._wide else width)
            for c, width in enumerate(widths)
        ]


def _as_line(row: Row) -> str:
    """Return a row as a spreadsheet takes it: with tabs, and no name that it would calculate."""

    def copied(cell: Cell) -> str:
        text = " ".join(without_marks(text_of(cell)).splitlines())
        if isinstance(cell, ColouredName | list):
            text = as_text(text)
        return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text

    return "\t".join(map(copied, row))
