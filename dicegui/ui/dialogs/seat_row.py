"""One seat in the name dialog."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from dicegui import rules
from dicegui.strategy.computers import LEVELS, Level
from dicegui.ui.style import paint, themes
from dicegui.ui.text import players
from dicegui.ui.text.phrases import tr
from dicegui.ui.widgets.one_press import SingleClickButton

_INDENT = 26


class SeatRow(QWidget):
    """Keeps its size while it is empty, so that the dialog stays still as names are added."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number + 1))
        self.kind = QComboBox()
        self.kind.setAccessibleName(tr("Who plays as player {number}").format(number=number + 1))
        self.kind.addItems([players.role(level) for level in (None, *LEVELS)])
        self.remove = SingleClickButton(tr("Remove"))
        self.remove.setAccessibleName(tr("Remove player {number}").format(number=number + 1))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(_INDENT, 0, 0, 0)
        for widget in self.name, self.kind, self.remove:
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)
            layout.addWidget(widget)

    @property
    def player(self) -> tuple[str, Level | None] | None:
        """The name as it now reads, with the level if it is a computer's."""
        if self.name.isHidden():
            return None
        return self.name.text().strip(), (None, *LEVELS)[self.kind.currentIndex()]

    @player.setter
    def player(self, player: tuple[str, Level | None] | None) -> None:
        name, level = player or ("", None)
        self.name.setText(name)
        self.name.setCursorPosition(0)
        self.kind.setCurrentIndex((None, *LEVELS).index(level))
        for widget in self.name, self.kind, self.remove:
            widget.setVisible(player is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colour = themes.current(), themes.current().players[self._number]
        with paint.painting(self) as painter:
            dot = paint.square(QPointF(8, self.height() / 2), 16)
            paint.box(painter, dot, 8, colour if self.player else None, paint.pen(colour, 1.5))
            if not self.player:
                seat = QRectF(self.rect()).adjusted(_INDENT, 0, 0, 0)
                paint.box(painter, seat, 7, outline=paint.pen(theme.border, 1, is_dashed=True))
                is_needed = self._number < rules.MIN_PLAYERS
                words = (
                    tr("Player {number} (needed)")
                    if is_needed
                    else tr("Player {number} (optional)")
                )
                words, size = words.format(number=self._number + 1), self.fontInfo().pixelSize()
                paint.text(painter, seat.adjusted(17, 0, 0, 0), words, theme.muted, size)
