"""A text field that completes known names, and keeps typing in order under an input method."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit

from dicegui import names
from dicegui.ui.style import paint
from dicegui.ui.widgets.one_press import ENTER_KEYS


class NameField(QLineEdit):
    """Over IBus, the Enter or Space that ends a Korean syllable can arrive before the syllable.

    Such a key waits here until the syllable is in the text.
    """

    def __init__(self) -> None:
        super().__init__()
        # Qt would take the side from the keyboard, and put the cursor opposite the placeholder.
        side = paint.RIGHT if QApplication.isRightToLeft() else paint.LEFT
        self.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        self._is_composing = False
        self._early_keys: list[QKeyEvent] = []
        self.known: list[str] = []  # the names that it offers
        self._offers = QStringListModel(self)
        self.textEdited.connect(self._offer_names)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_composing and event.text().isspace():
            self._early_keys.append(
                QKeyEvent(event.type(), event.key(), event.modifiers(), event.text())
            )
        elif event.key() in ENTER_KEYS and (offers := QApplication.activePopupWidget()):
            offers.hide()  # which would swallow the key, and so ask for a second one
            QApplication.sendEvent(self.window(), event)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self._is_composing = bool(event.preeditString())
        while event.commitString() and not self._is_composing and self._early_keys:
            QApplication.postEvent(self, self._early_keys.pop(0))

    def _offer_names(self, text: str) -> None:
        """A list under the field, because completing in place would turn a new Ann into Anna."""
        typed, keys = names.key(text), {name: names.key(name) for name in self.known}
        longer = [name for name, key in keys.items() if key.startswith(typed) and key != typed]
        self._offers.setStringList(longer if typed else [])
        if longer and not self.completer():
            self.setCompleter(_completer(self, self._offers))


def _completer(field: QLineEdit, offers: QStringListModel) -> QCompleter:
    completer = QCompleter(offers, field)
    completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
    popup = completer.popup()
    assert popup
    popup.setObjectName("offers")
    popup.setAccessibleName(field.accessibleName())
    popup.setFont(field.font())
    return completer
