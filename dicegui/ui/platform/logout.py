"""Ends the program in good order when the system, and not the player, asks."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication


def on_logout(app: QApplication, save: Callable[[], object]) -> None:
    """Call `save` when the session is about to end. On SIGTERM or SIGHUP, also quit."""
    app.commitDataRequest.connect(lambda: save())
    if sys.platform != "win32":
        # Python handles no signal while Qt waits for events, but it does write to this pipe.
        heard, told = os.pipe()
        os.set_blocking(told, False)
        signal.set_wakeup_fd(told)
        for number in signal.SIGTERM, signal.SIGHUP:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                signal.signal(number, lambda *_: None)

        def leave() -> None:
            os.read(heard, 1)
            save()
            app.exit()  # `quit` would ask the windows, and nobody is there to answer them

        QSocketNotifier(heard, QSocketNotifier.Type.Read, app).activated.connect(leave)
