"""What a cell of a `Grid` can hold, and how it is drawn."""

from datetime import datetime
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dicegui.ui.style import paint, themes
from dicegui.ui.text.files import date_and_time
from dicegui.ui.text.phrases import listed

Index = QModelIndex | QPersistentModelIndex
MARGIN = 8  # pixels, at each end of a cell


class Number(NamedTuple):
    """Shows its text, and sorts by its value."""

    value: float
    text: str
    colour: int | None = None  # of a bar under the text, for a value from 0 to 1


class ColouredName(NamedTuple):
    """A name behind a dot of its colour."""

    name: str
    colour: int


Cell = str | datetime | Number | ColouredName | list[ColouredName]


def text_of(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return date_and_time(cell)
    if isinstance(cell, list):
        return listed(player.name for player in cell)
    return cell if isinstance(cell, str) else cell.text if isinstance(cell, Number) else cell.name


class CellPainter(QStyledItemDelegate):
    """Draws on a ground that the grid has painted. It asks the model's `cell` what to draw."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        cell, metrics = _cell(index), option.fontMetrics
        if players := _players_in(cell):
            width = sum(_width(metrics, player) for player in players)
        else:
            width = metrics.size(0, text_of(cell)).width()
        return QSize(width + 2 * MARGIN, metrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, theme = _cell(index), themes.current()
        area = option.rect.adjusted(MARGIN, 0, -MARGIN, 0)
        is_selected = option.state & QStyle.StateFlag.State_Selected
        ink = QColor(theme.on_secondary if is_selected else theme.text)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(option.direction)
        if players := _players_in(cell):
            _paint_players(painter, option, area, players, ink)
        else:
            if isinstance(cell, Number) and cell.colour is not None:
                _paint_bar(painter, option, area, cell.value, theme.players[cell.colour])
                area.adjust(0, 0, 0, -option.fontMetrics.height() * 2 // 5)
            _paint_text(painter, option.font, area, text_of(cell), ink)
        painter.restore()


def _cell(index: Index) -> Cell:
    cell: Cell = index.model().cell(index)  # type: ignore[attr-defined]  # Qt would copy a tuple
    return cell


def _players_in(cell: Cell) -> list[ColouredName]:
    return cell if isinstance(cell, list) else [cell] if isinstance(cell, ColouredName) else []


def _width(metrics: QFontMetrics, player: ColouredName) -> int:
    return metrics.horizontalAdvance(player.name) + metrics.height() * 3 // 2


def _paint_text(painter: QPainter, font: QFont, area: QRect, text: str, ink: QColor) -> None:
    metrics, cut = QFontMetrics(font), Qt.TextElideMode.ElideRight
    lines = (metrics.elidedText(line, cut, area.width() + 2) for line in text.split("\n"))
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(area, paint.START | Qt.AlignmentFlag.AlignVCenter, "\n".join(lines))


def _paint_bar(
    painter: QPainter, option: QStyleOptionViewItem, area: QRect, share: float, colour: str
) -> None:
    line, theme = option.fontMetrics.height(), themes.current()
    track = QRect(area.left(), area.center().y() + line * 2 // 5, area.width(), line // 4)
    paint.box(painter, QRectF(track).adjusted(-1, -1, 1, 1), line / 5, theme.surface)
    bar = QRect(track.topLeft(), QSize(round(track.width() * share), track.height()))
    paint.box(painter, QRectF(QStyle.visualRect(option.direction, area, bar)), line / 6, colour)


def _paint_players(
    painter: QPainter,
    option: QStyleOptionViewItem,
    area: QRect,
    players: list[ColouredName],
    ink: QColor,
) -> None:
    """Use a second line if one is too short, and then shorten the longest names."""
    metrics, theme = option.fontMetrics, themes.current()
    line = metrics.height()
    is_crowded = sum(_width(metrics, player) for player in players) > area.width()
    in_a_line = ceil(len(players) / 2) if is_crowded and area.height() > 2 * line else len(players)
    lines = [part for part in (players[:in_a_line], players[in_a_line:]) if part]
    for number, part in enumerate(lines):
        x, y = area.left(), area.top() + (area.height() - len(lines) * line) // 2 + number * line
        widths = [_width(metrics, player) for player in part]
        most = _widest_that_fits(widths, area.width())
        for player, width in zip(part, (min(each, most) for each in widths), strict=True):
            dot, name = (
                QStyle.visualRect(option.direction, area, place)
                for place in (
                    QRect(x, y, line * 3 // 4, line),
                    QRect(x + line, y, width - line, line),
                )
            )
            disc, rim = paint.square(QRectF(dot).center(), line * 0.75), paint.pen(theme.surface, 1)
            paint.box(painter, disc, line, theme.players[player.colour], rim)
            _paint_text(painter, option.font, name, player.name, ink)
            x += width


def _widest_that_fits(widths: list[int], room: int) -> int:
    """Return the width to which the widest must be cut, so that all fit side by side."""
    rising = sorted(widths)
    return max((room - sum(rising[:n])) // (len(rising) - n) for n in range(len(rising)))
