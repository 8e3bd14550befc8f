"""Shows one page of Markdown or plain text."""

import re
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from dicegui.ui.screens.help.manual import markdown_of
from dicegui.ui.style import themes


class Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        by_keyboard = Qt.TextInteractionFlag.TextSelectableByKeyboard  # a caret, for screen readers
        self.setTextInteractionFlags(self.textInteractionFlags() | by_keyboard)
        self.document().setDocumentMargin(8)
        self.path, self._direction = Path(), Qt.LayoutDirection.LeftToRight
        self._pictures_fit: QSize | None = None  # the size for which they were scaled
        self._places: dict[Path, tuple[float, int]] = {}  # the share scrolled, and the caret

    def show_file(self, path: Path, direction: Qt.LayoutDirection) -> None:
        """A page comes back at the place where it was left."""
        bar = self.verticalScrollBar()
        self._places[self.path] = bar.value() / max(bar.maximum(), 1), self.textCursor().position()
        self.path, self._pictures_fit, self._direction = path, None, direction
        self.clear()
        if path.suffix == ".md":
            markdown = markdown_of(path)
            self.setMarkdown(_mirror_tables(markdown) if self._is_right_to_left else markdown)
            self._set_direction()
            self._tidy_tables()
        else:
            self.setPlainText(path.read_text(encoding="utf-8"))
        share_read, caret = self._places.get(path, (0, 0))
        self._put_caret(caret)
        self.document().size()  # which lays the whole page out, so that the bar has its range
        bar.setValue(round(share_read * bar.maximum()))

    @property
    def words(self) -> str:
        """The page as it is read aloud: without pictures, and with its columns as written."""
        document = QTextDocument()
        document.setMarkdown(markdown_of(self.path))
        text = (document if self.path.suffix == ".md" else self.document()).toPlainText()
        return text.replace("\N{OBJECT REPLACEMENT CHARACTER}", "")

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Fit a picture to the page. Qt would crop it, or scale it without smoothing."""
        self._pictures_fit, ratio = self.size(), self.devicePixelRatioF()
        picture = QImage(str(self.path.with_name(QUrl(name).fileName())))
        width = round(min(self.width() - 48, self.height() * 1.1) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures_fit and self._pictures_fit != self.size():
            self.show_file(self.path, self._direction)

    @property
    def _is_right_to_left(self) -> bool:
        return self._direction == Qt.LayoutDirection.RightToLeft

    def _put_caret(self, position: int) -> None:
        caret = self.textCursor()
        caret.setPosition(position)
        self.setTextCursor(caret)

    def _blocks(self) -> list[QTextBlock]:
        return [*map(self.document().findBlockByNumber, range(self.document().blockCount()))]

    def _set_direction(self) -> None:
        """Left alone, Qt runs each paragraph the way of its first letter, even a key's name."""
        for block in self._blocks():
            look = block.blockFormat()
            look.setLayoutDirection(self._direction)
            if self._is_right_to_left and block.text().isascii():  # or Ctrl++ would be ++Ctrl
                look.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
                look.setAlignment(Qt.AlignmentFlag.AlignRight)
            QTextCursor(block).setBlockFormat(look)

    def _tidy_tables(self) -> None:
        """Qt draws Markdown's tables cramped, and in a grey of its own."""
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
                look.setCellPadding(5)
                look.setTopMargin(8)
                look.setBottomMargin(8)
                look.setBorderBrush(themes.tint(themes.current().border, 0.6))
                frame.setFormat(look)


def _mirror_tables(markdown: str) -> str:
    """Qt puts the first column on the left in every language."""
    return re.sub(r"^\|.*\|$", lambda row: "|".join(row[0].split("|")[::-1]), markdown, flags=re.M)
