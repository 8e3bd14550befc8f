"""Shows one page of Markdown or plain text."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextBlock, QTextCursor, QTextFormat, QTextTable
from PySide6.QtWidgets import QTextBrowser

from dicegui.ui.style import themes


class Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        by_keyboard = Qt.TextInteractionFlag.TextSelectableByKeyboard  # a caret, for screen readers
        self.setTextInteractionFlags(self.textInteractionFlags() | by_keyboard)
        self.document().setDocumentMargin(8)
        self._path, self._direction = Path(), Qt.LayoutDirection.LeftToRight
        self._pictures_fit: QSize | None = None  # the size for which they were scaled
        self._places: dict[Path, tuple[float, int]] = {}  # the share scrolled, and the caret

    def show_file(self, path: Path, direction: Qt.LayoutDirection) -> None:
        """A page comes back at the place where it was left."""
        bar = self.verticalScrollBar()
        self._places[self._path] = bar.value() / max(bar.maximum(), 1), self.textCursor().position()
        self._path, self._pictures_fit, self._direction = path, None, direction
        self.clear()
        if path.suffix == ".md":
            self.setMarkdown(path.read_text(encoding="utf-8"))
            self._set_direction()
            self._tidy_tables()
        else:
            self.setPlainText(path.read_text(encoding="utf-8"))
        share_read, caret = self._places.get(path, (0, 0))
        self._put_caret(caret)
        self.document().size()  # which lays the whole page out, so that the bar has its range
        bar.setValue(round(share_read * bar.maximum()))

    def show_heading(self, heading: str) -> None:
        if start := self._start_of(heading):
            self._put_caret(start)
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect().top())

    def text_from(self, heading: str) -> str:
        text = self.toPlainText()[self._start_of(heading) :]
        return text.replace("\N{OBJECT REPLACEMENT CHARACTER}", "")  # which stands for a picture

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Fit a picture to the page. Qt would crop it, or scale it without smoothing."""
        self._pictures_fit, ratio = self.size(), self.devicePixelRatioF()
        picture = QImage(str(self._path.with_name(QUrl(name).fileName())))
        width = round(min(self.width() - 48, self.height() * 1.1) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures_fit and self._pictures_fit != self.size():
            self.show_file(self._path, self._direction)

    def _start_of(self, heading: str) -> int:
        """Without such a heading, it is the start of the page."""
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel())
        return next((block.position() for block in headings if block.text() == heading), 0)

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
            is_code = look.hasProperty(QTextFormat.Property.BlockCodeLanguage)
            look.setLayoutDirection(Qt.LayoutDirection.LeftToRight if is_code else self._direction)
            QTextCursor(block).setBlockFormat(look)

    def _tidy_tables(self) -> None:
        """Qt draws Markdown's tables cramped, and in a grey of its own."""
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                look = frame.format()
                look.setCellPadding(5)
                look.setTopMargin(8)
                look.setBottomMargin(8)
                look.setBorderBrush(themes.tint(themes.current().border, 0.6))
                frame.setFormat(look)
