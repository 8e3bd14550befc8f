import shutil
import subprocess
import sys

import pytest

from dicegui import rules
from dicegui.history.database import PAGE_SIZE, Damaged, Database, Unavailable
from dicegui.history.store import Store, readable
from tests import damage
from tests.matches import game, random_match, recorded
from tests.stored import DAMAGE, execute, ignore, overwrite

COUNT = 120


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    file = tmp_path_factory.mktemp("healthy") / "history.sqlite"
    damage.build(file, COUNT)
    return file


@pytest.fixture
def file(home, healthy):
    home.mkdir()
    return shutil.copy(healthy, home / "history.sqlite")


@pytest.fixture
def old_file(file):
    """As an earlier release left it: set aside for one bad byte, and not rescued."""
    overwrite(file, 0, b"?")
    return file.rename(file.with_stem("history-damaged-1"))


def stored(store):
    return [row.record for rows in store.pages() for row in rows]


def a_leaf(file):
    """Where a page of rows starts, in the middle of the file."""
    content = file.read_bytes()
    leaves = [start for start in range(0, len(content), PAGE_SIZE) if content[start] == 13]
    return leaves[len(leaves) // 3]


def test_a_zeroed_page_costs_only_its_own_matches(store, file):
    before, start = stored(store), a_leaf(file)
    page = file.read_bytes()[start : start + PAGE_SIZE]
    overwrite(file, start, bytes(PAGE_SIZE))
    damaged = file.read_bytes()
    with pytest.raises(Damaged):
        stored(store)
    assert (file.read_bytes(), store.is_rescue_due()) == (damaged, False)
    shares = []
    saved, lost, kept = store.rescue(shares.append)
    assert stored(store) == [record for record in before if record not in page]
    assert (saved, lost) == (store.count(), COUNT - store.count())
    assert 1 <= lost <= 5
    assert (kept.name, kept.read_bytes()) == ("history-damaged-1.sqlite", damaged)
    assert rules.phase(store.newest()["match"]) == "playing"
    assert all(row.figures for row in store.page())
    assert 0 < shares[0] <= shares[-1] <= 1


def test_matches_cut_off_the_end_are_counted(store, file):
    before = stored(store)
    file.write_bytes(file.read_bytes()[:-PAGE_SIZE])
    saved, lost, _ = store.rescue(ignore)
    assert (stored(store), saved + lost) == (before[:saved], COUNT)
    assert 1 <= lost <= 5


@pytest.mark.parametrize("mask", [0xFF, 0x80])
def test_no_byte_of_the_header_or_schema_costs_a_match_or_locks_the_player_out(home, mask):
    record, original = recorded(game((5, 6, 7))), home / "history.sqlite"
    Store(original).save(record)
    content = original.read_bytes()
    for place in [*range(112), *range(PAGE_SIZE - 280, PAGE_SIZE, 5)]:
        file = shutil.copytree(home, home.with_name(str(place))) / original.name
        overwrite(file, place, bytes([content[place] ^ mask]))
        store = Store(file)
        try:
            store.save(recorded(game((5, 6, 7))))
        except Damaged:
            assert store.rescue(ignore)[:2] == (1, 0), place
            store.flush()
        assert [each for _, each in readable(store.page())][1:] == [record], place


def test_a_reader_that_a_rescue_overtakes_stops_sooner_than_repeat_or_skip_rows(store, file):
    pages = store.pages()
    next(pages)
    overwrite(file, 0, b"junk")
    store.rescue(ignore)
    with pytest.raises(Damaged):
        list(pages)


def test_a_complaint_that_is_no_text_is_damage(store, file):
    overwrite(file, file.read_bytes().index(b"autoindex"), b"\xff")
    with pytest.raises(Damaged):
        store.newest()
    assert store.rescue(ignore)[:2] == (COUNT, 0)


@pytest.mark.parametrize("cell_count", [1, 0xFC])
def test_wrong_rows_that_come_without_an_error_are_damage(store, file, cell_count):
    overwrite(file, a_leaf(file) + 4, bytes([cell_count]))
    with pytest.raises(Damaged):
        stored(store)
    saved, lost, _ = store.rescue(ignore)
    assert (saved + lost, len(stored(store))) == (COUNT, saved)


def test_a_page_in_the_wrong_place_does_not_lead_a_reader_in_circles(store, file):
    start = a_leaf(file)
    overwrite(file, start + 9 * PAGE_SIZE, file.read_bytes()[start : start + PAGE_SIZE])
    for read in stored, damage.listed:
        with pytest.raises(Damaged):
            read(store)


@pytest.mark.parametrize("how", DAMAGE)
def test_a_ruined_file_is_kept_whole_and_the_queue_is_saved(store, file, how):
    for number in 1, 2:
        file.write_bytes(damaged := DAMAGE[how](file.read_bytes()))
        record = recorded(random_match(3))
        with pytest.raises(Damaged):
            store.save(record)
        kept = store.rescue(ignore).kept
        store.flush()
        assert (kept.name, kept.read_bytes()) == (f"history-damaged-{number}.sqlite", damaged)
        assert store.newest() == record


def test_a_healthy_file_is_not_rescued(store, file):
    before = file.read_bytes()
    assert store.rescue(ignore) is None
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_files_of_an_earlier_release_go_in_first_and_once(store, healthy, old_file):
    running = Store(healthy).newest()
    second = Store(old_file.with_stem("history-damaged-2"))
    second.save({**running, "match": rules.miss(running["match"])})
    second.save(recorded(random_match(1)))
    store.save(recorded(game((8, 9, 10))))
    expected = [*stored(Store(healthy))[:-1], *stored(second), *stored(store)]
    assert store.is_rescue_due()
    assert store.rescue(ignore)[:2] == (COUNT + 1, 0)
    assert stored(store) == expected
    assert (store.is_rescue_due(), store.rescue(ignore)) == (False, None)


@pytest.mark.parametrize("was_rescued", [False, True])
def test_cleared_matches_never_come_back(store, file, old_file, was_rescued):
    if was_rescued:
        store.rescue(ignore)
    running = recorded(game((5, 6, 7)))
    store.save(running)
    store.clear(keep=running)
    assert not store.is_rescue_due()
    overwrite(file, 0, b"?")
    store.rescue(ignore)
    assert (store.count(), store.newest(), old_file.exists()) == (1, running, True)


def test_a_failed_clear_leaves_the_rescue_due(store, file, old_file):
    store.count()
    file.with_suffix(".new").mkdir()
    with pytest.raises(Unavailable):
        store.clear(keep=None)
    assert store.is_rescue_due()


def test_the_mark_of_a_file_that_the_player_deleted_does_not_hide_the_next(store, file, old_file):
    store.rescue(ignore)
    old_file.unlink()
    overwrite(file, 0, b"?")
    assert store.rescue(ignore).saved == COUNT


def test_a_rescue_that_was_stopped_stays_due(store, file):
    def stop(share):
        raise KeyboardInterrupt

    before = stored(store)
    overwrite(file, 0, b"?")
    with pytest.raises(KeyboardInterrupt):
        store.rescue(stop)
    assert store.is_rescue_due()
    store.save(recorded(game((5, 6, 7))))
    since = stored(store)
    store.rescue(ignore)
    assert stored(store) == before + since


KILLED = """
import os, pathlib, sys
from dicegui.history.store import Store
moment = sys.argv[2]
if moment != "copying":
    setattr(pathlib.Path, moment, lambda *arguments: os._exit(9))
Store(pathlib.Path(sys.argv[1])).rescue(lambda share: moment == "copying" and os._exit(9))
"""


@pytest.mark.parametrize("moment", ["rename", "replace", "copying", "touch"])
def test_a_kill_at_any_step_loses_nothing(home, file, moment):
    before = stored(Store(file))
    overwrite(file, 0, b"?")
    assert subprocess.run([sys.executable, "-c", KILLED, file, moment]).returncode == 9
    store = Store(file)
    assert store.is_rescue_due() == (moment != "rename")
    store.rescue(ignore)
    assert stored(store) == before


def test_a_bad_row_of_a_healthy_file_outlives_a_rescue(store, file, old_file):
    store.save(recorded(game((5, 6, 7))))
    execute(file, "UPDATE matches SET record = 'junk'")
    store.rescue(ignore)
    assert (stored(store)[-1], Database(file).is_sound()) == (b"junk", True)


@pytest.mark.parametrize("seed", range(18))
def test_seeded_damage_costs_few_matches(healthy, seed):
    assert damage.survive(healthy, seed).lost <= damage.FEW
