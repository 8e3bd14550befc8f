"""Lets a dialog grow on a television, and scroll on a small screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

TITLE_BAR = QSize(0, 30)  # about what a desktop adds to a window


def scale_text(dialog: QWidget, room: QSize) -> None:
    """Size a dialog's text for this much room, but never below the desktop's own size."""
    points = min(room.width() / 78, room.height() / 50) * 72 / dialog.logicalDpiY()
    size = max(QApplication.font().pointSizeF(), round(points))
    style = f"* {{ font-size: {size}pt }} #heading, #parts {{ font-size: {size * 1.3}pt }}"
    if style != dialog.styleSheet():
        dialog.setStyleSheet(style)


def fit_to_screen(dialog: QWidget) -> None:
    """Give a dialog the size that it asks for, as far as the free part of its screen allows."""
    dialog.resize(dialog.sizeHint().boundedTo(dialog.screen().availableSize() - TITLE_BAR))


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
