"""The few strokes that every painted widget is made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPaintDevice,
    QPainter,
    QPen,
    QPolygonF,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QStyle, QWidget

from dicegui.ui.style import themes

START = Qt.AlignmentFlag.AlignLeading  # where reading starts: on the right, in Arabic
CENTRE = Qt.AlignmentFlag.AlignHCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute  # in every language
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute

Shape = list[tuple[float, float]]
ARROW = [(0.0, -0.5), (0.8, 0), (0, 0.5)]
CROWN = [(0, -0.3), (0.28, 0), (0.55, -0.5), (0.82, 0), (1.1, -0.3), (0.98, 0.42), (0.12, 0.42)]

_LINE_HEIGHT = 1.15
_SMALLEST_TEXT = 4  # pixels, which a small screen at 200% doubles
_PIXELS_A_POINT = 96 / 72


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    # Without `with`, an exception in a paint event would crash the program.
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def pen(colour: str | QColor, width: float, is_dashed: bool = False) -> QPen:
    made = QPen(QColor(colour), width)  # with square ends: round ones make dashes slow to draw
    if is_dashed:
        made.setDashPattern([2, 2.5])
    return made


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: str | QColor | None = None,
    outline: QPen | None = None,
) -> None:
    """Draw a rounded box. Its outline lies inside `rect`."""
    inset = outline.widthF() / 2 if outline else 0
    painter.setPen(outline or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def emblem(painter: QPainter, shape: Shape, left: QPointF, size: float, colour: str) -> float:
    """Draw a small shape from the middle of its left edge, and return its right edge."""
    outline = QPolygonF([left + QPointF(x, y) * size for x, y in shape])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(outline)
    return outline.boundingRect().right()


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def focus_ring(
    painter: QPainter, widget: QWidget, radius: float, colour: str = "", inset: float = 4
) -> None:
    if widget.hasFocus():
        ring = pen(colour or themes.current().accent, 3)  # the same ring as in style.qss
        inside = QRectF(widget.rect()).adjusted(inset, inset, -inset, -inset)
        box(painter, inside, radius - inset, outline=ring)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    colour: str,
    size: float,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = START,
    lines: int = 1,
) -> None:
    """Draw words literally and whole, as large as fits up to `size` pixels."""
    size = legible(size, rect)
    layout = _fitted(words, round(rect.width()), round(rect.height()), size, bold, align, lines)
    painter.setPen(QColor(colour))
    layout.draw(painter, rect.topLeft())


def legible(size: float, rect: QRectF) -> float:
    """Raise a size to small print in the desktop's own font, as far as there is height for it."""
    return max(size, min(QApplication.font().pointSizeF() * _PIXELS_A_POINT * 0.8, rect.height()))


def forget_layouts() -> None:
    """Call when the language changes, which may change the direction and the fonts."""
    _fitted.cache_clear()


def width_of(words: str, bold: bool = False) -> float:
    """Return how wide words are, as a multiple of the text's size."""
    return _fitted(words, 1_000_000, 100, 100, bold, LEFT, 1).lineAt(0).naturalTextWidth() / 100


@lru_cache(maxsize=256)
def _fitted(
    words: str, width: int, height: int, size: float, bold: bool, align: Qt.AlignmentFlag, most: int
) -> QTextLayout:
    option = QTextOption(QStyle.visualAlignment(QApplication.layoutDirection(), align))
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(QApplication.layoutDirection())  # not that of a name at its start
    font = QFont()
    font.setBold(bold)
    for pixels in range(max(round(size), _SMALLEST_TEXT), _SMALLEST_TEXT - 1, -1):
        font.setPixelSize(pixels)
        layout = QTextLayout(words, font)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
        layout.endLayout()
        count, step = layout.lineCount(), pixels * _LINE_HEIGHT
        if count == 1 or (count <= most and count * step <= height):
            break
    # Centre by the letters' own size: some scripts' fonts claim twice the height that they use.
    for number in range(count):
        line = layout.lineAt(number)
        baseline = height / 2 + (number - (count - 1) / 2) * step + pixels * 0.36
        line.setPosition(QPointF(0, baseline - line.ascent()))
    return layout
