"""Puts dialogs and message boxes before the players, without a nested event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from dicegui.ui.text.phrases import TITLE
from dicegui.ui.widgets.one_press import ignore_second_click
from dicegui.ui.widgets.sizing import scale_text


def present(dialog: QDialog, allows_side_windows: bool = False) -> None:
    """Show a dialog as modal, which pauses the computers, and delete it when it closes."""
    modal = Qt.WindowModality
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowModality(modal.WindowModal if allows_side_windows else modal.ApplicationModal)
    dialog.finished.connect(ignore_second_click)
    dialog.show()
    ignore_second_click()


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
