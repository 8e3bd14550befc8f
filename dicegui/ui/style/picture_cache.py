"""Spares an animation the redrawing of all that does not move."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from dicegui.ui.style import paint, text_size, themes


class PictureCache:
    """A part of a widget that is drawn once, and then copied into each frame."""

    def __init__(self, widget: QWidget, draw: Callable[[QPainter], None]) -> None:
        self._widget, self._draw = widget, draw
        self._key: object = None
        self._picture = QPixmap()
        widget.destroyed.connect(self._forget)  # Python may collect the widget only much later

    def paint(self, painter: QPainter, shown: object) -> None:
        """`shown` is all that the drawing depends on, besides its size, theme and font."""
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            self._draw(painter)  # a PDF or an SVG wants the shapes and words, not pixels
            return
        size, ratio = self._widget.size(), self._widget.devicePixelRatioF()
        key = shown, size, ratio, themes.current(), text_size.factor()
        if key != self._key:
            self._key, self._picture = key, QPixmap(size * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with paint.painting(self._picture) as on_picture:
                self._draw(on_picture)
        painter.drawPixmap(0, 0, self._picture)

    def _forget(self) -> None:
        self._picture = QPixmap()
