"""The player's Import and Back Up."""

import random
import shutil
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history import costs, source
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble
from tests.matches import game, random_match, recorded
from tests.stored import (
    all_in,
    class_of,
    execute,
    files_in,
    fill,
    ignore,
    kill_half_way,
    killed_at_each_step,
    overwrite,
    practised,
    stored,
    trouble,
)

RECORDS = [recorded(random_match(seed)) for seed in range(4)]


@pytest.fixture
def other(tmp_path):
    return Store(tmp_path / "stick" / "backup.sqlite")


def take(store, other, unsaved=(), **options):
    return store.import_file(other.path, unsaved, ignore, **options)


def counts(merged):
    return len(merged.added), len(merged.continued), len(merged.here_already), merged.unreadable


def copies(count, record=RECORDS[0], prefix="m"):
    return [record | {"id": f"{prefix}{number}"} for number in range(count)]


def test_a_trial_says_what_the_import_will_do_and_does_none_of_it(store, other):
    begun = recorded(game((5, 6, 7)))
    store.add([*RECORDS[:2], begun])
    new = recorded(game((5, 6, 7), names=["ANN", "Dee", "Pascal"]), Pascal="Easy")
    further = begun | {"match": rules.miss(begun["match"])}
    other.add([*RECORDS[:3], further, new, round_ := practised("Zoë", True), class_of("Eli")])
    execute(other.path, "UPDATE entries SET details = 'junk' WHERE rowid = 3")
    before = all_in(store)
    trial = take(store, other, is_trial=True)
    assert (counts(trial), trial.new_people) == ((1, 1, 2, 1), ["Dee", "Zoë"])
    assert (all_in(store), take(store, other)) == (before, trial)
    assert all_in(store) == ([*RECORDS[:2], further, new], [round_], [class_of("Eli")], 0)


def test_a_second_import_adds_nothing_but_another_file_of_that_name_does(store, other):
    other.add([*RECORDS[:2], practised("Ann", True), class_of("Eli")])
    assert counts(take(store, other)) == (2, 0, 0, 0)
    assert (counts(again := take(store, other)), again.is_empty) == ((0, 0, 2, 0), True)
    other.path.unlink()
    Store(other.path).add(RECORDS[2:])
    assert (counts(take(store, other)), stored(store)) == ((2, 0, 0, 0), RECORDS)


def test_the_history_itself_has_nothing_to_add(store):
    store.add(RECORDS)
    assert (counts(take(store, store)), stored(store)) == ((0, 0, 4, 0), RECORDS)


def test_what_was_deleted_in_the_other_file_stays_here_even_after_a_rescue(store, tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("version-3-folders.zip"), tmp_path)
    take(store, Store(tmp_path / "plain" / "history.sqlite"))
    before = stored(store)
    take(store, Store(tmp_path / "deleted and forgotten" / "history.sqlite"))
    overwrite(store.path, 0, b"?")
    assert (store.mend()[:2], stored(store)) == ((5, 0), before)


@pytest.mark.parametrize(("edit", "name"), [(Rename("Ann", "Zoë"), "Zoë"), (Forget("Ann"), "(?)")])
@pytest.mark.parametrize("is_on_the_table", [False, True])
def test_the_further_copy_wins_under_our_names(store, other, edit, name, is_on_the_table):
    begun = recorded(game((12, 9, 9), "m"))
    other.add([finished := begun | {"match": rules.stop(game((12, 9, 9), "mmm"))}])
    ours = [edit.after(begun)]
    merged = (
        take(store, other, ours) if is_on_the_table else fill(store, ours) and take(store, other)
    )
    assert (counts(merged), merged.new_people) == ((0, 1, 0, 0), [])
    assert stored(store) == [edit.after(finished)]
    assert store.contents().matches[0].winners[0].name == name


def test_no_match_or_round_gets_shorter(store, other):
    longer, round_ = recorded(game((5, 6, 7), "m")), practised("Ann", True, False)
    store.add([longer, round_])
    other.add([longer | {"match": game((5, 6, 7))}, round_._replace(answers=round_.answers[:1])])
    assert take(store, other).is_empty
    assert all_in(store) == ([longer], [round_], [], 0)


def test_another_version_of_a_list_becomes_a_second_one_and_overwrites_none(store, other):
    store.add([class_of("Ann")])
    other.add([class_of("Ben")])
    take(store, other)
    assert take(store, other).is_empty
    store.add([class_of("Cleo", id_=store.contents().class_lists[1].id)])
    take(store, other)
    assert [each.pupils[0].name for each in store.contents().class_lists] == ["Ann", "Cleo", "Ben"]


def test_matches_stand_in_the_order_of_play_whichever_file_is_imported(store, other):
    march = [each | {"started": each["started"] - timedelta(240)} for each in RECORDS[2:]]
    store.add(RECORDS[:2])
    other.add(march)
    take(store, other)
    take(other, store)
    assert stored(store) == stored(other) == march + RECORDS[:2]


def test_an_import_solves_nothing_again(store, other, monkeypatch):
    other.add(RECORDS)
    monkeypatch.delattr(costs, "solve")
    take(store, other)
    assert store.contents() == other.contents()


def test_an_import_mends_an_entry_that_is_damaged_here(store, other):
    other.add(fill(store, RECORDS))
    execute(store.path, "UPDATE entries SET details = 'junk' WHERE rowid = 2")
    assert (counts(take(store, other)), all_in(store)) == ((1, 0, 3, 0), (RECORDS, [], [], 0))


@pytest.mark.parametrize("state", ["whole", "damaged", "half-written"])
def test_the_chosen_file_is_never_changed(store, other, state):
    records = fill(other, copies(100, recorded(game((5, 6, 7), "m"))))
    if state == "damaged":
        overwrite(other.path, 0, bytes(4096))
    elif state == "half-written":
        kill_half_way(other.path)
    before = files_in(other.path.parent)
    assert (counts(take(store, other)), stored(store)) == ((100, 0, 0, 0), records)
    assert files_in(other.path.parent) == before


@pytest.mark.parametrize("version", [1, 2, 3, 4])
@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_file_of_any_format_is_read(store, tmp_path, version, is_damaged):
    file = shutil.copy(Path(__file__).with_name(f"version-{version}.sqlite"), tmp_path / "any name")
    if is_damaged:
        overwrite(file, 0, b"?")
    assert counts(take(store, Store(file))) == (1 if version == 4 else 3, 0, 0, 0)


def _grow(file):
    with file.open("r+b") as opened:
        opened.truncate(source.LARGEST + 1)  # which takes no room


REFUSED = {
    "empty": (lambda file: file.write_bytes(b""), Trouble.NO_HISTORY),
    "a film": (
        lambda file: file.write_bytes(random.Random(1).randbytes(2**21)),
        Trouble.NO_HISTORY,
    ),
    "another program's": (
        lambda file: execute(file, "DROP TABLE entries; CREATE TABLE t AS SELECT 1, 2, 3, 4, 5"),
        Trouble.NO_HISTORY,
    ),
    "newer": (
        lambda file: execute(file, "CREATE TABLE t (/* format 5 */ x); PRAGMA user_version = 5"),
        Trouble.NEWER,
    ),
    "huge": (_grow, Trouble.TOO_LARGE),
    "gone": (Path.unlink, Trouble.OTHER),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause(home, store, other, kind):
    if (kind, sys.platform) == ("huge", "win32"):
        pytest.skip("would write all of it")
    spoil, cause = REFUSED[kind]
    store.add(RECORDS[:1])
    other.add(RECORDS)
    spoil(other.path)
    before = files_in(home)
    assert (trouble(take, store, other), files_in(home)) == (cause, before)


def test_an_import_that_is_stopped_leaves_nothing_for_a_rescue_to_find(store, other):
    def stop(share):
        if share > 0.9:
            raise KeyboardInterrupt

    store.add(copies(20, prefix="gone"))
    for number in range(20):
        store.apply(Delete(f"gone{number}"))
    # So large that SQLite must write before the end, into any page that is free.
    other.add(
        [*copies(20), *(class_of(id_=f"l{n}")._replace(title="x" * 10**5) for n in range(80))]
    )
    with pytest.raises(KeyboardInterrupt):
        store.import_file(other.path, [], stop)
    overwrite(store.path, 0, b"?")
    assert (store.mend()[:2], all_in(store)) == ((0, 0), ([], [], [], 0))


def test_a_kill_at_any_step_leaves_all_of_an_import_or_none(store, other):
    store.add(RECORDS[:2])
    other.add(RECORDS)
    for after_the_kill in killed_at_each_step(store, lambda it: take(it, other)):
        assert stored(after_the_kill) in (RECORDS[:2], RECORDS)
        take(after_the_kill, other)
        assert stored(after_the_kill) == RECORDS


@pytest.mark.parametrize("edit", [Clear(), Delete(RECORDS[0]["id"])], ids=["cleared", "deleted"])
def test_a_backup_holds_the_table_too_and_brings_back_what_has_gone(store, tmp_path, edit):
    store.add([*RECORDS, round_ := practised("Ann", True), class_of("Eli")])
    before, table = store.path.read_bytes(), recorded(game((5, 6, 7)))
    (backup := Store(tmp_path / "ö 100%.sqlite")).path.touch()
    store.back_up(backup.path, [RECORDS[-1], table])
    expected = [*RECORDS, table], [round_], [class_of("Eli")], 0
    assert (all_in(backup), store.path.read_bytes()) == (expected, before)
    store.apply(edit)
    take(store, backup)
    assert all_in(store) == expected


def test_a_damaged_history_is_not_backed_up_as_if_it_were_whole(store, tmp_path):
    store.add(copies(20))
    overwrite(store.path, store.path.stat().st_size - 4096 + 4, b"\1")  # the count of its rows
    (draft := tmp_path / "draft").touch()
    assert trouble(store.back_up, draft, []) is Trouble.DAMAGED
