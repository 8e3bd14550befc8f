"""Speaks to screen readers."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


class Speech(QObject):
    said = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._last = ""

    def say(self, words: str) -> None:
        if words:
            self._last = words
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, words))
            self.said.emit(words)

    def repeat(self) -> None:
        self.say(self._last)
