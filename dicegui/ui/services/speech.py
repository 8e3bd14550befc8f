"""Speaks to screen readers."""

import sys
import time

from PySide6 import QtGui  # naming its accessibility classes here would build them during launch
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QTabBar, QWidget

from dicegui.ui.text.phrases import sentences

_FOCUS_SETTLES_MS = 150  # a screen reader drops what it is saying when the focus moves
_SECONDS_A_LETTER = 0.08  # at Orca's default rate


class Speech(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._news: list[str] = []
        self._unspoken: list[str] = []
        self._silent_at = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_FOCUS_SETTLES_MS)
        self._timer.timeout.connect(self._speak)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._wait_for_focus)

    def say(self, words: str) -> None:
        """Speak news, which `repeat` will say again."""
        if words and words not in self._news[-1:]:
            self._news.append(words)
        self.remark(words)

    def remark(self, words: str) -> None:
        """Speak words that are not worth repeating."""
        if words:
            self._unspoken.append(words)
            self._silent_at = max(self._silent_at, time.monotonic())
            self._silent_at += len(words) * _SECONDS_A_LETTER
            self._timer.start()

    def repeat(self) -> None:
        self._silent_at = 0  # the key that asked has silenced the voice
        self.remark(sentences(*self._news))

    def start_afresh(self) -> None:
        """Take everything so far as heard."""
        self._news.clear()
        self._silent_at = 0

    def clear(self) -> None:
        """Drop all that `repeat` would say again, and all that has yet to be said."""
        self.start_afresh()
        self._unspoken.clear()
        self._timer.stop()

    def milliseconds_left(self) -> int:
        """Guess how long the voice will go on. No screen reader tells."""
        return max(round((self._silent_at - time.monotonic()) * 1000), 0)

    def _wait_for_focus(self) -> None:
        if self._unspoken:
            self._timer.start()

    def _speak(self) -> None:
        if focus := QApplication.focusWidget():
            words, self._unspoken = sentences(*self._unspoken), []
            if sys.platform == "linux":
                _describe_for_a_moment(focus, words)
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(focus, words))
        else:
            del self._unspoken[:-1]  # whoever comes back from another program wants no backlog


def _describe_for_a_moment(focus: QWidget, words: str) -> None:
    """Orca before 45.2 ignores announcements, but reads out the focused widget's new description.

    A later Orca skips a description that is already gone, and so says the words once, too.
    """
    if isinstance(focus, QAbstractItemView) and (index := focus.currentIndex()).isValid():
        for text in words, None:  # to Orca, the focus is on the cell
            focus.model().setData(index, text, Qt.ItemDataRole.AccessibleDescriptionRole)
    elif isinstance(focus, QTabBar):
        event = QtGui.QAccessibleEvent(focus, QtGui.QAccessible.Event.DescriptionChanged)
        event.setChild(focus.currentIndex())
        for tip in words, "":  # a tab's description is its tool tip
            focus.setTabToolTip(focus.currentIndex(), tip)
            QtGui.QAccessible.updateAccessibility(event)
    elif isinstance(focus, QLineEdit) and (placeholder := focus.placeholderText()):
        focus.setPlaceholderText("")  # or it would stand in as the description, and be read again
        _describe_for_a_moment(focus, words)
        focus.setPlaceholderText(placeholder)
    else:
        # Orca takes any tab that was turned to for the focus, and is then deaf to the real one.
        event = QtGui.QAccessibleEvent(focus, QtGui.QAccessible.Event.Focus)
        QtGui.QAccessible.updateAccessibility(event)
        if own := focus.accessibleDescription():
            _Restorer(focus, own)
        focus.setAccessibleDescription(words)
        focus.setAccessibleDescription("")


class _Restorer(QObject):
    """Gives a description back once the focus has left. Any sooner, it would be read out."""

    def __init__(self, widget: QWidget, description: str) -> None:
        super().__init__(widget)
        self._widget, self._description = widget, description
        widget.installEventFilter(self)

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            QTimer.singleShot(_FOCUS_SETTLES_MS, self, self._restore)
        return False

    def _restore(self) -> None:
        if self._widget.hasFocus():
            return
        if not self._widget.accessibleDescription():
            self._widget.setAccessibleDescription(self._description)
        self.deleteLater()
