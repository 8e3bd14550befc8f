"""What every chart shares: its card and title, and being copied or saved for a white page."""

import html
import math
import re
from functools import partial

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QIcon,
    QImage,
    QKeySequence,
    QPaintDevice,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QStyle, QToolButton

from dicegui.system.resources import ICONS
from dicegui.ui.style import paint, themes
from dicegui.ui.text.phrases import translator, without_marks

tr = translator("charts")
_PAGE, _TEXT_ON_PAGE = QRect(0, 0, 960, 600), 18  # pixels
_PNG_SCALE = 2  # sharp on a projector


def faint_pen() -> QPen:
    return paint.pen(themes.tint(themes.current().border, 0.45), 1)


class Chart(QLabel):
    """A subclass calls `show_chart` when it has numbers, and draws them in `draw`.

    It is a QLabel because screen readers read a label's name, and skip a bare widget's.
    """

    save_wanted = Signal(str)  # as "png" or "svg"
    copied = Signal(str)  # with a sentence that says so

    file_name = "chart"

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.title = self.caption = self.placeholder = ""
        self.menu = QMenu(self)
        self.menu.addAction(tr("&Copy Chart"), QKeySequence.StandardKey.Copy, self._copy)
        for kind, text in ("png", tr("Save as &PNG…")), ("svg", tr("Save as &SVG…")):
            self.menu.addAction(text, partial(self.save_wanted.emit, kind))
        for action in self.menu.actions():
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.addActions(self.menu.actions())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.button = QToolButton(self)
        self.button.setObjectName("chart")
        self.button.setIcon(QIcon(str(ICONS / "save.svg")))
        self.button.setToolTip(tr("Copy or save this chart"))
        self.button.setAccessibleName(self.button.toolTip())
        self.button.setMenu(self.menu)
        self.button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.show_placeholder("")

    def show_placeholder(self, words: str) -> None:
        """Show these words instead of a chart."""
        self.placeholder = words
        self._show("", words, can_be_saved=False)

    def show_chart(
        self, title: str, in_words: str, caption: str = "", has_figures: bool = True
    ) -> None:
        """Screen readers get it `in_words`. A copy gets the `caption`: the settings behind it."""
        self.placeholder, self.caption = "", caption
        self._show(title, in_words, can_be_saved=has_figures)

    def draw(self, painter: QPainter, area: QRectF, size: float) -> None:
        """Draw all that is below the title, with text of this size. It may be for a saved copy."""
        raise NotImplementedError

    def text_size(self) -> float:
        return self.fontInfo().pixelSize()

    def area(self) -> QRectF:
        """Return where `draw` draws on the screen."""
        return _title_and_area(QRectF(self.rect()), self.text_size())[1]

    def as_image(self) -> QImage:
        picture = QImage(_PAGE.size() * _PNG_SCALE, QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(_PNG_SCALE)
        self._draw_page(picture)
        return picture

    def as_file(self, kind: str) -> bytes:
        file = QBuffer()
        if kind == "svg":
            drawing = QSvgGenerator()
            drawing.setOutputDevice(file)
            drawing.setSize(_PAGE.size())
            drawing.setViewBox(_PAGE)
            drawing.setResolution(96)
            drawing.setTitle(without_marks(self.title))
            drawing.setDescription(without_marks(self.accessibleName()))
            self._draw_page(drawing)
            return re.sub(rb' font-family="(.*?)"', _portable_font, file.data().data())
        self.as_image().save(file, "PNG")  # type: ignore[call-overload]  # the stubs want bytes
        return bytes(file.data().data())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, card = themes.current(), self.text_size(), QRectF(self.rect())
        with paint.painting(self) as painter:
            paint.box(painter, card, 10, theme.surface, paint.pen(theme.edge, 1))
            if self.title:
                self._draw_titled(painter, card, size)
            else:
                inside, words = card.adjusted(size, 0, -size, 0), self.placeholder
                paint.text(painter, inside, words, theme.muted, size, align=paint.CENTRE, lines=5)
            paint.focus_ring(painter, self, 10, inset=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(round(self.text_size() * 1.8), 24)
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignTrailing
        inside = self.rect().adjusted(5, 5, -5, -5)
        place = QStyle.alignedRect(self.layoutDirection(), corner, QSize(side, side), inside)
        self.button.setGeometry(place)
        self.button.setIconSize(place.size() * 0.65)

    def _show(self, title: str, in_words: str, can_be_saved: bool) -> None:
        self.title = title
        self.setAccessibleName(in_words)
        self.button.setVisible(can_be_saved)
        for action in self.actions():
            action.setEnabled(can_be_saved)
        self.update()

    def _draw_titled(self, painter: QPainter, card: QRectF, size: float) -> None:
        title, area = _title_and_area(card, size)
        paint.text(painter, title, self.title, themes.current().text, size, bold=True)
        self.draw(painter, area, size)

    def _draw_page(self, page: QPaintDevice) -> None:
        size, card = _TEXT_ON_PAGE, QRectF(_PAGE)
        # Measured larger than it is drawn, because wrapping leaves the ends of lines empty.
        lines = max(math.ceil(paint.width_of(self.caption) * size / card.width()), 3)
        caption = card.adjusted(size, card.height() - size * lines * 1.15, -size, -size / 3)
        with themes.borrowed(themes.PAPER) as theme, paint.painting(page) as painter:
            painter.fillRect(card, theme.surface)
            if self.caption:
                paint.text(painter, caption, self.caption, theme.muted, size * 0.85, lines=lines)
                card.setBottom(caption.top())
            self._draw_titled(painter, card, size)

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self.as_image())
        #: A slide is one of a presentation, and a page one of a document.
        self.copied.emit(tr("The chart is copied. You can paste it into a slide or a page."))


def _portable_font(attribute: re.Match[bytes]) -> bytes:
    """Qt may write a name that only it knows, such as "Sans Serif", and names no fallback."""
    family = QFontInfo(QFont(attribute[1].decode())).family()
    return f' font-family="{html.escape(family)}, sans-serif"'.encode()


def _title_and_area(card: QRectF, size: float) -> tuple[QRectF, QRectF]:
    inside = card.adjusted(size, size / 2, -size, -size / 2)
    title = QRectF(inside.left(), inside.top(), inside.width() - size * 1.8, size * 1.6)
    if QApplication.isRightToLeft():  # the button is in the other corner
        title.moveRight(inside.right())
    return title, inside.adjusted(0, size * 1.8, 0, 0)
