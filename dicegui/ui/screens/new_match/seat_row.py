"""One seat in the name dialog."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from dicegui import rules
from dicegui.game.record import LEVELS, Level
from dicegui.ui.style import paint, themes
from dicegui.ui.text import players
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.layouts import row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("new_match")
Player = tuple[str, Level | None]  # a name, with the level if it is a computer's
_ROLES = (None, *LEVELS)


class SeatRow(QWidget):
    """Either a player's name and role, or a button that takes the empty seat."""

    def __init__(self, index: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._index, number = index, index + 1
        is_needed = index < rules.MIN_PLAYERS
        words = (
            tr("+ Player {number} (needed)") if is_needed else tr("+ Player {number} (optional)")
        )
        self.take = SingleClickButton(words.format(number=number))
        self.take.setObjectName("vacant")
        self.take.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # keys have the field above
        self.name = NameField()
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        whose = tr("Who plays as player {number}").format(number=number)
        self.kind = ChoiceBox(whose, [players.role(level) for level in _ROLES])
        self.remove = SingleClickButton(tr("Remove"))
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=number))
        self._taken = QWidget(self)
        self._taken.setLayout(row({self.name: 1, self.kind: 0, self.remove: 0}))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.take)
        self._pages.addWidget(self._taken)

    @property
    def player(self) -> Player | None:
        if self._pages.currentWidget() is self.take:
            return None
        return self.name.text().strip(), _ROLES[self.kind.currentIndex()]

    @player.setter
    def player(self, player: Player | None) -> None:
        name, level = player or ("", None)
        self.name.setText(name)
        self.name.setCursorPosition(0)
        self.kind.setCurrentIndex(_ROLES.index(level))
        self._pages.setCurrentWidget(self._taken if player else self.take)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(self.fontInfo().pixelSize() * 2, 0, 0, 0)  # for the dot

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, size = themes.current().players[self._index], self.fontInfo().pixelSize() * 1.15
        with paint.painting(self) as painter:
            dot = paint.square(QPointF(size / 2, self.height() / 2), size)
            paint.box(painter, dot, size, colour if self.player else None, paint.pen(colour, 1.5))
