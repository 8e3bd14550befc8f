import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from dicegui import rules
from dicegui._record import tally
from dicegui.history.database import Unavailable
from dicegui.history.format import BadRecord
from dicegui.history.store import PAGE, readable
from tests.matches import game, random_match, recorded
from tests.stored import DAMAGE, execute


@pytest.fixture
def file(home, store):
    """A history of two matches."""
    store.save(recorded(random_match(1)))
    store.save(recorded(random_match(2)))
    return home / "history.sqlite"


def test_each_move_replaces_the_row_of_its_match(store, file):
    record = recorded(game((5, 6, 7)))
    store.save(record)
    later = {**record, "match": rules.roll(record["match"], 3)}
    store.save(later)
    assert (store.count(), store.newest()) == (3, later)


def test_pages_hold_every_row_once(store):
    match = game((5, 6, 7))
    for _ in range(PAGE + 5):
        store.save(recorded(match))
    numbers = list(range(1, PAGE + 6))
    assert [row.number for rows in store.pages() for row in rows] == numbers
    first = store.page()
    assert [row.number for row in first + store.page(first[-1].number)] == numbers[::-1]


def test_the_frozen_version_1_file_opens_whole(home, store):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "version-1.sqlite", home / "history.sqlite")
    records = [record for _, record in readable(store.page()[::-1])]
    scores = [{n: p["points"] for n, p in each["match"]["players"].items()} for each in records]
    assert scores == [
        {"D": 4, "E": 0, "A": 4, "B": 2, "C": 2},
        {"Zoë 李": 6, "مريم": 4, "=1+1": 4},
        {"Zoë 李": 4, "مريم": 4, "=1+1": 4},
    ]
    assert [rules.phase(each["match"]) for each in records] == ["over", "over", "playing"]
    running = records[-1]
    assert running["started"].isoformat() == "2026-12-25T10:30:00+01:00"
    assert (running["computers"], running["coached"]) == ({"=1+1": "Expert"}, ["مريم"])
    assert tally(running) == {"Zoë 李": 1, "مريم": 0, "=1+1": 0}
    assert running["match"]["players"]["مريم"]["dice"] == [2, 3, 4]


@pytest.mark.parametrize("bad", ["'junk'", "x'ff00'", "CAST(x'ff' AS TEXT)", "7"])
def test_a_bad_row_is_skipped_and_kept(store, file, bad):
    execute(file, f"UPDATE matches SET record = {bad} WHERE number = 2")
    with pytest.raises(BadRecord):
        store.newest()
    store.save(recorded(random_match(3)))
    assert [row.number for row, _ in readable(store.page())] == [3, 1]
    assert store.count() == 3


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_whole_and_a_new_one_begun(store, file, set_aside, damage):
    for _ in range(2):
        damaged = DAMAGE[damage](file.read_bytes())
        file.write_bytes(damaged)
        record = recorded(random_match(3))
        store.save(record)
        assert set_aside[-1].read_bytes() == damaged
        assert (store.count(), store.newest()) == (1, record)
    assert [path.name for path in set_aside] == [f"history-damaged-{n}.sqlite" for n in (1, 2)]


def test_a_file_from_a_newer_version_is_left_untouched(store, file, set_aside):
    execute(file, "DROP TABLE matches; PRAGMA user_version = 2")
    before = file.read_bytes()
    with pytest.raises(Unavailable, match="newer version"):
        store.save(recorded(random_match(3)))
    assert (file.read_bytes(), set_aside) == (before, [])


def test_all_that_waited_for_a_locked_file_is_saved_in_order(store, file):
    waiting = [recorded(random_match(seed)) for seed in (3, 4)]
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        for record in waiting:
            with pytest.raises(Unavailable, match="locked"):
                store.save(record)
    store.flush()
    assert [record for _, record in readable(store.page(size=2))] == waiting[::-1]


def test_clearing_keeps_only_the_running_match_and_leaves_no_trace(store, file):
    running = recorded(game((5, 6, 7), names="XYZ"))
    store.save(running)
    store.clear(keep=running)
    assert (store.count(), store.newest()) == (1, running)
    assert b"Cleo" not in file.read_bytes()
