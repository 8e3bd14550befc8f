"""What the window shows until there is a match."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dicegui.ui.screens.play import words
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.table.button import Button
from dicegui.ui.table.die import Die
from dicegui.ui.text import game
from dicegui.ui.text.phrases import TITLE, translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.sizing import TITLE_BAR

tr = translator("play")
# Face, place and angle. Each side makes 13, and leaves the middle to the name dialog.
_DICE = [
    *[(6, 0.11, 0.36, -14), (3, 0.15, 0.58, 9), (4, 0.09, 0.79, -24)],
    *[(5, 0.89, 0.37, 17), (2, 0.85, 0.59, -8), (6, 0.91, 0.8, 26)],
]
_TITLE_SHARE = 0.15  # of the height


class TitleScreen(QWidget):
    def __init__(self, new_match: QAction) -> None:
        super().__init__()
        #: A button: choose the players, and start a match.
        self.new_match = Button(tr("New Match"), new_match, "primary")
        grid = QGridLayout(self)
        grid.addWidget(FittedLabel(0.5, words.tagline(), is_bold=True, align=CENTRE), 1, 1, 1, 3)
        grid.addWidget(FittedLabel(0.3, game.how_to_play(), align=CENTRE), 2, 1, 1, 3)
        grid.addWidget(self.new_match, 4, 2)
        for row, stretch in enumerate([32, 10, 12, 4, 13, 29]):
            grid.setRowStretch(row, stretch)
        for column, stretch in enumerate([24, 10, 32, 10, 24]):
            grid.setColumnStretch(column, stretch)

    def keep_title_clear_of(self, dialog: QWidget) -> None:
        """Centre a dialog below the title, if there is room for it there."""
        room = self.rect().adjusted(0, round(self.height() * _TITLE_SHARE), 0, 0)
        room.moveTopLeft(self.mapToGlobal(room.topLeft()))
        place = QRect(room.topLeft(), dialog.size() + TITLE_BAR)
        place.moveCenter(room.center())
        if self.isVisible() and (room & self.screen().availableGeometry()).contains(place):
            dialog.move(place.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        size = min(height * 0.16, width * 0.11)
        with paint.painting(self) as painter:
            row, ink = QRectF(0, 0, width, height * _TITLE_SHARE), themes.current().text
            paint.text(painter, row, TITLE, ink, size * 0.6, bold=True, align=CENTRE)
            for face, x, y, angle in _DICE:
                Die(face, QPointF(x * width, y * height), size, angle).paint(painter)
