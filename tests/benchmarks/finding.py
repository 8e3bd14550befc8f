"""How quickly History opens, and its filter answers, with many matches.

`python -m tests.benchmarks.finding` runs it alone. Each time ends with the window painted.
"""

import sqlite3
import tempfile
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtWidgets import QApplication

from dicegui import tasks
from dicegui.game.dice import Dice
from dicegui.history import costs, rows
from dicegui.history.store import Store
from dicegui.stats.finding import Filter, When
from tests.driver import Driver, wait
from tests.matches import NAMES, random_match, recorded

_ALL_WORK = 4  # rounds of tasks: a result may start more work
PEOPLE = [*NAMES, "Fay", "Gus", "Hal"]
FILTERS = [Filter(when) for when in reversed(When)]
FILTERS += [Filter(people=("Ann",)), Filter(people=("Ann", "Ben"))]


def finding(folder, count=10_000):
    QApplication.instance() or QApplication([])
    _build(folder / "history.sqlite", count)
    game = Driver(folder, Dice(1))
    game.press("Esc")
    print(f"{count:,} matches of {len(PEOPLE)} people, three an evening. Median of 5:")
    for part in "matches", "players", "dice":
        for is_first, when in (True, "for the first time"), (False, "again"):
            times = [_opening(game, part, is_first) for _ in range(5)]
            print(f"  {part.title()} opens, reading the history {when}: {_in_words(times)}")
        for wanted in FILTERS if part != "dice" else []:
            told = " ".join([wanted.when.name.lower(), *wanted.people])
            print(f"    {told}: {_in_words([_answer(game.screen, wanted) for _ in range(5)])}")
            if part == "players":
                whole = [_answer(game.screen, wanted, _ALL_WORK) for _ in range(5)]
                print(f"      with the selected player's card: {_in_words(whole)}")
        if part != "dice":
            game.screen.filter.chosen.emit(Filter())
    game.quit()


def _opening(game, part, is_first):
    game.discard_side_windows()
    if is_first:
        game.window.autosave.history.store._parsed = {}
    return _timed(lambda: game.window.side.open_history(part), _ALL_WORK)


def _answer(screen, wanted, rounds=1):
    screen.filter.chosen.emit(Filter(people=("Hal",)))
    return _timed(lambda: screen.filter.chosen.emit(wanted), rounds)


def _timed(act, rounds):
    wait(0.2)
    start, cpu = time.perf_counter(), time.process_time()
    act()
    for _ in range(rounds):
        tasks.finish_history_work()
        QApplication.processEvents()
    return time.perf_counter() - start, time.process_time() - cpu


def _in_words(times):
    took, cpu = (median(each) * 1000 for each in zip(*times, strict=True))
    return f"{took:.0f} ms ({cpu:.0f} of CPU)"


def _build(file, count):
    """Repeat a few hundred matches, so that each is solved only once."""
    chance, now = Random(1), datetime.now().astimezone()
    tables = [chance.sample(PEOPLE, 3 + seed % 3) for seed in range(300)]
    records = [recorded(random_match(n, len(names), names=names)) for n, names in enumerate(tables)]
    solved = [(record, costs.solve(record)) for record in records]
    Store(file).contents()
    with closing(sqlite3.connect(file)) as db, db:
        for number in range(count):
            record, known = solved[number % len(solved)]
            then = now - timedelta(days=number // 3, minutes=number % 3 * 10)
            record = record | {"id": f"{number:016x}", "started": then, "last_played": then}
            rows.write(db, rows.row_of(record, known))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        finding(Path(home))
