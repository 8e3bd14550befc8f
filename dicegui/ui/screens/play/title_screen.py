"""What the window shows until there is a match."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from dicegui.ui.screens.play import words
from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.table.button import Button
from dicegui.ui.table.die import Die
from dicegui.ui.text import game
from dicegui.ui.text.phrases import TITLE, translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column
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
        self._middle, self._dialog_top = QWidget(), 0
        self.setLayout(column({self._middle: 1}))
        grid = QGridLayout(self._middle)
        grid.addWidget(FittedLabel(0.5, words.tagline(), is_bold=True, align=CENTRE), 1, 1, 1, 3)
        grid.addWidget(FittedLabel(0.3, game.how_to_play(), align=CENTRE), 2, 1, 1, 3)
        grid.addWidget(self.new_match, 4, 2)
        for row, stretch in enumerate([32, 10, 12, 4, 13, 29]):
            grid.setRowStretch(row, stretch)
        for place, stretch in enumerate([24, 10, 32, 10, 24]):
            grid.setColumnStretch(place, stretch)

    def make_room_for(self, dialog: QDialog) -> None:
        """Put a dialog below the title, in place of the words that would peep out beside it."""
        if self.isHidden():
            return
        room = self.rect().adjusted(0, round(self.height() * _TITLE_SHARE), 0, 0)
        room.moveTopLeft(self.mapToGlobal(room.topLeft()))
        place, free = QRect(QPoint(), dialog.size() + TITLE_BAR), self.screen().availableGeometry()
        place.moveCenter(room.center())
        place.moveBottom(min(place.bottom(), free.bottom()))
        if free.contains(place):
            dialog.move(place.topLeft())
            self._dialog_top = self.mapFromGlobal(place.topLeft()).y()
        self._middle.hide()
        dialog.finished.connect(self._take_room_back)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        size = min(height * 0.16, width * 0.11)
        row = QRectF(0, 0, width, min(height * _TITLE_SHARE, self._dialog_top or height))
        with paint.painting(self) as painter:
            if (
                letters := min(size * 0.6, row.height() * 0.7)
            ) > size * 0.2:  # whole, or not at all
                ink = themes.current().text
                paint.text(painter, row, TITLE, ink, letters, bold=True, align=CENTRE)
            for face, x, y, angle in _DICE:
                Die(face, QPointF(x * width, y * height), size, angle).paint(painter)

    def _take_room_back(self) -> None:
        self._dialog_top = 0
        self._middle.show()
        self.new_match.setFocus()
        self.update()
