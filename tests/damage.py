"""Damages a long history in seeded ways, as a part of tests/soak.py.

Each case does what the game does: resume, save a move, list, add up and export, with a rescue
wherever damage shows. Every tenth launches the real program for that.

To be quick, most matches last one game, their figures are cached as in a history that was played,
and bytes that were decoded once are not replayed again.
"""

import faulthandler
import io
import random
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tqdm import tqdm

from dicegui.history.database import PAGE_SIZE, Damaged, Trouble, Unavailable
from dicegui.history.export import write_moves
from dicegui.history.format import BadRecord, decode
from dicegui.history.store import Store, readable
from dicegui.stats.players import gather
from tests.matches import game, random_match, recorded
from tests.robot import Robot
from tests.stored import ignore

MATCHES = 2000
FEW = 10  # matches lost
REQUIRED_SHARE = 0.95
HANG_SECONDS = 120
IN_THE_WINDOW = 10  # one case in so many
_decode_once = cache(decode)


class Outcome(NamedTuple):
    way: str
    lost: int
    was_rescued: bool


def build(file, count=MATCHES):
    """Make a history whose last match is running. One in fifty is long, and spans pages."""
    store = Store(file)
    for seed in range(count):
        if seed == count - 1:
            match = game((5, 6, 7))
        elif seed % 50 == 0:
            match = random_match(seed, players=5, start_points=4, stopping=0)
        else:
            match = random_match(seed, stopping=1)
        store.queue({**recorded(match), "id": random.Random(seed).randbytes(8).hex()})
    store.flush()
    gather(store, ignore)


def damage(content, seed):
    """Return the name of a kind of damage, and the content after it."""
    chance, content = random.Random(seed), bytearray(content)
    page = chance.randrange(0, len(content), PAGE_SIZE)
    places = {
        "a byte": [chance.randrange(len(content))],
        "five bytes": chance.sample(range(len(content)), 5),
        "a byte of a page's header": [page + chance.randrange(12)],
        "a byte of the file's header": [chance.randrange(100)],
        "a byte of the schema": [PAGE_SIZE - chance.randint(1, 250)],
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


def listed(store):
    rows, page = [], store.page()
    while page:
        rows += page
        page = store.page(page[-1].number)
    return rows


def use(store, running):
    """Do all that the game does with a history. Return its readable rows."""
    with suppress(BadRecord):
        store.newest()
    store.save(running)
    rows = listed(store)
    gather(store, ignore)
    write_moves(store, io.StringIO(), ignore)
    return [row for row, _ in readable(rows)]


def survive(healthy, seed):
    """Try one case on a copy of a healthy file. A match that comes back changed counts as lost."""
    original = Store(healthy)
    way, content = damage(healthy.read_bytes(), seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("dicegui.history.store.decode", _decode_once),
    ):
        file = Path(folder, "history.sqlite")
        file.write_bytes(content)
        store, running, rescue = Store(file), original.newest(), None
        try:
            rows = use(store, running)
        except Damaged:
            before = file.read_bytes()
            rescue = store.rescue(ignore)
            assert rescue, f"case {seed}: {way} was reported, but not rescued"
            assert rescue.kept.read_bytes() == before, f"case {seed}: the file was not kept"
            rows = use(store, running)
        except Unavailable as trouble:
            if trouble.kind is not Trouble.NEWER:  # the one damage that passes for health
                raise
            rows = []
        assert file.exists()
    lost = {row.record for row in listed(original)} - {row.record for row in rows}
    return Outcome(way, len(lost), rescue is not None)


def survive_in_the_window(healthy, seed):
    """As `survive`, but through a launch of the program."""
    way, content = damage(healthy.read_bytes(), seed)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "history.sqlite")
        file.write_bytes(content)
        with Robot("tour", DICEGUI_HOME=folder, QT_QPA_PLATFORM="offscreen") as robot:
            news = robot.next("toured", lambda _: True)
            assert robot.process.wait() == 0
        assert not Path(folder, "errors.log").exists()
        kept = list(Path(folder).glob("history-damaged-*.sqlite"))
        assert all(str(each) in news for each in kept)
        if "newer version" in news:
            assert file.read_bytes() == content
            rows = []
        else:
            assert not robot.all("message")
            assert Path(folder, "moves.csv").exists()
            rows = listed(Store(file))
    lost = {row.record for row in listed(Store(healthy))} - {row.record for row in rows}
    return Outcome(way, len(lost), bool(kept))


def _watched(healthy, seed):
    faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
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
