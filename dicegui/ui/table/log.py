"""The game log. It follows the newest line, unless a reader has scrolled away from it."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QFontInfo, QResizeEvent, QSyntaxHighlighter
from PySide6.QtWidgets import QApplication, QSizePolicy

from dicegui.narration import Entry, Line, entries_of
from dicegui.rules import Match
from dicegui.ui.style import text_size, themes
from dicegui.ui.text import log
from dicegui.ui.widgets.labels import TextView


class _Colours(QSyntaxHighlighter):
    """Colours each line by its kind."""

    def __init__(self, view: TextView, entries: list[Entry]) -> None:
        super().__init__(view.document())
        self._entries = entries

    def highlightBlock(self, text: str) -> None:
        theme, block = themes.current(), self.currentBlock()
        inks = {Line.BUST: theme.danger, Line.LOST: theme.danger, Line.WON: theme.accent}
        if text and (ink := inks.get(self._entries[block.blockNumber()].line)):
            self.setFormat(0, block.length(), QColor(ink))


class Log(TextView):
    def __init__(self, accessible_name: str) -> None:
        super().__init__(accessible_name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._entries: list[Entry] = []
        self._colours = _Colours(self, self._entries)
        self._follows = True
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)

    def show_match(self, match: Match | None) -> None:
        entries, known = entries_of(match) if match else [], len(self._entries)
        bar = self.verticalScrollBar()
        place, follows = bar.value(), self._follows or not match or not match["moves"]
        if entries[:known] != self._entries:
            self.clear()
            known = 0
        self._entries[:] = entries
        if new := log.lines(entries[known:]):
            self.appendPlainText("\n".join(new))  # which keeps a reader's selection
        bar.setValue(bar.maximum() if follows else place)
        self._follows = follows

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.blockCount() > 1:
            self._colours.rehighlight()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        font = self.font()
        smallest = round(QFontInfo(QApplication.font()).pixelSize() * 0.86)
        roomy = min(self.height() / 12, self.width() / 27) * text_size.factor()
        font.setPixelSize(max(smallest, round(roomy)))
        self.setFont(font)
        super().resizeEvent(event)

    def _note_place(self, place: int) -> None:
        self._follows = place == self.verticalScrollBar().maximum()

    def _keep_up(self) -> None:
        if self._follows:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
