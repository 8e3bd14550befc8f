"""The real program in a process of its own, played by a robot that reports what is on show."""

import json
import os
import random
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

from dicegui.history.edits import Clear, Delete, Forget, Rename

ROOT = Path(__file__).parent.parent
BACKUP = "backup.sqlite"  # beside the game's folder; the option "import" imports it
EDITS = {  # an option of the robot's, which makes it soon after it has begun to play
    "rename": Rename("Xan", "Wim"),
    "merge": Rename("Xan", "Xanthe"),
    "forget": Forget("Xan"),
    "delete": Delete("m0"),
    "clear": Clear(),
}


class Robot:
    """Starts the process, and reads its reports."""

    def __init__(self, *arguments, prefix=(), **environment):
        command = [*prefix, sys.executable, "-m", "tests.robot", *arguments]
        self.process = subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, env=os.environ | environment
        )
        self.reports = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def next(self, key, condition=bool):
        for _ in range(2000):
            line = self.process.stdout.readline()
            assert line, "the program has ended"
            self.reports.append(report := json.loads(line))
            if key in report and condition(report[key]):
                return report[key]
        raise AssertionError(f"no {key} was reported")

    def all(self, key):
        return [report[key] for report in self.reports if key in report]

    def kill(self):
        """As `kill -9` does."""
        if not self.process.stdout.closed:
            self.process.kill()
            lines = self.process.communicate()[0].splitlines(keepends=True)
            self.reports += [json.loads(line) for line in lines if line.endswith(b"\n")]


def logged(folder):
    """Return what errors.log holds. Only an error of the game's own is CRITICAL."""
    log = Path(folder, "errors.log")
    return log.read_text("utf-8") if log.exists() else ""


def _report(**news):
    print(json.dumps(news), flush=True)


def _tour(window):
    """List, add up and export the history, then quit. Yields whenever it has to wait."""
    from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

    from dicegui import tasks

    def work():
        for _ in range(5):  # a result may start more work
            yield
            while tasks._pool.activeThreadCount() or tasks._worker.activeThreadCount():
                yield
        while isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            _report(message=box.text())
            box.accept()

    yield from work()
    if names := QApplication.activeModalWidget():
        names.reject()
    for part in "matches", "players":
        window.side.open_history(part)
        yield from work()
    history = window.side.windows["history"]
    history.current.export.click()
    chooser = QApplication.activeModalWidget()
    chooser.findChild(QLineEdit).setText(str(Path(os.environ["DICEGUI_HOME"], "moves")))
    chooser.accept()
    yield from work()
    history.close()
    _report(toured=window.area.notice.label.text() + window.area.warning.label.text())
    window.close()


def _run(options):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QMessageBox

    from dicegui.controller import Command, Pace
    from dicegui.game.dice import Dice
    from dicegui.tasks import Task
    from dicegui.ui import app
    from dicegui.ui.table.die import Die

    def act(window):
        dialog = QApplication.activeModalWidget()
        if "idle" in options:
            return
        if "tour" in options:
            next(tours[0], None)
        elif isinstance(dialog, QMessageBox):
            _report(message=dialog.text())
            dialog.accept()
        elif dialog:
            dialog.entry.setText("" if dialog.rows[0].player else "Zoë 李")
            dialog.add_computer["Easy"].click()
            dialog.start.click()
        elif window and not window.controller.record:
            window.menus.new_match.trigger()
        elif window:
            moves = Command.ROLL, Command.MISS, Command.CONTINUE, Command.REMATCH
            window.menus.commands[random.choice(moves)].trigger()

    def edit(window, name):
        window.autosave.edit(EDITS[name], on_error=fail)
        _report(begun=True)

    def import_backup(window):
        history, file = window.autosave.history, Path(os.environ["DICEGUI_HOME"], "..", BACKUP)
        work = partial(history.store.import_file, file, window.autosave.unsaved)
        history.run(window, work, lambda _: _report(done=True), fail)
        _report(begun=True)

    def fail(*arguments):
        raise RuntimeError("a fault put there by the test")

    def watched_window(*arguments, make_window=app.make_window):
        windows[0] = window = make_window(*arguments)
        tours.append(_tour(window))
        controller = window.controller
        window.sound.is_on = "sound" in options
        controller.pace, window.area.table.beat = Pace(tumble=15, thinking=0, hold=10), 15
        controller.shown.connect(lambda r: _report(shown={"id": r["id"], **r["match"]}))
        window.autosave.warning.connect(lambda words: _report(warning=words() if words else ""))
        for name in EDITS.keys() & options:
            QTimer.singleShot(60, lambda name=name: edit(window, name))
        window.autosave.edited.connect(lambda: _report(done=True))
        if "import" in options:
            QTimer.singleShot(60, lambda: import_backup(window))
        if "slot" in options:
            controller.moved.connect(fail)
        if "thread" in options:
            controller.moved.connect(lambda: Task(window, fail))
        if "paint" in options:
            controller.moved.connect(lambda: setattr(Die, "paint", fail))
        QTimer.singleShot(0, lambda: _report(opened=True))
        return window

    def start_qt_with_robot(start_qt=app.start_qt):
        timer = QTimer(qt := start_qt(), interval=3)
        timer.timeout.connect(lambda: act(windows[0]))
        timer.start()
        return qt

    windows, tours = [None], []
    app.make_window, app.start_qt = watched_window, start_qt_with_robot
    return app.run(Dice())


if __name__ == "__main__":
    if hasattr(signal, "SIGHUP"):  # which we ignore if the tests were started under nohup
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    sys.exit(_run(sys.argv[1:]))
