"""The score sheet, as on paper: a column a player, a row a game. The log lies behind it."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QWidget,
)

from dicegui.game import scores
from dicegui.game.record import Record
from dicegui.game.scores import Result
from dicegui.ui.style import paint, text_size, themes
from dicegui.ui.style.paint import CENTRE, RIGHT
from dicegui.ui.style.themes import BUST_RED, tint
from dicegui.ui.table.log import Log
from dicegui.ui.text import game, players
from dicegui.ui.text.phrases import isolated, listed, number, translator
from dicegui.ui.widgets.sizing import scale_text

tr = translator("table")
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_NAMES_ROW, _POINTS_ROW = 1.25, 1.6  # as high as this many others


class SheetAndLog(QTabWidget):
    log_shown = Signal(bool)  # or else the sheet

    def __init__(self, log_name: str) -> None:
        """The `log_name` is for screen readers."""
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.sheet, self.log = ScoreSheet(), Log(log_name)
        #: A tab: the match as a table, with a column for each player and a row for each game.
        self.addTab(self.sheet, tr("Score Sheet"))
        #: A tab: the written record of the match, line by line.
        self.addTab(self.log, tr("Log"))
        self.tabBar().setObjectName("tight")
        self.tabBar().setAccessibleName(tr("Score sheet or log"))
        self.tab_order: list[QWidget] = [self, self.sheet, self.log]
        self.currentChanged.connect(self._tell_page)

    def show_record(self, record: Record | None) -> None:
        self.sheet.show_record(record)
        self.log.show_match(record["match"] if record else None)

    def show_log(self, is_shown: bool) -> None:
        self.setCurrentWidget(self.log if is_shown else self.sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale_text(self.tabBar(), self.window().size())
        super().resizeEvent(event)

    def _tell_page(self) -> None:
        self.log_shown.emit(self.currentWidget() is self.log)


class _Figures(NamedTuple):
    """All that is written on a sheet."""

    colours: dict[str, int]
    start: int
    games: list[dict[str, Result]]
    points: dict[str, int]


_BLANK = _Figures({}, 0, [], {})


class ScoreSheet(QTableWidget):
    """Its rows are the start, each game, and the points. Its items hold only what is spoken."""

    menu_wanted = Signal(str, QPoint)  # for the player whose name was clicked

    def __init__(self) -> None:
        super().__init__()
        self.setTabKeyNavigation(False)
        #: For screen readers: the match as a table.
        self.setAccessibleName(tr("Score sheet"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.figures, self.line = _BLANK, 1  # the height of a row, and the unit of all sizes
        self.setHorizontalHeader(_Names(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalScrollBar().rangeChanged.connect(self._show_points)

    def show_record(self, record: Record | None) -> None:
        figures = _BLANK
        if record:
            match = record["match"]
            games, points = scores.scored_games(match), scores.points(match)
            figures = _Figures(record["colours"], match["start_points"], games, points)
        if figures != self.figures or list(figures.points) != list(self.figures.points):
            self.figures = figures
            self._fill()
            self._size_cells()
            self._show_points()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            event.ignore()  # there is nothing to select, and between games it means Continue
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_cells()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.figures.points:
            with paint.painting(self.viewport()) as painter:
                self._paint_lines(painter)
                self._paint_rows(painter)

    def _fill(self) -> None:
        _, start, games, points = self.figures
        #: On the score sheet, a noun: the row of the points that everyone began with. About 8
        #: letters fit.
        rows = [[tr("Start"), *(listed([name, players.points(start)]) for name in points)]]
        for count, results in enumerate(games, start=1):
            rows.append([game.title(count), *(players.result(n, results[n]) for n in points)])
        #: On the score sheet: the last row, with everyone's score so far. About 8 letters fit.
        rows.append([tr("Points"), *(listed([n, players.points(p)]) for n, p in points.items())])
        self.setColumnCount(len(points) + 1)
        self.setRowCount(len(rows) if points else 0)
        self.setHorizontalHeaderLabels(["", *points])
        for row, texts in enumerate(rows if points else []):
            for column, text in enumerate(texts):
                self.setItem(row, column, item := QTableWidgetItem())
                item.setData(_SPOKEN, str(text))
        self.horizontalHeader().viewport().update()

    def _size_cells(self) -> None:
        """Rows shrink a little before they scroll, and then only whole ones are in view."""
        room, last, fixed = self.contentsRect(), self.rowCount() - 1, _NAMES_ROW + _POINTS_ROW
        roomy = min(room.height() / 6.5, room.width() / 12) * text_size.factor()
        lowest = paint.legible(roomy * 0.45, QRectF(room)) / 0.6
        line = max(min(room.height() / (last + fixed), roomy), lowest, 1)
        in_view = max(round(room.height() / line - fixed), 1)
        self.line = max(int(room.height() / (in_view + fixed)), 1)
        points = round(self.line * _POINTS_ROW)
        self.horizontalHeader().setFixedHeight(max(room.height() - in_view * self.line - points, 0))
        for row in range(last):
            self.setRowHeight(row, self.line)
        self.setRowHeight(last, points + max(in_view - last, 0) * self.line)  # with the empty lines
        width, seats = self.viewport().width(), max(len(self.figures.points), 1)
        seat = round(width - min(self.line * 2.4, width * 0.2)) // seats
        for column in range(self.columnCount()):
            self.setColumnWidth(column, seat if column else width - seat * seats)

    def _show_points(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _cell(self, row: int, column: int) -> QRectF:
        cell = QRectF(self.visualRect(self.model().index(row, column)))
        if row == self.rowCount() - 1:
            cell.setTop(cell.bottom() - self.line * _POINTS_ROW)
        return cell

    def _paint_lines(self, painter: QPainter) -> None:
        theme, line, width = themes.current(), self.line, self.viewport().width()
        ink, points = tint(theme.border, 0.35), self._cell(self.rowCount() - 1, 0)
        for y in range(line - self.verticalOffset() % line, round(points.top() - line / 2), line):
            painter.fillRect(0, y, width, 1, ink)
        for column in range(1, self.columnCount()):
            cell = self._cell(0, column)
            x = cell.right() if self.isRightToLeft() else cell.left()
            painter.fillRect(round(x), 0, 1, round(points.top()), ink)
        paint.box(painter, QRectF(0, points.top(), width, points.height()), line / 4, theme.active)

    def _paint_rows(self, painter: QPainter) -> None:
        theme, line, last = themes.current(), self.line, self.rowCount() - 1
        lowest = self.rowAt(self.viewport().height() - 1)
        for row in range(max(self.rowAt(0), 0), (last if lowest < 0 else lowest) + 1):
            ink, is_last = theme.text if row == last else theme.muted, row == last
            label, area = self.model().index(row, 0).data(_SPOKEN), self._cell(row, 0)
            area.adjust(line / 6, 0, -2, 0)
            paint.text(painter, area, label, ink, line * 0.45, bold=is_last)
            for column, name in enumerate(self.figures.points, start=1):
                self._paint_cell(painter, self._cell(row, column), row, name)
        if self.hasFocus() and self.currentIndex().isValid():
            cell = self._cell(self.currentRow(), self.currentColumn())
            paint.box(painter, cell, line / 5, outline=paint.pen(theme.text, 1))

    def _paint_cell(self, painter: QPainter, cell: QRectF, row: int, name: str) -> None:
        theme, (_, start, games, points) = themes.current(), self.figures
        size = min(self.line * 0.58, cell.width() / 3.8)
        if row > len(games):
            leads = points[name] == max(points.values()) > min(points.values())
            ink, size = (
                theme.accent if leads else theme.text,
                min(self.line * 1.1, cell.width() * 0.6),
            )
            paint.text(painter, cell, number(points[name]), ink, size, bold=True, align=CENTRE)
        elif row:
            _paint_result(painter, cell, games[row - 1][name], size)
        else:
            paint.text(painter, cell, number(start), theme.text, size, bold=True, align=CENTRE)


def _paint_result(painter: QPainter, cell: QRectF, result: Result, size: float) -> None:
    """The total is quiet, and its +2 or -2 is on a tag: those are what add up to the points."""
    theme, half = themes.current(), size * 1.65
    tag = QRectF(0, 0, half, min(size * 1.35, cell.height() - 2))
    tag.moveCenter(cell.center() + QPointF(half / 2, 0))
    total = tag.adjusted(-cell.width() / 2, 0, -half - size * 0.15, 0)
    ink = theme.danger if result.gain < 0 else theme.muted
    paint.text(painter, total, number(result.total), ink, size, align=RIGHT)
    if result.gain:
        is_won = result.gain > 0
        paint.box(painter, tag, size * 0.35, theme.primary if is_won else tint(BUST_RED, 0.22))
        ink, words = theme.on_primary if is_won else theme.danger, players.signed(result.gain)
        paint.text(painter, tag, words, ink, size * 0.88, bold=True, align=CENTRE)


class _Names(QHeaderView):
    """Each name stands on a bar of its colour."""

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__(Qt.Orientation.Horizontal, sheet)
        self._sheet = sheet
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (column := self.logicalIndexAt(event.position().toPoint())) > 0:
            name = list(self._sheet.figures.points)[column - 1]
            self._sheet.menu_wanted.emit(name, event.globalPosition().toPoint())

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        if column:
            theme, figures, line = themes.current(), self._sheet.figures, self._sheet.line
            name, area = list(figures.points)[column - 1], QRectF(rect).adjusted(2, 0, -2, 0)
            bar = area.adjusted(0, area.height() - line / 6, 0, 0)
            area.setBottom(bar.top())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint.box(painter, bar, line / 12, theme.players[figures.colours[name]])
            short = str(isolated(players.shortened(name, area.width(), line * 0.4)))
            paint.text(painter, area, short, theme.text, line * 0.58, bold=True, align=CENTRE)
