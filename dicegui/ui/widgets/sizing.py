"""Lets text grow on a television, and a dialog scroll on a small screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from dicegui.ui.style import sizes, text_size

_USUAL_POINTS, _LINE_HEIGHT = 10.5, 1.2
_ROOM = "room_for_text"
TITLE_BAR = QSize(0, 30)  # about what a desktop adds to a window


def scale_text(widget: QWidget, room: QSize) -> None:
    """Size a widget's text for this much room, but never below the program's own font."""
    points = min(room.width() / 78, room.height() / 50) * 72 / widget.logicalDpiY()
    size = max(QApplication.font().pointSizeF(), round(points * text_size.factor()))
    style = f"* {{ font-size: {size}pt }} #heading, #parts {{ font-size: {size * 1.3}pt }}"
    style += sizes.for_lines_of(round(size * widget.logicalDpiY() / 72 * _LINE_HEIGHT))
    widget.setProperty(_ROOM, room)
    if style != widget.styleSheet():
        widget.setStyleSheet(style)


def follow_text_size() -> None:
    """Have every widget size its text again, as it does for a new size of its own."""
    for widget in QApplication.allWidgets():
        if room := widget.property(_ROOM):
            scale_text(widget, room)
        QApplication.postEvent(widget, QResizeEvent(widget.size(), widget.size()))


def for_font(size: QSize, window: QWidget) -> QSize:
    """Return a window's size for the program's font, as far as its screen has room."""
    scale = max(QApplication.font().pointSizeF() / _USUAL_POINTS, 1)
    return (size * scale).boundedTo(window.screen().availableSize() - TITLE_BAR)


def fit_to_screen(dialog: QWidget) -> None:
    """Give a dialog the size that it asks for, as far as its screen allows."""
    size = dialog.sizeHint()
    resize_on_screen(dialog, size.expandedTo(QSize(0, dialog.heightForWidth(size.width()))))


def resize_on_screen(window: QWidget, size: QSize) -> None:
    """Keep to the free part of the screen. A window that is in sight moves back if it must."""
    free = window.screen().availableGeometry()
    window.resize(size.boundedTo(free.size() - TITLE_BAR))
    framed = window.size() + TITLE_BAR
    x = min(window.x(), free.x() + free.width() - framed.width())
    y = min(window.y(), free.y() + free.height() - framed.height())
    if window.isVisible() and (x, y) != (window.x(), window.y()):
        window.move(x, y)


class Scrolling(QScrollArea):
    """Asks for the whole size of its content, and scrolls only when it cannot have that."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it follows the focus of its content
        self.content = QWidget(self)

    def fill(self, layout: QLayout) -> None:
        self.content.setLayout(layout)
        self.setWidget(self.content)

    def sizeHint(self) -> QSize:
        size = self.content.sizeHint().expandedTo(self.content.minimumSize())
        wrapped = QSize(0, self.content.heightForWidth(size.width()))
        return size.expandedTo(wrapped) + QSize(self.verticalScrollBar().sizeHint().width(), 0)
