"""What a cell of a `Grid` can hold, and how it is drawn."""

from datetime import datetime
from itertools import accumulate
from math import ceil
from typing import NamedTuple, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from dicegui.ui.style import paint, themes
from dicegui.ui.text.files import date_and_time
from dicegui.ui.text.phrases import listed, number, sentence, sentences, translator

tr = translator("grid")
Index = QModelIndex | QPersistentModelIndex
MARGIN = 8  # pixels, at each end of a cell
_NAMES_IN_A_TITLE = 5  # more are shown if they fit whole


class Number(NamedTuple):
    """Shows its text, and sorts by its value."""

    value: float
    text: str
    colour: int | None = None  # of a bar under the text, for a value from 0 to 1


class ColouredName(NamedTuple):
    """A name behind a dot of its colour."""

    name: str
    colour: int
    figure: int | None = None  # after the name
    has_won: bool = False  # so its figure is on a gold tag

    def in_words(self) -> str:
        if self.figure is None:
            return self.name
        if self.has_won:
            #: In a list, read aloud or copied: a winner of the match, and their points.
            return tr("{name} {figure} (winner)").format(name=self.name, figure=number(self.figure))
        #: In a list, read aloud or copied: a player, and their points or their wins.
        return tr("{name} {figure}").format(name=self.name, figure=number(self.figure))


class Title(NamedTuple):
    """Stands over a group of rows: the words and a label, and under them some names."""

    words: str
    label: str
    names: list[ColouredName]

    def in_words(self) -> str:
        return sentences(sentence(self.words), sentence(sentences(self.label, text_of(self.names))))


Cell = str | datetime | Number | ColouredName | list[ColouredName]


def text_of(cell: Cell) -> str:
    if isinstance(cell, datetime):
        return date_and_time(cell)
    if isinstance(cell, list):
        return listed(player.in_words() for player in cell)
    return cell if isinstance(cell, str) else cell.text if isinstance(cell, Number) else cell.name


def paint_title(painter: QPainter, view: QWidget, area: QRect, title: Title) -> None:
    option, theme, line = QStyleOptionViewItem(), themes.current(), view.fontMetrics().height()
    option.initFrom(view)
    option.font = view.font()
    second = QRect(area.left(), area.bottom() - line, area.width(), line)
    first, bold = second.translated(0, -line * 6 // 5), _bold(option.font)
    label = first.adjusted(QFontMetrics(bold).horizontalAdvance(title.words) + line, 0, 0, 0)
    label = QStyle.visualRect(option.direction, first, label)
    painter.setLayoutDirection(option.direction)
    _paint_text(painter, bold, first, title.words, QColor(theme.accent))
    _paint_text(painter, option.font, label, title.label, QColor(theme.muted))
    ends = accumulate(_width(option.fontMetrics, each) for each in title.names)
    shown = title.names[: max(sum(end < area.width() - line for end in ends), _NAMES_IN_A_TITLE)]
    if shown != title.names:
        more = QStyle.visualRect(
            option.direction, area, second.adjusted(area.width() - line, 0, 0, 0)
        )
        _paint_text(painter, option.font, more, "…", QColor(theme.muted))
        second = QStyle.visualRect(option.direction, area, second.adjusted(0, 0, -line, 0))
    if shown:
        _paint_players(painter, option, second, shown, QColor(theme.text))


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
        usual = cast(QTableView, self.parent()).verticalHeader().defaultSectionSize()
        area.setTop(area.top() + area.height() - usual)  # what is above that belongs to a title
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
            text = text_of(cell)
            if isinstance(cell, datetime) and _has_titles(index):
                text = text.splitlines()[-1]  # the time, as the title has the day
            _paint_text(painter, option.font, area, text, ink)
        painter.restore()


def _cell(index: Index) -> Cell:
    cell: Cell = index.model().cell(index)  # type: ignore[attr-defined]  # Qt would copy a tuple
    return cell


def _has_titles(index: Index) -> bool:
    return bool(index.model().titles)  # type: ignore[attr-defined]


def _players_in(cell: Cell) -> list[ColouredName]:
    return cell if isinstance(cell, list) else [cell] if isinstance(cell, ColouredName) else []


def _width(metrics: QFontMetrics, player: ColouredName) -> int:
    name = metrics.horizontalAdvance(player.name)
    return name + _figure_width(metrics, player) + metrics.height() * 3 // 2


def _figure_width(metrics: QFontMetrics, player: ColouredName) -> int:
    if player.figure is None:
        return 0
    return metrics.horizontalAdvance(number(player.figure)) * 9 // 8 + metrics.height() * 2 // 3


def _bold(font: QFont) -> QFont:
    bold = QFont(font)
    bold.setBold(True)
    return bold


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
    # A faint track, because on a selected row a solid one would look like a full bar.
    paint.box(painter, QRectF(track), line / 6, themes.tint(theme.border, 0.3))
    if width := round(track.width() * share):
        bar = QRect(track.topLeft(), QSize(width, track.height()))
        place = QRectF(QStyle.visualRect(option.direction, area, bar))
        paint.box(painter, place.adjusted(-1, -1, 1, 1), line / 5, theme.surface)
        paint.box(painter, place, line / 6, colour)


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
    for count, part in enumerate(lines):
        x, y = area.left(), area.top() + (area.height() - len(lines) * line) // 2 + count * line
        widths = [_width(metrics, player) for player in part]
        most = _widest_that_fits(widths, area.width())
        for player, width in zip(part, (min(each, most) for each in widths), strict=True):
            room = _figure_width(metrics, player)
            gap = line // 3 if room else 0  # between a figure and the next dot
            dot, name, figure = (
                QStyle.visualRect(option.direction, area, place)
                for place in (
                    QRect(x, y, line * 3 // 4, line),
                    QRect(x + line, y, width - line - room - gap, line),
                    QRect(x + width - room - gap, y, room - line // 6, line),
                )
            )
            disc, rim = paint.square(QRectF(dot).center(), line * 0.75), paint.pen(theme.surface, 1)
            paint.box(painter, disc, line, theme.players[player.colour], rim)
            _paint_text(painter, option.font, name, player.name, ink)
            _paint_figure(painter, option.font, figure, player, ink)
            x += width


def _paint_figure(
    painter: QPainter, font: QFont, area: QRect, player: ColouredName, ink: QColor
) -> None:
    if player.figure is not None:
        theme = themes.current()
        if player.has_won:
            paint.box(painter, QRectF(area), area.height() / 3, theme.primary)
        painter.setFont(_bold(font))
        painter.setPen(QColor(theme.on_primary) if player.has_won else ink)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, number(player.figure))


def _widest_that_fits(widths: list[int], room: int) -> int:
    """Return the width to which the widest must be cut, so that all fit side by side."""
    rising = sorted(widths)
    return max((room - sum(rising[:n])) // (len(rising) - n) for n in range(len(rising)))
