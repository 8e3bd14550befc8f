"""How fast simulations are, and whether a match stays smooth while the Strategy Lab plays."""

import random
import subprocess
import sys
import time
import tracemalloc
from collections import Counter
from itertools import pairwise
from statistics import median

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from dicegui import rules, simulation, strategy, tasks
from dicegui.game.dice import Dice
from dicegui.game.record import new_record
from tests.benchmarks.frames import run_for
from tests.driver import Driver
from tests.matches import NAMES, answered
from tests.tour.lab import add

MATCHES = 50_000
_TIMED = "from tests.benchmarks import lab; print(lab.seconds(lab.{}, {}, {}))"


def simulator(folder, matches=MATCHES):
    """Each timing is in a new process, so that the solver remembers nothing."""

    def timed(way, limits):
        command = [sys.executable, "-c", _TIMED.format(way, limits, matches)]
        return median(float(subprocess.check_output(command)) for _ in range(3))

    for limits, goal in ((8, 9, 10), 7), ((None, 9, 10), 4):
        plain, run, tournament = (timed(way, limits) for way in ("plain_loop", "run", "tournament"))
        who = ", ".join(f"up to {limit}" if limit else "Expert" for limit in limits)
        print(f"{who}, {matches:,} matches: plain loop {plain:.2f} s, run {run:.2f} s")
        print(f"  run is {plain / run:.1f} times as fast as the plain loop; the goal is {goal}")
        print(f"  a tournament of 39 has {run / tournament:.2f} of run's speed; the goal is 0.8")
    for count in matches // 10, matches:
        tracemalloc.start()
        simulation.tournament([strategy.roll_up_to(9, behind=10)] * 40, count, seed=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"A tournament of 40, {count:,} matches: at most {peak / 1000:.0f} kB", flush=True)


def seconds(way, limits, matches):
    start = time.process_time()
    way(limits, matches)
    return time.process_time() - start


def plain_loop(limits, matches):
    """What one would write without `simulation`. A player without a limit is an Expert."""
    dice, start = Dice(1), rules.new_match(NAMES[: len(limits)])
    limit_of, wins = dict(zip(NAMES, limits, strict=False)), Counter()
    for _ in range(matches):
        match = start
        while rules.phase(match) != "over":
            match = answered(match, "y", dice)
            while name := rules.turn(match):
                if limit := limit_of[name]:
                    rolls = rules.total(match["players"][name]) <= limit
                else:
                    chances = strategy.chances(match)
                    rolls = chances["roll"] > chances["miss"]
                match = answered(match, "r" if rolls else "m", dice)
        wins.update(rules.match_winners(match))


def run(limits, matches):
    simulation.run(_strategies(limits), matches, seed=1)


def tournament(limits, matches):
    simulation.tournament(_strategies(limits) * 13, matches, seed=1)


def _strategies(limits):
    return [strategy.roll_up_to(limit) if limit else strategy.expert for limit in limits]


def lab(folder, seconds=15):
    """Five computers play an animated match in a full-screen window, beside the Lab."""
    app = QApplication.instance() or QApplication([])
    driver = Driver(folder, Dice(1), pace=None, theme="dark")
    driver.press("Esc", "Ctrl+Shift+L")
    screen, draw = driver.screen, random.Random(1).randint
    driver.window.resize(1920, 1080)
    screen.window().resize(1280, 1000)
    screen.tabs.setCurrentWidget(screen.strategies)
    paste_times(driver, screen.strategies)
    add(screen, *(f"Team {number} {draw(7, 12)} {draw(7, 12)}" for number in range(37)))
    screen.tournament.field.setCurrentText("Yours and the computers")
    print(f"The Lab idle: longest stall {longest_stall(driver, seconds):.0f} ms")
    for title, page, seated in (
        ("Five of Roll up to 9", screen.table, 9),
        ("Five Experts", screen.table, "Expert"),
        ("A tournament of 40", screen.tournament, None),
    ):
        for seat in screen.table.seats:
            seat.set_value(seated)
        screen.tabs.setCurrentWidget(page)
        page.matches.set_value(1_000_000)
        page.points.set_value(4)
        screen.start.click()
        stall = longest_stall(driver, seconds)
        assert screen.is_playing, "the run ended before it could be stopped"
        pressed = time.perf_counter()
        screen.start.click()
        screen.repaint()
        shown = time.perf_counter()
        tasks._pool.waitForDone()
        print(
            f"{title}: longest stall {stall:.0f} ms, {page.curve[-1].matches / seconds:,.0f} "
            f"matches a second; Stop shows in {(shown - pressed) * 1000:.0f} ms, "
            f"and the work has ended in {(time.perf_counter() - pressed) * 1000:.0f} ms"
        )
    driver.quit()
    app.processEvents()


def paste_times(driver, page):
    """Time Ctrl+V and Enter, with the longest list that is read and with far more."""
    for lines in 1_000, 100_000:
        QApplication.clipboard().setText("".join(f"Zoë {n:<80}\t8\t11\n" for n in range(lines)))
        page.name.setFocus()
        start = time.process_time()
        driver.press("Ctrl+V", "Return")
        assert page.problems.isVisible(), "nothing was pasted"
        print(f"A paste of {lines:,} lines: {(time.process_time() - start) * 1000:.0f} ms")
        page.clear_form()
        page.remove_all.click()


def longest_stall(driver, seconds):
    match = rules.new_match(NAMES, 4)
    driver.controller.start(new_record(match, dict.fromkeys(NAMES, "Expert")))
    run_for(0.3)
    beats = [time.perf_counter()]
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    run_for(seconds)
    pulse.stop()
    assert len(driver.match["moves"]) > 1, "the match did not go on"
    return max(later - earlier for earlier, later in pairwise(beats)) * 1000
