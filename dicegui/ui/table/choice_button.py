"""Roll and Miss, each with a picture for a child who cannot read yet."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPen

from dicegui.strategy.position import Choice
from dicegui.ui.style import paint
from dicegui.ui.table.button import Button
from dicegui.ui.text import coach

_SIDE = 100  # both pictures are drawn in a square of this size, around 0, 0


class ChoiceButton(Button):
    def __init__(self, choice: Choice, action: QAction, look: str) -> None:
        super().__init__(coach.name_of(choice), action, look)
        self._draw = _draw_flying_die if choice == "roll" else _draw_raised_hand

    def paint_picture(self, painter: QPainter, inside: QRectF, ink: str) -> QRectF:
        side = min(inside.height() * 0.7, inside.width() * 0.28)
        margin = max(inside.width() - side * 4.4, 0) / 2  # a wide button keeps it near the words
        painter.save()
        painter.translate(inside.left() + margin + side / 2, inside.center().y())
        painter.scale(side / _SIDE, side / _SIDE)
        self._draw(painter, ink)
        painter.restore()
        return inside.adjusted(margin + side * 1.08, 0, -margin, 0)


def _draw_flying_die(painter: QPainter, ink: str) -> None:
    painter.setPen(_round_pen(ink, 6))
    painter.drawLines([QLineF(-46, 12, -33, 5), QLineF(-47, 34, -27, 23), QLineF(-29, 45, -17, 38)])
    painter.translate(12, -8)
    painter.rotate(-24)
    paint.box(painter, paint.square(QPointF(), 66), 13, outline=paint.pen(ink, 6))
    for x, y in (-15, -15), (15, -15), (0, 0), (-15, 15), (15, 15):
        paint.box(painter, paint.square(QPointF(x, y), 12), 6, ink)


def _draw_raised_hand(painter: QPainter, ink: str) -> None:
    painter.setPen(_round_pen(ink, 12))
    for x, tip in (-15, -33), (1, -42), (17, -36), (33, -22):
        painter.drawLine(QLineF(x, tip, x, 16))
    painter.setPen(_round_pen(ink, 14))
    painter.drawLine(QLineF(-37, 5, -12, 35))
    paint.box(painter, QRectF(-21, -2, 60, 22), 0, ink)
    paint.box(painter, QRectF(-21, -2, 60, 50), 24, ink)


def _round_pen(ink: str, width: float) -> QPen:
    return QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap)
