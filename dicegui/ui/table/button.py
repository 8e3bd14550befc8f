"""The table's big buttons."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dicegui.ui.style import paint, themes
from dicegui.ui.style.paint import CENTRE
from dicegui.ui.style.themes import tint
from dicegui.ui.table.die import Die
from dicegui.ui.text.phrases import sentence, sentences, translator
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("table")


class Button(SingleClickButton):
    """Triggers an action, is enabled along with it, and shows its key if it has one."""

    def __init__(self, label: str, action: QAction, look: str = "quiet") -> None:
        """The `look` is "primary", "secondary" or "quiet"."""
        super().__init__(label)
        self._look, self._note = look, ""
        self._key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setAutoDefault(True)  # so that Enter presses it too, once it has the focus
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setEnabled(action.isEnabled())
        self.set_note("")
        action.enabledChanged.connect(self.setEnabled)
        self.clicked.connect(action.trigger)

    def set_note(self, note: str) -> None:
        #: For screen readers: the keyboard key that presses a button, such as R.
        self._note, key = note, tr("Key {key}").format(key=self._key)
        self.setAccessibleDescription(sentences(note and sentence(note), self._key and key))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = themes.current(), QRectF(self.rect())
        fill, ink = {
            "primary": (QColor(theme.primary), theme.on_primary),
            "secondary": (QColor(theme.secondary), theme.on_secondary),
            "quiet": (QColor(theme.control), theme.text),
        }[self._look]
        outline = paint.pen(theme.border if self._look == "quiet" else fill.darker(125), 1)
        if not self.isEnabled():
            fill, ink = tint(theme.surface, 0.3), theme.muted
            outline = paint.pen(tint(theme.border, 0.4), 1)
        elif self.underMouse() or self.isDown():
            fill = fill.darker(116 if self.isDown() else 106)
        unit = min(rect.width() * 0.42, rect.height() * (1 if self._note else 1.45))
        with paint.painting(self) as painter:
            paint.box(painter, rect, unit * 0.15, fill, outline)
            inside = rect.adjusted(unit * 0.12, 0, -unit * 0.12, 0)
            inside = self.paint_picture(painter, inside, ink)
            row = inside.translated(0, -unit * 0.13 if self._note else 0)
            self._paint_label_and_key(painter, row, ink, unit * 0.32)
            row = inside.translated(0, unit * 0.24)
            paint.text(painter, row, self._note, ink, unit * 0.175, align=CENTRE)
            paint.focus_ring(painter, self, unit * 0.15, ink)

    def paint_picture(self, painter: QPainter, inside: QRectF, ink: str) -> QRectF:
        """Draw a picture, if this kind of button has one. Return the room that is left."""
        return inside

    def _paint_label_and_key(self, painter: QPainter, row: QRectF, ink: str, size: float) -> None:
        if not self._key:
            paint.text(
                painter, row, self.text(), ink, size * 0.85, bold=True, align=CENTRE, lines=2
            )
            return
        label = paint.width_of(self.text(), bold=True) + 0.4
        cap = max(paint.width_of(self._key) * 0.66 + 0.45, 0.9)
        size = min(paint.legible(size, row), row.width() / (label + cap))
        row.setLeft(row.center().x() - (label + cap) * size / 2)
        row.setWidth((label - 0.2) * size)
        paint.text(painter, row, self.text(), ink, size, bold=True, align=CENTRE)
        key = QRectF(row.left() + label * size, row.center().y() - size * 0.45, 0, size * 0.9)
        key.setWidth(cap * size)
        paint.box(painter, key, size * 0.2, outline=paint.pen(tint(ink, 0.55), 1))
        paint.text(painter, key, self._key, ink, size * 0.66, align=CENTRE)


class DieButton(Button):
    """One face of a real die, to click."""

    def __init__(self, face: int, action: QAction) -> None:
        super().__init__(str(face), action)
        self._face = face
        #: For screen readers: a button with the picture of a die. {face} is 1 to 6.
        self.setAccessibleName(tr("Die: {face}").format(face=face))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        size = min(rect.width(), rect.height()) * (
            0.92 if self.underMouse() and not self.isDown() else 0.84
        )
        with paint.painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            Die(self._face, rect.center(), size).paint(painter)
            paint.focus_ring(painter, self, size * 0.2, inset=0)
