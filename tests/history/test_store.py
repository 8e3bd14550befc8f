import errno
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.game.record import tally
from dicegui.history import database
from dicegui.history.database import Trouble, Unavailable
from dicegui.history.format import VERSION, BadRecord
from dicegui.history.store import PAGE, Store, readable
from tests.matches import game, random_match, recorded
from tests.stored import execute, ignore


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
    assert not any(each["real_dice"] or each["opening"] for each in records)


def test_the_frozen_version_2_file_opens_whole(home, store):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "version-2.sqlite", home / "history.sqlite")
    running, typed, thrown = [record for _, record in readable(store.page())]
    assert [each["real_dice"] for each in (running, typed, thrown)] == [True, True, False]
    assert rules.match_winners(typed["match"]) == rules.match_winners(thrown["match"]) == ["Zoë 李"]
    assert list(running["opening"].items()) == [("مريم", [3, 3]), ("=1+1", [6, 1]), ("Zoë 李", [5])]
    assert tally(running) == {"Zoë 李": 1, "مريم": 0, "=1+1": 0}


@pytest.mark.parametrize("bad", ["'junk'", "x'ff00'", "CAST(x'ff' AS TEXT)", "7"])
def test_a_bad_row_is_skipped_and_kept(store, file, bad):
    execute(file, f"UPDATE matches SET record = {bad} WHERE number = 2")
    with pytest.raises(BadRecord):
        store.newest()
    store.save(recorded(random_match(3)))
    assert [row.number for row, _ in readable(store.page())] == [3, 1]
    assert store.count() == 3


def trouble(work, *arguments):
    with pytest.raises(Unavailable) as raised:
        work(*arguments)
    return raised.value.kind


def is_untouched(file, content):
    return (list(file.parent.iterdir()), file.read_bytes()) == ([file], content)


def test_a_file_from_a_newer_version_is_left_untouched(store, file):
    execute(file, f"DROP TABLE matches; PRAGMA user_version = {VERSION + 1}")
    before = file.read_bytes()
    assert trouble(store.save, recorded(random_match(3))) is Trouble.NEWER
    assert trouble(store.rescue, ignore) is trouble(store.clear, None) is Trouble.NEWER
    assert is_untouched(file, before)


def test_an_earlier_format_is_raised_by_writing_and_not_by_reading(store, file, monkeypatch):
    monkeypatch.setattr(database, "VERSION", VERSION + 1)
    before = file.read_bytes()
    assert store.count() == 2
    assert is_untouched(file, before)
    store.save(recorded(random_match(3)))
    assert store.count() == 3
    monkeypatch.undo()
    assert trouble(store.count) is Trouble.NEWER


@pytest.mark.parametrize(("owner", "call"), [(os, "stat"), (Path, "open")])
def test_a_failing_disk_does_not_get_a_healthy_file_replaced(store, file, monkeypatch, owner, call):
    def fail(*arguments, **options):
        raise OSError(errno.EIO, "Input/output error")

    before = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, fail)
        if call == "open":
            assert trouble(store.count) is trouble(store.rescue, ignore) is Trouble.OTHER
        else:
            assert store.count() == 2
    assert is_untouched(file, before)


def test_a_wrong_query_is_not_damage(store, file):
    assert trouble(store._select, "ORDER BY typo") is Trouble.OTHER


@pytest.mark.parametrize("has_moved", [True, False], ids=["move", "quit"])
@pytest.mark.parametrize("was_read", [True, False])
def test_a_deleted_folder_is_told_once_and_the_match_saved_again(home, file, has_moved, was_read):
    told = []
    store = Store(file, told.append)
    running = store.newest()
    shutil.rmtree(home)
    if was_read:
        assert store.count() == 0
    if has_moved:
        store.queue(running)
    store.flush()
    store.flush()
    assert (told, Store(file).newest()) == ([file], running)


def test_a_first_launch_is_no_deletion(home):
    told = []
    store = Store(home / "history.sqlite", told.append)
    assert not store.is_rescue_due()
    store.save(recorded(random_match(1)))
    assert told == []


def test_a_save_does_not_wait_for_long_work_and_stays_queued(store, file):
    record, kinds = recorded(game((5, 6, 7))), []
    for _ in range(PAGE):
        store.queue(recorded(record["match"]))
    store.flush()
    file.rename(file.with_stem("history-damaged-1"))
    store.rescue(lambda share: kinds.append(trouble(store.save, record)))
    store.flush()
    assert (set(kinds), store.newest()) == ({Trouble.BUSY}, record)


def test_a_waiting_save_goes_before_a_readers_next_page(store, file, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_OTHER_THREADS", 60)  # so that only order counts
    saver = threading.Thread(target=store.save, args=[recorded(game((5, 6, 7)))])
    with store._database.turn():
        saver.start()
        while not store._database._next_in_line.locked():
            saver.join(0.001)
    assert store.count() == 3
    saver.join()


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


def test_a_failed_clear_changes_nothing_and_one_that_works_empties_the_queue(store, file):
    before, unsaved = file.read_bytes(), recorded(random_match(3))
    store.queue(unsaved)
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert trouble(store.clear, None) is Trouble.LOCKED
    assert is_untouched(file, before)
    store.flush()
    assert (store.count(), store.newest()) == (3, unsaved)
    store.queue(recorded(random_match(4)))
    store.clear(keep=None)
    store.flush()
    assert store.count() == 0


@pytest.mark.skipif(os.name == "nt", reason="has no such modes")
def test_clearing_keeps_a_link_and_a_private_mode(store, file, tmp_path):
    real = file.rename(tmp_path / "elsewhere.sqlite")
    real.chmod(0o600)
    file.symlink_to(real)
    store.clear(keep=None)
    assert (file.is_symlink(), real.stat().st_mode & 0o777, Store(real).count()) == (True, 0o600, 0)
