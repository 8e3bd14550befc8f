"""Starts Qt, or says in plain words why there can be no window."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from dicegui.system import launch_help
from dicegui.ui.platform import keyboard


def start_qt() -> QApplication:
    """Return the application, or explain why there can be no window and exit."""
    warnings = []

    def on_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        warnings.append(message)  # held back, because Qt blames libxcb-cursor0 for everything
        if kind == QtMsgType.QtFatalMsg:
            print(_why_there_is_no_window(), file=sys.stderr, flush=True)
            os._exit(1)  # as soon as this returns, Qt aborts with a core dump

    keyboard.reach_fcitx()
    qInstallMessageHandler(on_message)
    # Fusion is the one style that follows our colours on every system.
    app = QApplication(["dicegui", "-style", "fusion"])
    qInstallMessageHandler(None)
    for warning in warnings:
        print(warning, file=sys.stderr)
    keyboard.Keyboard(app)
    return app


def _why_there_is_no_window() -> str:
    import ctypes  # only a failed launch needs it

    platforms = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms")
    for variable, plugin in ("DISPLAY", "libqxcb.so"), ("WAYLAND_DISPLAY", "libqwayland.so"):
        try:
            if os.environ.get(variable):
                ctypes.CDLL(str(platforms / plugin))  # unlike Qt, the loader names what is missing
        except OSError as error:
            return launch_help.missing_library(str(error))
    return launch_help.no_display()
