"""How long frames take in a real, full-screen window of five players."""

import time
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui.controller import Command
from dicegui.game.dice import Dice
from tests.driver import Driver
from tests.matches import game, recorded


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


class Stopwatch(QObject):
    """Times each repaint of a window, from the request to the pixels being sent to the display."""

    def __init__(self, window):
        super().__init__(window)
        self.frames = []
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        start = time.perf_counter()
        window.event(event)
        self.frames.append((start, time.perf_counter()))
        return True


def frames(folder):
    app = QApplication.instance() or QApplication([])
    driver = Driver(folder, Dice(1), [recorded(game((5, 6, 7)))], pace=None, theme="dark")
    driver.window.showFullScreen()
    run_for(1)
    stopwatch, responses = Stopwatch(driver.window), []
    for title, key, match in (
        ("A roll", Qt.Key.Key_R, game((12, 9, 9, 8, 7), "mm", 4)),
        ("The deal", Qt.Key.Key_C, game((12, 9, 9, 8, 7), "mmmmm", 4)),
        ("The finale", Qt.Key.Key_M, game((12, 9, 9, 8, 7), "mmmm", 8)),
    ):
        times = []
        for _ in range(20):
            driver.controller.resume(recorded(match))
            run_for(0.3)
            stopwatch.frames.clear()
            pressed = time.perf_counter()
            QTest.keyClick(driver.window.windowHandle(), key)
            run_for(4 if key == Qt.Key.Key_M else 1.4)
            assert driver.allowed & {Command.ROLL, Command.REMATCH}
            responses.append((stopwatch.frames[0][1] - pressed) * 1000)
            times += [(end - start) * 1000 for start, end in stopwatch.frames]
        print(f"{title}: {summary(times)}, {len(times)} frames at {driver.window.size().toTuple()}")
        print(f"  from the key to the end of its first frame, with the save: {summary(responses)}")
        responses.clear()
    driver.window.sound.is_on = True
    driver.window.sound.play("turn")
    run_for(3)
    before = time.process_time()
    run_for(10)
    print(f"Idle: {(time.process_time() - before) * 1000:.1f} ms of CPU in 10 s")
    driver.quit()
    app.processEvents()


def summary(times):
    return f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms"
