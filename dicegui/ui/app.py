"""Starts the program."""

import os
import signal
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from dicegui import __version__, tasks
from dicegui.game.dice import Dice
from dicegui.system.files import ERRORS_LOG
from dicegui.system.resources import ICONS
from dicegui.ui.main_window import MainWindow
from dicegui.ui.platform.logout import on_logout
from dicegui.ui.platform.single_instance import SingleInstance, bring_to_front
from dicegui.ui.platform.start_qt import start_qt
from dicegui.ui.services.crash_report import CrashReport
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import TITLE
from dicegui.ui.widgets.one_press import last_input


def run(dice: Dice) -> int:
    """Run the program until its window closes, and return the exit status."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C may just kill us: every move is saved
    QApplication.setApplicationName("dicegui")
    QApplication.setApplicationDisplayName(TITLE)
    QApplication.setApplicationVersion(__version__)
    QApplication.setDesktopFileName("dicegui")
    app, folder = start_qt(), _data_folder()
    CrashReport(app, folder / ERRORS_LOG)
    instance = SingleInstance(app, folder)
    if not instance.claim():
        return 0
    try:
        window = make_window(app, folder, dice)
        instance.called.connect(lambda: bring_to_front(window))
        on_logout(app, window.save_all)
        window.open()
        return app.exec()
    finally:
        tasks.cancel_all()
        instance.release()


def make_window(app: QApplication, folder: Path, dice: Dice) -> MainWindow:
    """Give the program its look, and return its window."""
    app.setWindowIcon(QIcon(str(ICONS / "dicegui.png")))
    # Or macOS's Tab would skip the players and the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10.5))
    app.setFont(font)
    last_input()  # which starts to watch
    return MainWindow(Settings(folder / "settings.ini"), folder, dice)


def _data_folder() -> Path:
    standard = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    folder = Path(os.environ.get("DICEGUI_HOME") or standard)
    with suppress(OSError):  # saving will warn about it
        folder.mkdir(parents=True, exist_ok=True)
    return folder
