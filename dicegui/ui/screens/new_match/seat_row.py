"""One seat in the name dialog."""

from typing import NamedTuple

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
_ROLES = (None, *LEVELS)


class Occupant(NamedTuple):
    name: str
    level: Level | None  # if it is a computer
    colour: int | None = None  # until one is given
    seated_as: str = ""  # the name before any editing in the seat


class SeatRow(QWidget):
    """Either a player's colour, name and role, or a button that takes the empty seat."""

    def __init__(self, index: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.colour: int | None = None
        self.seated_as = ""
        number = index + 1
        #: An empty seat, which can be clicked. A match needs at least three players.
        needed = tr("+ Player {number} (needed)")
        #: An empty seat, which can be clicked: the fourth or the fifth.
        words = needed if index < rules.MIN_PLAYERS else tr("+ Player {number} (optional)")
        self.take = SingleClickButton(words.format(number=number))
        self.take.setObjectName("vacant")
        self.take.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # keys have the field above
        self.name = NameField()
        #: For screen readers. {number} is the seat, 1 to 5.
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        #: For screen readers: a box that offers Person, Easy computer and so on.
        whose = tr("Who plays as player {number}").format(number=number)
        self.kind = ChoiceBox(whose, [players.role(level) for level in _ROLES])
        #: A button that empties one seat.
        self.remove = SingleClickButton(tr("Remove"))
        #: For screen readers. {number} is the seat, 1 to 5.
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=number))
        self._taken = QWidget(self)
        self._taken.setLayout(row({self.name: 1, self.kind: 0, self.remove: 0}))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.take)
        self._pages.addWidget(self._taken)

    @property
    def player(self) -> Occupant | None:
        if self._pages.currentWidget() is self.take:
            return None
        level = _ROLES[self.kind.currentIndex()]
        return Occupant(self.name.text().strip(), level, self.colour, self.seated_as)

    @player.setter
    def player(self, player: Occupant | None) -> None:
        name, level, self.colour, seated_as = player or Occupant("", None)
        self.seated_as = seated_as or ("" if level else name)
        self.name.setText(name)
        self.name.setCursorPosition(0)
        self.kind.setCurrentIndex(_ROLES.index(level))
        self._pages.setCurrentWidget(self._taken if player else self.take)

    def resizeEvent(self, event: QResizeEvent) -> None:
        dot = self.fontInfo().pixelSize() * 2
        left, right = (0, dot) if self.isRightToLeft() else (dot, 0)
        self.setContentsMargins(left, 0, right, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = themes.current(), self.fontInfo().pixelSize() * 1.15
        fill = None if self.colour is None else theme.players[self.colour]
        x = self.width() - size / 2 if self.isRightToLeft() else size / 2
        with paint.painting(self) as painter:
            dot = paint.square(QPointF(x, self.height() / 2), size)
            paint.box(painter, dot, size, fill, paint.pen(fill or theme.border, 1.5))
