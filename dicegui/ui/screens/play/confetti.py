"""The moment when a match is won."""

import math
import random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegui.ui.style import paint, themes
from dicegui.ui.style.motion import Motion

_PIECES = 90


class Confetti(QWidget):
    """Lies over its parent, and is there only while it falls."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._ground = parent
        self.fall = Motion(self, self._refresh)

    def paintEvent(self, event: QPaintEvent) -> None:
        scatter, colours = random.Random(13), themes.current().players  # the same on every frame
        size, progress = self.width() / 110, self.fall.progress
        with paint.painting(self) as painter:
            for piece in range(_PIECES):
                across, speed, spin = scatter.random(), scatter.uniform(1.1, 2), scatter.random()
                turn = (progress * 3 + spin) * math.tau
                down = progress * speed - (speed - 1.05) * scatter.random()
                painter.resetTransform()
                painter.translate(
                    across * self.width() + math.sin(turn) * size, down * self.height()
                )
                painter.rotate(turn * 40)
                shape = QRectF(-size / 2, 0, size, size * 0.7 * math.cos(turn * 1.5))
                painter.fillRect(shape, QColor(colours[piece % len(colours)]))

    def _refresh(self) -> None:
        self.setGeometry(self._ground.rect())
        self.setVisible(self.fall.progress < 1)
        self.update()
