"""Puts dialogs and message boxes before the players, without a nested event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QWidget

from dicegui.ui.text.phrases import TITLE
from dicegui.ui.widgets.one_press import ignore_second_click
from dicegui.ui.widgets.sizing import scale_text


def present(dialog: QDialog) -> None:
    """Show a dialog, which blocks only its own window, and delete it when it closes."""
    if owner := dialog.parentWidget():
        owner.window().show()  # it may have been closed during a task, and a sheet hangs from it
        actions = owner.window().actions()  # a dialog blocks their keys, but Quit must work
        dialog.addActions([each for each in actions if each.menuRole() == each.MenuRole.QuitRole])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.finished.connect(ignore_second_click)
    dialog.open()  # with `show`, macOS would never draw a file dialog that blocks every window
    ignore_second_click()


def dialog_over(window: QWidget) -> QWidget | None:
    """Return the dialog that a window is waiting for."""
    if (latest := QApplication.activeModalWidget()) and not latest.parent():
        return latest  # the crash report, which blocks them all
    return next((each for each in window.findChildren(QDialog)[::-1] if each.isVisible()), None)


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent, text=text, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle(TITLE)
    if parent:
        scale_text(box, parent.window().size())
    return box


def tell(parent: QWidget, text: str) -> None:
    present(message_box(parent, text))


def ask(
    parent: QWidget, question: str, verb: str, on_yes: Callable[[], object], no: str = ""
) -> None:
    """Ask before a loss. Enter and Esc both mean `no`, which is Cancel unless it is given."""
    box = message_box(parent, question)
    yes = box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole)
    refuse = box.addButton(QMessageBox.StandardButton.Cancel)
    refuse.setText(no or refuse.text())
    box.setDefaultButton(refuse)
    yes.clicked.connect(lambda: on_yes())
    present(box)
