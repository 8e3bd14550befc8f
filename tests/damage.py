"""Damages the stored files in seeded ways, as a part of tests/soak.py.

Each case does what the game does: add a match, list, add up and read for an export, with a rescue
wherever damage shows. Every tenth launches the real program for that.
"""

import faulthandler
import logging
import random
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tqdm import tqdm

from dicegui.history import rows, running
from dicegui.history.database import PAGE_SIZE
from dicegui.history.edits import Forget
from dicegui.history.entries import BadEntry
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble, Unavailable
from tests.matches import game, random_match, recorded
from tests.robot import Robot, logged
from tests.stored import class_of, practised

MATCHES = 2000
FEW = 10  # matches lost
REQUIRED_SHARE = 0.95
HANG_SECONDS = 120
IN_THE_WINDOW = 10  # one case in so many
# To be quick, a row that has been replayed once is not replayed again.
_replaying_once = partial(patch.object, rows, "entry_of", cache(rows.entry_of))


class Outcome(NamedTuple):
    way: str
    lost: int
    was_rescued: bool


def build(file, count=MATCHES):
    """Make a history whose last match is unfinished. Most last one game; one in fifty is long."""
    long = partial(random_match, players=5, start_points=4, stopping=0)
    matches = [random_match(n, stopping=1) if n % 50 else long(n) for n in range(count - 1)]
    Store(file).add(
        recorded(match) | {"id": random.Random(seed).randbytes(8).hex()}
        for seed, match in enumerate([*matches, game((5, 6, 7))])
    )


def damage(content, seed):
    """Return the name of a kind of damage, and the content after it."""
    chance, content = random.Random(seed), bytearray(content)
    page = chance.randrange(0, len(content), PAGE_SIZE)
    places = {
        "a byte": [chance.randrange(len(content))],
        "five bytes": chance.sample(range(len(content)), 5),
        "a byte of a page's header": [page + chance.randrange(12)],
        "a byte of the file's header": [chance.randrange(100)],
        "a byte of the schema": [PAGE_SIZE - chance.randint(1, 1100)],
    }
    ways = [*places, "a zeroed page", "a page of junk", "a misplaced page", "a cut"]
    way = ways[seed % len(ways)]
    if way in places:
        for place in places[way]:
            content[place] ^= chance.randint(1, 255)
    elif way == "a cut":
        del content[-chance.randint(1, 2 * PAGE_SIZE) :]
    else:
        other = chance.randrange(0, len(content), PAGE_SIZE)
        content[page : page + PAGE_SIZE] = {
            "a zeroed page": bytes(PAGE_SIZE),
            "a page of junk": chance.randbytes(PAGE_SIZE),
            "a misplaced page": content[other : other + PAGE_SIZE],
        }[way]
    return way, bytes(content)


def everything_in(store):
    """Return each entry as the screens get it, by id, and how many are told as damaged."""
    history = store.contents()
    records = store.records([each.id for each in history.matches])
    matches = {
        each.id: (each, record) for each, record in zip(history.matches, records, strict=True)
    }
    others = {each.id: each for each in [*history.rounds, *history.class_lists]}
    return matches | others, history.damaged


@cache
def _before(healthy):
    return everything_in(Store(healthy))[0]


def _count_lost(healthy, shown):
    """Fail unless all that is shown is as it was, and in its order."""
    left = [(id_, each) for id_, each in _before(healthy).items() if id_ in shown]
    assert list(shown.items()) == left, "damage was believed"
    return len(_before(healthy)) - len(shown)


def _use(healthy, content):
    """Return how many entries a damaged copy has lost, and any rescue."""
    new, rescue = _new_match(), None

    def use():
        store.add([new])
        return everything_in(store)

    with tempfile.TemporaryDirectory() as folder, _replaying_once():
        (store := Store(Path(folder, "history.sqlite"))).path.write_bytes(content)
        try:
            shown, told = use()
        except Unavailable as trouble:
            if trouble.kind is not Trouble.DAMAGED:
                raise
            before, rescue = store.path.read_bytes(), store.mend(is_suspect=True)
            assert rescue, "it was reported, but not rescued"
            assert not rescue.kept or rescue.kept.read_bytes() == before, "the file was not kept"
            shown, told = use()
        assert shown.pop(new["id"], None), "the match that was added is gone"
        lost = _count_lost(healthy, shown)
        assert (rescue and rescue.kept) or told == lost, "a loss was not told"
    return lost, rescue


@cache
def _new_match():
    return recorded(game((5, 6, 7)))


def survive(healthy, seed):
    """Try one case on a copy of a healthy file."""
    way, content = damage(healthy.read_bytes(), seed)
    lost, rescue = _use(healthy, content)
    return Outcome(way, lost, rescue is not None)


def survive_in_the_window(healthy, seed):
    """As `survive`, but through a launch of the program."""
    way, content = damage(healthy.read_bytes(), seed)
    with tempfile.TemporaryDirectory() as folder, _replaying_once():
        file = Path(folder, "history.sqlite")
        file.write_bytes(content)
        with Robot("tour", DICEGUI_HOME=folder, QT_QPA_PLATFORM="offscreen") as robot:
            news = robot.next("toured", lambda _: True)
            assert robot.process.wait() == 0
        assert "CRITICAL" not in logged(folder)
        kept = (store := Store(file)).set_aside_files()
        assert all(str(each) in news for each in kept)
        assert Path(folder, "moves.csv").exists() or robot.all("message")
        return Outcome(way, _count_lost(healthy, everything_in(store)[0]), bool(kept))


def bits_in_use(content):
    """Return those near a byte that is not zero. The rest are the empty middles of pages."""
    near = (place for place in range(len(content)) if any(content[max(place - 8, 0) : place + 8]))
    return [place * 8 + bit for place in near for bit in range(8)]


def _flip(healthy, bit):
    """Flip one bit in a copy, and say what came of it. Fail if anything false is shown."""
    content = bytearray(healthy.read_bytes())
    content[bit // 8] ^= 1 << bit % 8
    if healthy.suffix == ".dice":
        (copy := healthy.with_stem("flipped")).write_bytes(content)
        try:
            running.read(copy)
        except BadEntry:
            return "running file refused"
        raise AssertionError("a damaged running file was believed")
    lost, rescue = _use(healthy, content)
    if rescue:
        return "rescued with a loss" if lost else "rescued whole"
    return "counted as damaged" if lost else "harmless"


def flips(count, seed=1):
    """Return what came of so many flips, a fifth of them in the running file."""
    outcomes, chance = Counter(), random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        build(history := Path(folder, "history.sqlite"), 16)
        Store(history).add(others := [practised("Ann", True, False), class_of("Ann", "Ben")])
        small = running.Running(recorded(random_match(1)), others, [Forget("Ben")])
        running.write(table := Path(folder, "running.dice"), small)
        for file, share in (history, count - count // 5), (table, count // 5):
            for bit in tqdm(chance.sample(bits_in_use(file.read_bytes()), share), disable=None):
                try:
                    outcomes[_flip(file, bit)] += 1
                except (AssertionError, Unavailable) as failure:
                    outcomes[f"FAILED: {str(failure).splitlines()[0]}, at bit {bit}"] += 1
    return outcomes


def _watched(healthy, seed):
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
    logging.disable()
    try:
        return (survive if seed % IN_THE_WINDOW else survive_in_the_window)(healthy, seed)
    except Exception as error:
        error.add_note(f"In case {seed}.")
        raise
    finally:
        faulthandler.cancel_dump_traceback_later()


def run(cases=1000, workers=1):
    """Return a report. Raises on a crash, a hang, a deleted file or too many lost matches."""
    with tempfile.TemporaryDirectory() as folder:
        healthy = Path(folder, "history.sqlite")
        build(healthy)
        with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
            results = pool.map(partial(_watched, healthy), range(cases))
            outcomes = list(tqdm(results, total=cases, disable=None))
    share = sum(each.lost <= FEW for each in outcomes) / cases
    worst = Counter()
    for each in outcomes:
        worst[each.way] = max(worst[each.way], each.lost)
    report = (
        f"{cases:,} damaged files of {MATCHES:,} matches,"
        f" {len(range(0, cases, IN_THE_WINDOW)):,} in the window:"
        " no crash, no hang, no file deleted."
        f" {sum(each.was_rescued for each in outcomes):,} needed a rescue, and {share:.1%} lost"
        f" {FEW} matches or fewer. The most lost: {dict(worst)}"
    )
    assert share >= REQUIRED_SHARE, report
    return report
