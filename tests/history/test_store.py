import errno
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history import database, tables
from dicegui.history.database import Trouble
from dicegui.history.edits import Clear
from dicegui.history.format import VERSION, BadRecord
from dicegui.history.store import PAGE, Store
from dicegui.stats import careers
from tests.matches import game, random_match, recorded
from tests.stored import execute, fill, ignore, overwrite, practised, stored, trouble


@pytest.fixture
def file(store):
    """A history of two matches."""
    fill(store, [recorded(random_match(1)), recorded(random_match(2))])
    return store.path


def test_each_move_replaces_the_row_of_its_match(store, file):
    record = recorded(game((5, 6, 7)))
    store.save(record)
    later = {**record, "match": rules.roll(record["match"], 3)}
    store.save(later)
    assert (store.numbers(), store.newest()) == ([1, 2, 3], later)


def test_every_record_comes_once_and_in_order(store):
    records, shares = fill(store, [recorded(game((5, 6, 7))) for _ in range(PAGE + 5)]), []
    assert list(store.every_record(shares.append)) == list(enumerate(records, 1))
    assert shares == [PAGE / (PAGE + 5), 1]


def test_a_round_replaces_its_earlier_self_and_is_found_by_any_spelling(store):
    first, second = practised("Ann", True), practised("ANN", True, False, True)
    for round_ in first, second._replace(answers=second.answers[:1]), practised("Ben", True):
        store.queue_round(round_)
    store.flush()
    store.queue_round(second)
    assert store.rounds(" ann") == [first, second]
    store.flush()
    assert [each.score for each in Store(store.path).rounds("Ann")] == [1, 2]


@pytest.mark.parametrize(
    "change",
    ["details = 'junk'", "details = NULL", "players = x'ff00'", "winners = 7", "checksum = 'x'"],
)
def test_a_bad_row_is_skipped_and_kept(store, file, change):
    execute(file, f"UPDATE records SET {change} WHERE number = 2")
    with pytest.raises(BadRecord):
        store.newest()
    store.save(recorded(random_match(3)))
    assert [bool(record) for record in stored(store)] == [True, False, True]


def test_rows_that_have_changed_places_are_not_believed(store, file):
    execute(file, "UPDATE records SET number = 3 WHERE number = 1")
    assert [bool(record) for record in stored(store)] == [True, False]


def is_untouched(file, content):
    return (list(file.parent.iterdir()), file.read_bytes()) == ([file], content)


def test_a_file_from_a_newer_version_is_left_untouched(store, file):
    execute(file, f"DROP TABLE records; PRAGMA user_version = {VERSION + 1}")
    before = file.read_bytes()
    assert trouble(store.save, recorded(random_match(3))) is Trouble.NEWER
    assert trouble(store.rescue) is trouble(store.edit, Clear()) is Trouble.NEWER
    assert is_untouched(file, before)


@pytest.mark.parametrize(("owner", "call"), [(os, "stat"), (Path, "open")])
def test_a_failing_disk_does_not_get_a_healthy_file_replaced(store, file, monkeypatch, owner, call):
    def fail(*arguments, **options):
        raise OSError(errno.EIO, "Input/output error")

    before = file.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, fail)
        if call == "open":
            assert trouble(store.count) is trouble(store.rescue) is Trouble.OTHER
        else:
            assert store.count() == 2
    assert is_untouched(file, before)


def test_a_wrong_query_is_not_damage(store, file):
    def query():
        with store.reading() as db:
            db.execute("SELECT typo FROM records")

    assert trouble(query) is Trouble.OTHER


def test_any_folder_name_will_do(tmp_path):
    store = Store(tmp_path / "100%41 #1 & ö=" / "history.sqlite")
    store.save(record := recorded(game((5, 6, 7))))
    assert store.newest() == record


# A folder that is deleted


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
    assert careers.overview(store, ignore).players == []
    store.save(recorded(random_match(1)))
    assert told == []


@pytest.mark.parametrize("work", [Store.every_record, careers.overview])
@pytest.mark.parametrize("way", ["deleted", "cleared"])
def test_work_on_a_history_that_goes_away_fails_and_gives_no_part_of_it(home, store, work, way):
    def interfere(share):
        shutil.rmtree(home) if way == "deleted" else store.edit(Clear())

    fill(store, [recorded(game((5, 6, 7))) for _ in range(PAGE + 5)])
    assert trouble(lambda: list(work(store, interfere))) is Trouble.CHANGED


# Taking turns


def test_a_save_does_not_wait_for_long_work_and_stays_queued(store, file):
    record, kinds = recorded(game((5, 6, 7))), []
    fill(store, [recorded(record["match"]) for _ in range(PAGE)])
    file.rename(file.with_stem("history-damaged-1"))
    store.rescue(lambda share: kinds.append(trouble(store.save, record)))
    store.flush()
    assert (set(kinds), store.newest()) == ({Trouble.BUSY}, record)


def test_a_waiting_save_goes_before_a_readers_next_page(store, file, monkeypatch):
    monkeypatch.setattr(database, "_WAIT_FOR_OTHER_THREADS", 60)  # so that only order counts
    saver = threading.Thread(target=store.save, args=[recorded(game((5, 6, 7)))])
    with store.reading():
        saver.start()
        while not store._database._next_in_line.locked():
            saver.join(0.001)
    assert store.count() == 3
    saver.join()


def test_all_that_waited_for_a_locked_file_is_saved_in_order(store, file):
    waiting = [recorded(random_match(seed)) for seed in (3, 4)]
    with closing(sqlite3.connect(file)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert {trouble(store.save, record) for record in waiting} == {Trouble.LOCKED}
    store.flush()
    assert stored(store)[2:] == waiting


# A journal that a kill has left

HALF_WRITTEN = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN;" + sys.argv[2])
db.execute("UPDATE records SET details = replace(details, 'miss', 'MISS')")
os._exit(9)
"""


def kill_half_way(store, first_change):
    subprocess.run([sys.executable, "-S", "-c", HALF_WRITTEN, store.path, first_change])
    assert b"MISS" in store.path.read_bytes()


@pytest.fixture(params=["", "PRAGMA user_version = 3"], ids=["without the header", "with it"])
def killed(request, store):
    """The records of a history that is half changed, and has its journal beside it."""
    records = fill(store, [recorded(game((5, 6, 7), "m")) for _ in range(150)])
    kill_half_way(store, request.param)
    return records


def test_a_half_written_transaction_is_undone(home, store, killed):
    assert stored(store) == killed
    assert list(home.iterdir()) == [store.path]


@pytest.mark.parametrize("killed", ["PRAGMA user_version = 3"], indirect=True)
@pytest.mark.parametrize("torn", [(18, b"\xff"), (0, bytes(100))], ids=["a byte", "all"])
def test_a_torn_header_is_mended_before_it_is_judged(store, killed, torn):
    overwrite(store.path, *torn)
    assert stored(store) == killed


@pytest.mark.parametrize("backup", [0, 1, 400], ids="a backup of {}".format)
def test_a_journal_never_meets_another_file(home, tmp_path, store, killed, backup):
    records = fill(Store(tmp_path / "backup"), [recorded(game((8, 9, 4))) for _ in range(backup)])
    store.path.unlink()
    if backup:
        shutil.copy(tmp_path / "backup", store.path)
    assert (stored(store), store.rescue()) == (records, None)
    assert (home / "history-damaged-1.sqlite-journal").exists()


def test_a_journal_never_meets_an_earlier_copy_of_its_own_file(store):
    records = fill(store, [recorded(random_match(1))])
    backup = store.path.read_bytes()
    fill(store, [recorded(game((5, 6, 7), "m")) for _ in range(150)])
    kill_half_way(store, "PRAGMA user_version = 3")
    store.path.write_bytes(backup)
    assert (stored(store), store.rescue()) == (records, None)


def test_a_journal_is_set_aside_with_its_file(home, store, killed):
    database.Database(store.path).set_aside()
    assert stored(Store(home / "history-damaged-1.sqlite")) == killed
    assert not list(home.glob("*journal"))


# Long work


def test_a_long_read_gives_way_to_a_save_and_starts_again(store, file, monkeypatch):
    def endless_until_saved(db):
        if tables.count(db) == 2:
            saver.start()
            db.execute("WITH r(n) AS (VALUES (1) UNION SELECT n + 1 FROM r) SELECT max(n) FROM r")
        return tables.count(db)

    monkeypatch.setattr(database, "_WAIT_FOR_OTHER_THREADS", 60)  # so that only order counts
    saver = threading.Thread(target=store.save, args=[recorded(game((5, 6, 7)))])
    assert store.long_read(endless_until_saved) == 3
    saver.join()
