"""The real program in a process of its own, played by a robot that reports what is on show."""

import json
import random
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


class Robot:
    """Starts the process, and reads its reports."""

    def __init__(self, *arguments, prefix=()):
        command = [*prefix, sys.executable, "-m", "tests.robot", *arguments]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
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


def _report(**news):
    print(json.dumps(news), flush=True)


def _run(options):
    from PySide6.QtCore import QThreadPool, QTimer
    from PySide6.QtWidgets import QApplication, QMessageBox

    from dicegui._dice import Dice
    from dicegui.controller import Command, Pace
    from dicegui.ui import _app, _failures, _game

    def act(game):
        dialog = QApplication.activeModalWidget()
        if "idle" in options:
            return
        if isinstance(dialog, QMessageBox):
            _report(message=dialog.text())
            dialog.accept()
        elif dialog:
            dialog.entry.setText("" if dialog.rows[0].player else "Zoë 李")
            dialog.add_computer["Easy"].click()
            dialog.start.click()
        elif game and not game.area.table.lanes:
            game.menus.new_match.trigger()
        elif game:
            moves = Command.ROLL, Command.MISS, Command.CONTINUE, Command.REMATCH
            game.menus.commands[random.choice(moves)].trigger()

    def fail():
        raise RuntimeError("a fault put there by the test")

    class WatchedGame(_game.Game):
        def open(self):
            games[0] = self
            self.sound.is_on = "sound" in options
            self.controller.pace = Pace(tumble=15, thinking=0, hold=10)
            self.area.table.beat = 15
            self.controller.shown.connect(lambda r: _report(shown={"id": r["id"], **r["match"]}))
            self.autosave.warned.connect(lambda text: _report(warning=text))
            if "slot" in options:
                self.controller.moved.connect(fail)
            if "thread" in options:
                self.controller.moved.connect(lambda: QThreadPool.globalInstance().start(fail))
            if "paint" in options:
                self.controller.moved.connect(break_painting)
            super().open()
            _report(opened=True)

    def break_painting():
        from dicegui.ui._die import Die

        Die.paint = lambda *arguments: fail()

    def start_qt_with_robot(start_qt=_failures.start_qt):
        app = start_qt()
        timer = QTimer(app, interval=3)
        timer.timeout.connect(lambda: act(games[0]))
        timer.start()
        return app

    games = [None]
    _game.Game, _failures.start_qt = WatchedGame, start_qt_with_robot
    return _app.run(Dice())


if __name__ == "__main__":
    sys.exit(_run(sys.argv[1:]))
