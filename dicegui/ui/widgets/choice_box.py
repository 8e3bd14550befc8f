"""Combo boxes that scrolling past them cannot change, and that Orca can read."""

import sys
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLabel

_T = TypeVar("_T")


class ChoiceBox(QComboBox):
    def __init__(self, name: str, choices: list[str]) -> None:
        super().__init__(maxVisibleItems=20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # by default, the wheel gives the focus
        self.addItems(choices)
        self.setAccessibleName(name)
        # On Linux, Qt gives the choice as a box's name. Only a label can say what the box is.
        label = QLabel(self)
        label.setAccessibleName(name)
        label.setBuddy(self)
        label.hide()

    def keep_narrow(self, letters: int) -> None:
        """Ask for room for only so many letters, however long a choice is."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if sys.platform == "linux" and self.currentIndex() != before:
            # Orca ignores a closed box's new choice, but reads out a new description.
            self.setAccessibleDescription(self.currentText())
            self.setAccessibleDescription("")

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class ValueBox(ChoiceBox, Generic[_T]):
    """Offers values, each under its `word`."""

    def __init__(
        self, name: str, values: Sequence[_T], word: Callable[[_T], str], first: _T
    ) -> None:
        super().__init__(name, [])
        # Without a placeholder, Qt selects the first item whenever the box is filled. Each such
        # change is sent to Orca, which stops reading after too many of them in a row.
        self.setPlaceholderText(" ")
        self.addItems([word(each) for each in values])
        self._values, self._word = values, word
        self.set_value(first)
        self._wanted = first
        self.currentIndexChanged.connect(self._remember)

    def value(self) -> _T:
        return self._values[self.currentIndex()]

    def set_value(self, value: _T) -> None:
        """Ignore a value that is not on offer."""
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def offer(self, values: Sequence[_T], wanted: _T | None = None) -> None:
        """Silently show the `wanted` value, or the last chosen, or else the last on offer."""
        self._wanted = self._wanted if wanted is None else wanted
        with QSignalBlocker(self):
            if values != self._values:
                self._values = values
                self.clear()
                self.addItems([self._word(each) for each in values])
            self.set_value(self._wanted if self._wanted in values else values[-1])

    def _remember(self) -> None:
        self._wanted = self.value()
