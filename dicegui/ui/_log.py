"""The game log."""

import re

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QResizeEvent, QSyntaxHighlighter
from PySide6.QtWidgets import QSizePolicy

from dicegui import narration
from dicegui.rules import Match
from dicegui.ui import _theme
from dicegui.ui._labels import TextView


class _Verdicts(QSyntaxHighlighter):
    def highlightBlock(self, line: str) -> None:
        if verdict := re.search(r"(Bust|Winner)!( Points: [-+= \d]+)?$", line):
            ink = _theme.current().danger if verdict[1] == "Bust" else _theme.current().accent
            self.setFormat(0, self.currentBlock().length(), QColor(ink))


class Log(TextView):
    def __init__(self) -> None:
        super().__init__("Game log")
        _Verdicts(self.document())
        self.setPlaceholderText("Every throw will be written here.")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._lines: list[str] = []

    def show_match(self, match: Match) -> None:
        lines, known = narration.transcript(match), len(self._lines)
        if lines[:known] != self._lines:
            self.clear()
            known = 0
        if lines[known:]:
            self.appendPlainText("\n".join(lines[known:]))  # which keeps a reader's selection
        self._lines = lines
        self._scroll_to_end()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and (verdicts := self.findChild(_Verdicts)):
            verdicts.rehighlight()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        font = self.font()
        font.setPixelSize(max(12, round(min(self.height() / 13, self.width() / 27))))
        self.setFont(font)
        super().resizeEvent(event)
        self._scroll_to_end()

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
