"""Makes any keyboard work: other alphabets, AZERTY's digits, input methods and held keys."""

import os
import sys
import time
import unicodedata
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QWindow
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

# What a US keyboard has at each place, by the number that the system gives that place.
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_PC_PLACES = dict(
    enumerate("1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM", 2 if os.name == "nt" else 10)
)
_FIRST_NON_LATIN = 0x370  # where Greek begins
_SIGNS_AT = {"Q": ";/", "W": "'\""}  # what Greek, Hebrew and Thai have there instead of letters

_BEFORE_ANY_REPEAT_MS = 200  # shorter than the wait for a key's first repeat
_HELD_AFTER_A_PRESS = 1.0  # seconds; longer than that wait
_HELD_AFTER_A_RELEASE = 0.06  # longer than the gap between repeats, and too short for a finger


def reach_fcitx() -> None:
    """Call before Qt starts. PySide6 has no plugin for fcitx5, which also answers as IBus."""
    wanted = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE", "")
    if "fcitx" in wanted:
        os.environ.update(QT_IM_MODULES=f"{wanted};ibus", IBUS_USE_PORTAL="1")


class Keyboard(QObject):
    """Mends the keys of whichever window has the focus. Make it before any window is shown."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._filters: list[QObject] = [_KeysByPlace(self)]
        if app.platformName() == "xcb":
            self._filters.append(_RepeatGuard(self))  # the last to be installed is asked first
        app.focusWindowChanged.connect(self._watch)
        if sys.platform == "darwin":
            app.focusObjectChanged.connect(NativeMenuGuard(self).watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            for each in self._filters:
                window.installEventFilter(each)


class _KeysByPlace(QObject):
    """Gives a press that was no shortcut a second try, as the US key at its place.

    Its text stays as it is, so a text field still gets the layout's own character.
    """

    _is_second_try = False

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if self._is_second_try or not (key := _us_key(event)):
            return False
        again = QKeyEvent(event.type(), key, event.modifiers(), event.text(), event.isAutoRepeat())
        self._is_second_try = True
        QApplication.sendEvent(window, again)
        self._is_second_try = False
        return True


def _us_key(event: QKeyEvent) -> int | None:
    """The key to try instead: for a letter of another alphabet, or a top row without digits."""
    if event.key() > sys.maxunicode:  # Tab, the arrows and their kind
        return None
    own = chr(event.key())
    if sys.platform == "darwin":
        us = _MAC_PLACES.get(event.nativeVirtualKey(), "")
    else:
        us = _PC_PLACES.get(event.nativeScanCode(), "")
    if us.isdigit() and not own.isdigit() and not event.modifiers():
        return ord(us)
    is_letter = unicodedata.category(own)[0] in "LM"  # many Indian and Thai vowels are marks
    if us.isalpha() and is_letter and ord(own) >= _FIRST_NON_LATIN:
        return ord(us)
    # With Shift, a Hebrew layout gives the Latin capital, and Qt then overlooks the Shift.
    has_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    return ord(us) if has_control and own in us + _SIGNS_AT.get(us, "") else None


class _RepeatGuard(QObject):
    """Catches the repeats that Qt takes for new presses, so that a held key acts once.

    X11 sends each repeat as a release and a press with one timestamp. Qt pairs them only if both
    have arrived when it looks, so on a busy machine `QAction.setAutoRepeat(False)` lets some by.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Only the key that was pressed last can repeat, so one key's times are enough.
        self._place = self._pressed_at = self._released_at = 0
        self._held_until = 0.0
        self._is_repeat = False

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (place := event.nativeScanCode()):
            return False
        if event.key() > sys.maxunicode or _is_typing():  # arrows and text are meant to repeat
            return False
        if event.type() == QEvent.Type.ShortcutOverride:  # which comes before every press
            self._is_repeat = place == self._place and self._is_still_held(event)
            if not self._is_repeat:
                self._place, self._pressed_at = place, event.timestamp()
            self._released_at, self._held_until = 0, time.monotonic() + _HELD_AFTER_A_PRESS
            event.setAccepted(self._is_repeat)  # accepting tells Qt that this key is no shortcut
            return self._is_repeat
        if event.type() == QEvent.Type.KeyPress:  # which may be offered to the shortcuts again
            return self._is_repeat and not event.isAutoRepeat()
        if place == self._place:
            self._released_at = event.timestamp()
            self._held_until = time.monotonic() + _HELD_AFTER_A_RELEASE
        return False

    def _is_still_held(self, press: QKeyEvent) -> bool:
        if self._released_at:
            return press.timestamp() == self._released_at
        # With a screen reader, releases arrive late and without a timestamp.
        could_repeat = press.timestamp() - self._pressed_at >= _BEFORE_ANY_REPEAT_MS
        return could_repeat and time.monotonic() < self._held_until


def _is_typing() -> bool:
    focus = QApplication.focusWidget()
    return focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


class NativeMenuGuard(QObject):
    """Takes keys from macOS's menu bar, which all our windows share.

    It would send any window's keys to the game, and it ignores `QAction.setAutoRepeat(False)`.
    Before it acts on a key, Qt asks the focused widget whether it wants it. If so, the key comes
    the usual way, and only that window's own shortcuts act on it.
    """

    def watch(self, focus: QObject | None) -> None:
        if focus:
            focus.installEventFilter(self)

    def eventFilter(self, focus: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if focus is not QApplication.focusObject() or not isinstance(focus, QWidget):
            return False  # an event that has been passed up to a parent is never spontaneous
        # When Qt asks on the menu bar's behalf, the event is not spontaneous and has no text.
        if event.spontaneous() or event.text():
            return False
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if focus.window().findChild(QMenuBar) and not is_plain:
            return False
        event.accept()
        return True


def is_key_of_disabled(actions: Iterable[QAction], press: QKeyEvent) -> bool:
    """Qt hands the key of a disabled action on as a plain press, so that it can be answered."""
    keypad = Qt.KeyboardModifier.KeypadModifier.value
    key = QKeySequence(press.keyCombination().toCombined() & ~keypad)
    disabled = (each for each in actions if not each.isEnabled())
    return not press.isAutoRepeat() and any(key in each.shortcuts() for each in disabled)
