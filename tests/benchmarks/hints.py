"""How soon a hint is on the screen, with its reason, for each choice of some matches."""

import time

from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Command
from dicegui.game.dice import Dice
from tests.benchmarks.frames import run_for, summary
from tests.driver import Driver, settle
from tests.matches import random_match, recorded


def hints(folder, matches=15):
    app = QApplication.instance() or QApplication([])
    driver, given = Driver(folder, Dice(1)), []
    driver.press("Esc")
    driver.controller.hinted.connect(lambda advice, names: given.append(advice))
    run_for(0.5)
    for players in 3, 4, 5:
        times = []
        played = (random_match(seed, players) for seed in range(matches))
        for match in (each for whole in played for each in rules.positions(whole)):
            if rules.turn(match):
                driver.controller.resume(recorded(match))
                settle()
                given.clear()
                start = time.perf_counter()
                driver.controller.do(Command.HINT)
                while not given:
                    app.processEvents()
                app.processEvents()  # which paints
                times.append((time.perf_counter() - start) * 1000)
        print(f"{len(times)} hints for {players} players: {summary(times)}")
    driver.quit()
