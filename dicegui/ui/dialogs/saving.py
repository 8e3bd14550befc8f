"""Saves a file for the player."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dicegui.ui.text.phrases import tr
from dicegui.ui.widgets.messages import present


def ask_where_to_save(parent: QWidget, name: str, kind: str, save: Callable[[Path], None]) -> None:
    suffix = Path(name).suffix
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, tr("Save As"), folder, f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.resize(parent.size() * 0.85)
    dialog.fileSelected.connect(lambda chosen: save(Path(chosen)))
    present(dialog)
