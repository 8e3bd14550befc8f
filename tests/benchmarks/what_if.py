"""How soon What If's answer is on the screen after a change, as it opens and at full screen."""

import random
import time
from itertools import product

from PySide6.QtWidgets import QApplication

from dicegui.game.dice import Dice
from tests.benchmarks.frames import run_for, summary
from tests.driver import Driver


def what_if(folder, changes=300):
    app = QApplication.instance() or QApplication([])
    driver = Driver(folder, Dice(1), theme="dark")
    driver.press("Esc", "Ctrl+Shift+W")
    editor, whim = driver.screen.editor, random.Random(1)
    for size, players in product([driver.front.size().toTuple(), (1920, 1080)], [3, 5]):
        driver.front.resize(*size)
        editor.players.set_value(players)
        run_for(0.5)
        times = []
        for number in range(changes):
            if number % 10 == 0:
                editor.turn.button(whim.randrange(players)).click()
                run_for(0.05)
            box = whim.choice(editor.points[:players] + editor.totals[:players])
            start = time.perf_counter()
            box.setCurrentIndex((box.currentIndex() + whim.randrange(1, box.count())) % box.count())
            app.processEvents()
            times.append((time.perf_counter() - start) * 1000)
        print(f"{players} players at {size}: {summary(times)}, longest {max(times):.0f} ms")
    driver.quit()
