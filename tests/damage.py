"""Damages a long history in seeded ways, as a part of tests/soak.py.

Each case does what the game does: resume, save a move, list, add up and export, with a rescue
wherever damage shows. Every tenth launches the real program for that.

To be quick, most matches last one game, they are added up as in a history that was played, and a
row that was decoded and added up once is not replayed again.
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

from dicegui.history import totals
from dicegui.history.database import PAGE_SIZE, Damaged, Trouble, Unavailable
from dicegui.history.export import write_moves
from dicegui.history.format import BadRecord, decode
from dicegui.history.store import Store
from dicegui.stats import careers, match_list, recent
from tests.matches import game, random_match, recorded
from tests.robot import Robot
from tests.stored import ignore, practised, stored

MATCHES = 2000
FEW = 10  # matches lost
REQUIRED_SHARE = 0.95
HANG_SECONDS = 120
IN_THE_WINDOW = 10  # one case in so many
_decode_once = cache(decode)
_sums = {}


class Outcome(NamedTuple):
    way: str
    lost: int
    was_rescued: bool


def _sums_once(record, known, number, sums_of=totals.sums_of):
    if (key := (record["id"], len(record["match"]["moves"]), *known.items())) not in _sums:
        _sums[key] = sums_of(record, known)
    amounts, seats = _sums[key]
    return totals.Sums(amounts, [(who, seat._replace(number=number)) for who, seat in seats])


def build(file, count=MATCHES):
    """Make a history whose last match is running. One in fifty is long."""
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
    careers.overview(store, ignore, store.latest)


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


def use(store, running):
    """Do all that the game does with a history. Return the matches that it shows."""
    with suppress(BadRecord):
        store.newest()
    store.save(running)
    recent.people(store)
    recent.evening_wins(store, running)
    match_list.order(store, ignore, "winners")
    careers.overview(store, ignore, running)
    careers.choices_of(store, ignore, "Ann", running=running)
    write_moves(store, io.StringIO(), ignore)
    return list(filter(None, stored(store)))


def count_lost(healthy, shown):
    """Fail unless all that is shown is as it was, and in its order."""
    with patch("dicegui.history.tables.decode", _decode_once):
        original = stored(Store(healthy))
    ids = {record["id"] for record in shown}
    assert shown == [record for record in original if record["id"] in ids], "damage was believed"
    return len(original) - len(shown)


def survive(healthy, seed):
    """Try one case on a copy of a healthy file."""
    original = Store(healthy)
    way, content = damage(healthy.read_bytes(), seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("dicegui.history.tables.decode", _decode_once),
        patch("dicegui.history.totals.sums_of", _sums_once),
    ):
        file = Path(folder, "history.sqlite")
        file.write_bytes(content)
        store, running, rescue = Store(file), original.newest(), None
        try:
            shown = use(store, running)
        except Damaged:
            before = file.read_bytes()
            rescue = store.rescue(ignore)
            assert rescue, f"case {seed}: {way} was reported, but not rescued"
            assert rescue.kept.read_bytes() == before, f"case {seed}: the file was not kept"
            shown = use(store, running)
        except Unavailable as trouble:
            if trouble.kind is not Trouble.NEWER:  # the one damage that passes for health
                raise
            shown = []
        assert file.exists()
    return Outcome(way, count_lost(healthy, shown), rescue is not None)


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
            shown = []
        else:
            assert not robot.all("message")
            assert Path(folder, "moves.csv").exists()
            shown = list(filter(None, stored(Store(file))))
    return Outcome(way, count_lost(healthy, shown), bool(kept))


def build_for_flips(file):
    build(file, 30)
    store = Store(file)
    store.queue_round(practised("Ann", True, False))
    store.flush()
    return file


def bits_in_use(content):
    """Return those near a byte that is not zero. The rest are the empty middles of pages."""
    near = (place for place in range(len(content)) if any(content[max(place - 8, 0) : place + 8]))
    return [place * 8 + bit for place in near for bit in range(8)]


def _all_that_is_shown(store, running):
    with suppress(BadRecord):
        assert store.newest() in (*stored(store), None)
    overview = careers.overview(store, ignore, running)
    choices = careers.choices_of(store, ignore, "Ann", running=running)
    return stored(store), store.rounds(), overview, choices


@cache
def _before_the_flip(healthy):
    running = Store(healthy).newest()
    return running, _all_that_is_shown(Store(healthy), running)


def flip(healthy, bit):
    """Flip one bit in a copy, and say what came of it. Fail if anything false is shown."""
    content = bytearray(healthy.read_bytes())
    content[bit // 8] ^= 1 << bit % 8
    running, before = _before_the_flip(healthy)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("dicegui.history.tables.decode", _decode_once),
    ):
        (file := Path(folder, "history.sqlite")).write_bytes(content)
        store, rescue = Store(file), None
        try:
            after = _all_that_is_shown(store, running)
        except Damaged:
            rescue = store.rescue(ignore)
            assert rescue, "it was reported, but not rescued"
            after = _all_that_is_shown(store, running)
        except Unavailable as trouble:
            if trouble.kind is not Trouble.NEWER:
                raise
            return "refused as a newer version"
    if after == before:
        return "rescued whole" if rescue else "harmless"
    records, rounds, overview, _ = after
    lost = count_lost(healthy, list(filter(None, records))) + len(before[1]) - len(rounds)
    assert all(each in before[1] for each in rounds), "a false round was believed"
    assert lost, "false totals were believed"
    assert rescue or overview.damaged == lost, "a loss was not told"
    return "rescued with a loss" if rescue else "counted as damaged"


def run_flips(count):
    with tempfile.TemporaryDirectory() as folder:
        healthy = build_for_flips(Path(folder, "history.sqlite"))
        bits = random.Random(1).sample(bits_in_use(healthy.read_bytes()), count)
        outcomes = Counter()
        for bit in tqdm(bits, disable=None):
            try:
                outcomes[flip(healthy, bit)] += 1
            except AssertionError as failure:
                outcomes[f"FAILED: {str(failure).splitlines()[0]}"] += 1
    return f"{count:,} flipped bits: {dict(outcomes.most_common())}"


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
