import errno
import os
import shutil
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history import database, rows
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.entries import VERSION
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble
from dicegui.system.files import prepare_folder
from tests.matches import game, random_match, recorded
from tests.stored import (
    all_in,
    class_of,
    execute,
    files_in,
    fill,
    kill_half_way,
    killed_at_each_step,
    locked,
    overwrite,
    practised,
    stored,
    trouble,
)


@pytest.fixture
def records(store):
    return fill(store, [recorded(random_match(n)) | {"id": f"match{n}"} for n in (1, 2)])


def many(count):
    record = recorded(game((5, 6, 7), "m"))
    return [record | {"id": f"m{number}"} for number in range(count)]


def test_a_match_is_replaced_only_by_a_copy_that_got_further(store):
    first = recorded(game((5, 6, 7)))
    rolled = first | {"match": rules.roll(first["match"], 3)}
    taken_back = first | {"taken_back": 1}
    for added, kept in [
        (first, first),
        (rolled, rolled),
        (first, rolled),
        (taken_back, taken_back),
    ]:
        store.add([added, added])
        assert stored(store) == [kept]


def test_a_round_replaces_its_earlier_self_and_is_found_by_any_spelling(store):
    first, second = practised("Ann", True), practised("ANN", True, False, True)
    begun = second._replace(answers=second.answers[:1])
    store.add([first, begun, practised("Ben", True), second, begun])
    assert store.contents().rounds_of(" ann") == [first, second]


def test_a_list_is_replaced_even_by_a_shorter_one_and_keeps_its_place(store):
    store.add([class_of("Ann", "Ben"), other := class_of("Cleo", id_="a"), class_of()])
    assert store.contents().class_lists == [class_of(), other]


def test_a_kill_at_any_step_adds_a_match_once_or_not_at_all(store, records):
    new = recorded(random_match(3))
    for after_the_kill in killed_at_each_step(store, lambda it: it.add([new])):
        assert stored(after_the_kill) in (records, [*records, new])
        after_the_kill.add([new])
        assert stored(after_the_kill) == [*records, new]


@pytest.mark.parametrize(
    "change",
    ["details = 'junk'", "details = NULL", "players = x'ff00'", "kind = 7", "checksum = 'x'"],
)
def test_a_bad_row_is_counted_and_kept_and_never_shown(store, records, change):
    store.contents()
    execute(store.path, f"UPDATE entries SET {change} WHERE id = 'match2'")
    store.add([new := recorded(random_match(3))])
    assert all_in(store) == ([records[0], new], [], [], 1)
    assert (store.record("match2"), store.mend(is_suspect=True)) == (None, None)


@pytest.mark.parametrize("edit", [Rename("Ann", "Zoë"), Forget("Ann")], ids=str)
def test_a_name_that_is_no_longer_valid_spoils_only_its_own_entry(store, records, edit):
    with database.opened(store.path) as db:
        for row in rows.find(db, "match2"), rows.row_of(practised("Ben", True)):
            rows.write(db, row._replace(players=row.players.replace(b"Ben", b"\\u0007")).sealed())
    assert (all_in(store), store.record("match2")) == (([records[0]], [], [], 2), None)
    store.apply(edit)
    assert "Ann" not in stored(store)[0]["match"]["names"]


@pytest.mark.parametrize(
    "work",
    [
        lambda store, records: store.add(records[1:]),
        lambda store, records: store.apply(Delete("match2")),
        lambda store, records: store.apply(Forget("Ann")),
        lambda store, records: store.record("match2"),
    ],
    ids=["add", "delete", "forget", "read"],
)
def test_an_index_that_points_at_the_wrong_row_does_that_row_no_harm(store, records, work):
    store.add([third := recorded(random_match(3))])
    overwrite(store.path, store.path.read_bytes().index(b"match2\2") + 6, b"\3")
    assert trouble(work, store, records) is Trouble.DAMAGED
    store.mend(is_suspect=True)
    assert stored(store) == [*records, third]


def test_a_file_from_a_newer_release_is_left_untouched(home, store, records):
    table = f"CREATE TABLE later (/* format {VERSION + 1} */ x)"
    execute(store.path, f"DROP TABLE entries; {table}; PRAGMA user_version = {VERSION + 1}")
    before = files_in(home)
    assert trouble(store.add, records) is trouble(store.contents) is Trouble.NEWER
    assert trouble(store.mend) is trouble(store.apply, Clear()) is Trouble.NEWER
    assert files_in(home) == before


@pytest.mark.parametrize("bit", [0, 1, 2, 3, 8, 31])
def test_a_flipped_version_number_does_not_pass_for_a_newer_release(store, records, bit):
    overwrite(store.path, 60, (VERSION ^ 1 << bit).to_bytes(4))
    assert (store.mend(), stored(store)) == ((2, 0, None), records)


@pytest.mark.skipif(os.name == "nt", reason="has no such modes")
def test_the_folder_is_its_owners_alone_whether_new_or_old(home, records):
    assert home.stat().st_mode & 0o777 == 0o700
    home.chmod(0o755)
    prepare_folder(home)
    assert home.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(("owner", "call"), [(os, "stat"), (Path, "stat"), (Path, "open")])
def test_a_failing_disk_does_not_get_a_healthy_file_replaced(
    home, store, records, monkeypatch, owner, call
):
    def fail(*arguments, **options):
        raise OSError(errno.EIO, "Input/output error")

    before = files_in(home)
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, fail)
        assert trouble(store.contents) is trouble(store.mend) is Trouble.OTHER
    assert files_in(home) == before


def test_a_wrong_query_is_not_damage(store, records):
    def query():
        with database.opened(store.path) as db:
            db.execute("SELECT typo FROM entries")

    assert trouble(query) is Trouble.OTHER


def test_any_folder_name_will_do(tmp_path):
    store = Store(tmp_path / "100%41 #1 & ö=" / "history.sqlite")
    assert fill(store, many(1)) == stored(store)


def test_a_locked_file_takes_nothing_and_is_not_taken_for_a_damaged_one(store, records):
    new = [recorded(random_match(3))]
    with locked(store.path):
        assert trouble(store.add, new) is trouble(store.mend) is Trouble.LOCKED
    assert records + fill(store, new) == stored(store)


# A file that is deleted or replaced


def test_a_deleted_folder_is_told_once(home, store, records):
    shutil.rmtree(home)
    assert trouble(store.add, records) is Trouble.DELETED
    assert fill(store, records[:1]) == stored(store)


@pytest.mark.skipif(os.name == "nt", reason="cannot delete a file that is open")
def test_work_on_a_history_that_goes_away_fails_and_gives_no_part_of_it(home, store):
    ids = [record["id"] for record in fill(store, many(105))]
    assert trouble(list, store.records(ids, lambda _: shutil.rmtree(home))) is Trouble.DELETED


def test_a_file_that_another_program_has_replaced_is_noticed_and_shown(tmp_path, store, records):
    store.contents()
    assert not store.was_replaced()
    theirs = fill(other := Store(tmp_path / "other"), [records[0] | {"coached": ["Ben"]}])
    other.path.replace(store.path)
    assert store.contents().matches == Store(store.path).contents().matches
    assert (stored(store), store.was_replaced(), store.was_replaced()) == (theirs, True, False)


# A journal that a kill has left


@pytest.fixture(params=["", "PRAGMA user_version = 4"], ids=["without the header", "with it"])
def killed(request, store):
    """The records of a history that is half changed, and has its journal beside it."""
    records = fill(Store(store.path), many(100))
    kill_half_way(store.path, request.param)
    return records


def test_a_half_written_transaction_is_undone(home, store, killed):
    assert (store.mend(), stored(store)) == (None, killed)
    assert list(home.iterdir()) == [store.path]


@pytest.mark.parametrize("killed", ["PRAGMA user_version = 4"], indirect=True)
@pytest.mark.parametrize("torn", [(18, b"\xff"), (0, bytes(100))], ids=["a byte", "all"])
def test_a_torn_header_is_mended_before_it_is_judged(store, killed, torn):
    overwrite(store.path, *torn)
    assert stored(store) == killed


@pytest.mark.parametrize("backup", [0, 1, 200], ids="a backup of {}".format)
def test_a_journal_never_meets_another_file(home, tmp_path, store, killed, backup):
    records = fill(Store(tmp_path / "backup"), many(backup))
    store.path.unlink()
    if backup:
        shutil.copy(tmp_path / "backup", store.path)
    assert (stored(store), store.mend(is_suspect=True)) == (records, None)
    assert store.set_aside_files() == [home / "history-set-aside-1.sqlite-journal"]


def test_a_journal_never_meets_an_earlier_copy_of_its_own_file(store, records):
    backup = store.path.read_bytes()
    fill(store, many(100))
    kill_half_way(store.path)
    store.path.write_bytes(backup)
    assert (stored(store), store.mend(is_suspect=True)) == (records, None)
