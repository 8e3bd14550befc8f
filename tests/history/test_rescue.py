import os
import shutil

import pytest

from dicegui import rules
from dicegui.history import costs
from dicegui.history.database import PAGE_SIZE
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble, Unavailable
from tests import damage
from tests.matches import game, random_match, recorded
from tests.stored import (
    DAMAGE,
    all_in,
    class_of,
    execute,
    files_in,
    fill,
    killed_at_each_step,
    overwrite,
    practised,
    stored,
    trouble,
    write_version_2,
)

COUNT = 60


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    file = tmp_path_factory.mktemp("healthy") / "history.sqlite"
    damage.build(file, COUNT)
    execute(file, "VACUUM")  # or a page may still hold scraps of a row that has moved
    return file


@pytest.fixture
def file(home, healthy):
    home.mkdir()
    return shutil.copy(healthy, home / "history.sqlite")


def a_page_of_matches(file):
    """Where one starts, in the middle of the file."""
    content = file.read_bytes()
    starts = range(0, len(content), PAGE_SIZE)
    pages = [at for at in starts if content[at] == 13 and b"moves" in content[at : at + PAGE_SIZE]]
    return pages[len(pages) // 3]


def rescue(store):
    assert trouble(store.contents) is Trouble.DAMAGED
    return store.mend(is_suspect=True)


def test_a_zeroed_page_costs_only_its_own_matches(store, file, monkeypatch):
    before, start = stored(store), a_page_of_matches(file)
    page = file.read_bytes()[start : start + PAGE_SIZE]
    overwrite(file, start, bytes(PAGE_SIZE))
    damaged = file.read_bytes()
    monkeypatch.delattr(costs, "solve")  # what was worked out is rescued too
    saved, lost, kept = rescue(store)
    assert stored(store) == [record for record in before if record["id"].encode() not in page]
    assert (saved, lost) == (COUNT - lost, page.count(b'"moves"'))
    assert (kept.name, kept.read_bytes()) == ("history-set-aside-1.sqlite", damaged)


def test_matches_cut_off_the_end_are_counted(store, file):
    before = stored(store)
    file.write_bytes(file.read_bytes()[:-PAGE_SIZE])
    saved, lost, _ = rescue(store)
    assert stored(store) == [each for each in before if each["id"].encode() in file.read_bytes()]
    assert (saved + lost, 0 < lost <= damage.FEW) == (COUNT, True)


def test_a_byte_of_the_header_or_schema_costs_no_match_and_locks_nobody_out(store):
    first, second = recorded(game((5, 6, 7))), recorded(game((5, 6, 7)))
    store.add([first])
    content = store.path.read_bytes()
    for place in [*range(16, 112, 2), *range(19, 72, 4), *range(PAGE_SIZE - 250, PAGE_SIZE, 11)]:
        store.path.write_bytes(content)
        overwrite(store.path, place, bytes([content[place] ^ 0x80]))
        try:
            store.add([second])
        except Unavailable:
            assert trouble(store.add, [second]) is Trouble.DAMAGED, place
            assert store.mend(is_suspect=True)[:2] == (1, 0), place
            store.add([second])
        assert stored(store) == [first, second], place


def test_a_complaint_that_is_no_text_is_damage(store, file):
    overwrite(file, file.read_bytes().index(b"autoindex"), b"\xff")
    assert rescue(store)[:2] == (COUNT, 0)


@pytest.mark.parametrize("cell_count", [1, 0xFC])
def test_wrong_rows_that_come_without_an_error_are_damage(store, file, cell_count):
    overwrite(file, a_page_of_matches(file) + 4, bytes([cell_count]))
    saved, lost, _ = rescue(store)
    assert (saved + lost, len(stored(store))) == (COUNT, saved)


def test_a_page_in_the_wrong_place_doubles_no_match(store, file):
    start = a_page_of_matches(file)
    overwrite(file, start + PAGE_SIZE, file.read_bytes()[start : start + PAGE_SIZE])
    saved, lost, _ = rescue(store)
    assert (saved + lost, len(stored(store))) == (COUNT, saved)


@pytest.mark.parametrize("how", DAMAGE)
def test_a_ruined_file_is_kept_whole_each_time(store, file, how):
    for number in 1, 2:
        file.write_bytes(damaged := DAMAGE[how](file.read_bytes()))
        kept = rescue(store).kept
        assert (kept.name, kept.read_bytes()) == (f"history-set-aside-{number}.sqlite", damaged)
        assert fill(store, [recorded(random_match(3))]) == stored(store)[-1:]


def test_a_healthy_file_is_not_rescued(home, store, file):
    before = files_in(home)
    assert (store.mend(is_suspect=True), files_in(home)) == (None, before)


@pytest.mark.skipif(os.name == "nt", reason="has no such modes")
def test_the_mode_survives_a_rescue(store, file):
    file.chmod(0o600)
    overwrite(file, 0, b"?")
    assert rescue(store).kept.stat().st_mode & 0o777 == file.stat().st_mode & 0o777 == 0o600


def test_a_rescue_that_is_stopped_changes_nothing(home, store, file):
    def stop(share):
        raise KeyboardInterrupt

    file.write_bytes(b"?" + file.read_bytes()[1:] + bytes(100 * PAGE_SIZE))
    before = files_in(home)
    with pytest.raises(KeyboardInterrupt):
        store.mend(stop)
    assert files_in(home) == before


def test_a_kill_at_any_step_loses_nothing(store):
    store.add([recorded(random_match(1)), practised("Ann", True), class_of("Eli")])
    before = all_in(store)
    overwrite(store.path, 0, b"?")
    damaged = store.path.read_bytes()
    for after_the_kill in killed_at_each_step(store, Store.mend):
        after_the_kill.mend()
        assert all_in(after_the_kill) == before
        assert damaged in [file.read_bytes() for file in after_the_kill.set_aside_files()]


@pytest.mark.parametrize("order", [1, -1], ids=["shorter first", "longer first"])
def test_the_longer_of_two_copies_in_one_file_is_kept(home, store, tmp_path, order):
    shorter, round_ = recorded(game((5, 6, 7))), practised("Ann", True, False)
    longer, content = shorter | {"match": rules.miss(shorter["match"])}, b""
    for answers, record in [(1, shorter), (2, longer)][::order]:
        copy = Store(tmp_path / f"{answers}.sqlite")
        copy.add([record, round_._replace(answers=round_.answers[:answers])])
        content += copy.path.read_bytes()
    home.mkdir()
    store.path.write_bytes(b"?" + content[1:])
    assert (rescue(store)[:2], all_in(store)) == ((1, 0), ([longer], [round_], [], 0))


@pytest.mark.parametrize("reserved", [0, 12, 200])
@pytest.mark.parametrize("lost_header", [1, 100], ids="{} bytes".format)
def test_long_rows_are_rescued_from_pages_with_reserved_bytes(store, reserved, lost_header):
    store.path.parent.mkdir()
    execute(store.path, "PRAGMA user_version = 2")
    overwrite(store.path, 20, bytes([reserved]))
    overwrite(store.path, 105, (PAGE_SIZE - reserved).to_bytes(2))  # where the first rows end
    matches = [random_match(seed) for seed in range(30)]
    write_version_2(store.path, map(recorded, matches))
    three_pages = " " * 3 * PAGE_SIZE
    execute(store.path, f"UPDATE matches SET record = '{three_pages}' || record WHERE number = 9")
    overwrite(store.path, 0, bytes(lost_header))
    assert (store.mend()[:2], [each["match"] for each in stored(store)]) == ((30, 0), matches)


@pytest.mark.parametrize("seed", range(9))
def test_seeded_damage_is_never_believed(healthy, seed):
    assert damage.survive(healthy, seed).lost <= 2 * damage.FEW


def test_no_flipped_bit_is_believed():
    outcomes = damage.flips(60)
    assert not any("FAILED" in each for each in outcomes)
    assert outcomes.keys() >= {"counted as damaged", "running file refused"}
