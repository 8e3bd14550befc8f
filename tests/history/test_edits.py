import os
import sqlite3
from contextlib import closing

import pytest

from dicegui.game.record import identity
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.store import Store
from dicegui.history.trouble import Trouble
from dicegui.stats import careers, recent
from tests.matches import AWKWARD_NAMES, random_match, recorded
from tests.stored import (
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

TABLES = [
    ["Annika", "Ben", "Cleo"],
    ["Ben", "ANNIKA", "Pascal"],
    ["Anika", "Ben", "Cleo"],  # she mistyped it
    ["Ben", "Cleo", "Dana"],
]
EDITS = [
    Rename("annika", "Zoë"),
    Rename("Annika", "Anika", colour=5),
    Forget("Annika"),
    Delete("m0"),
    Clear(),
]


def matches(tables=TABLES):
    return [
        recorded(random_match(n, names=names), names[:1], **{"Pascal": "Easy"} if n == 1 else {})
        | {"id": f"m{n}"}
        for n, names in enumerate(tables)
    ]


@pytest.fixture
def records(store):
    records = fill(store, matches())
    store.add([practised("Annika", True, False), practised("Ben", True), class_of("annika", "Eli")])
    return records


def names_in(store):
    return [record["match"]["names"] for record in stored(store)]


def tallies(store):
    return {player.name: tally for player, tally in careers.careers(store.contents())}


def is_in(folder, name):
    return any(name.encode() in content.lower() for content in files_in(folder).values())


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_the_history_is_as_if_the_edited_entries_had_been_added(tmp_path, store, records, edit):
    entries = [entry for kind in all_in(store)[:3] for entry in kind]
    fill(fresh := Store(tmp_path / "fresh"), filter(None, map(edit.after, entries)))
    for _ in range(2):  # as after a kill
        store.apply(edit)
        assert (all_in(store), store.contents()) == (all_in(fresh), fresh.contents())
    assert list(store.path.parent.iterdir()) == [store.path]


@pytest.mark.parametrize("new", ["annika", "Zoë", 'a"b\\', *AWKWARD_NAMES[:2]])
def test_a_rename_reaches_every_spelling_and_the_practice(store, records, new):
    before = tallies(store)["ANNIKA"]
    store.apply(Rename(" Annika", new))
    expected = matches([[new, "Ben", "Cleo"], ["Ben", new, "Pascal"], *TABLES[2:]])
    for edited, fresh in zip(stored(store), expected, strict=True):
        assert edited == fresh | {time: edited[time] for time in ("started", "last_played")}
    assert tallies(store)[new] == before
    assert [(each.name, each.score) for each in store.contents().rounds] == [(new, 1), ("Ben", 1)]


def test_a_merge_adds_two_people_up(store, records):
    before = tallies(store)
    store.apply(Rename("Annika", "Anika"))
    after = tallies(store)
    assert after.keys() == before.keys() - {"ANNIKA"}
    assert after["Anika"] == tuple(map(sum, zip(before["ANNIKA"], before["Anika"], strict=True)))
    assert len(store.contents().rounds_of("Anika")) == 1


@pytest.mark.parametrize(
    ("edit", "reach"),
    [
        (Rename("Annika", "ANNIKA"), (2, 0)),
        (Rename("Annika", "Zoë"), (2, 0)),
        (Rename("Annika", "cleo"), (2, 1)),
        (Rename("Annika", "Pascal"), (2, 1)),
        (Rename("Dana", "Pascal"), (1, 0)),
        (Forget("Ben"), (4, 0)),
        (Forget("Pascal"), (0, 0)),  # a computer
    ],
    ids=str,
)
def test_the_reach_of_an_edit_tells_whether_it_is_refused(store, records, edit, reach):
    before = store.path.read_bytes()
    assert edit.reach(recent.tables(store.contents(), [])) == reach
    if reach[-1]:
        assert trouble(store.apply, edit) is Trouble.SAT_TOGETHER
        assert store.path.read_bytes() == before
    else:
        store.apply(edit)


def test_forgetting_leaves_the_others_as_they_were(store, records):
    def seen():
        history = store.contents()
        others = {name: each for name, each in tallies(store).items() if name != "ANNIKA"}
        return others, careers.faces(history.matches), history.rounds_of("Ben")

    before = seen()
    store.apply(Forget("Annika"))
    assert (seen(), store.contents().class_lists) == (before, [class_of("Eli")])
    assert tallies(store).keys() == {"Anika", "Ben", "Cleo", "Dana", "Pascal"}
    store.apply(Forget("Ben"))
    assert names_in(store)[:2] == [["(?)", "(??)", "Cleo"], ["(??)", "(?)", "Pascal"]]


@pytest.mark.parametrize("edit", [Forget("Annika"), Clear()], ids=str)
@pytest.mark.parametrize(
    "damage",
    [
        "",
        "UPDATE entries SET players = '!' || players",
        "UPDATE entries SET details = 'Annika' WHERE id = 'm3'",
        "PRAGMA secure_delete = OFF; CREATE TABLE t AS SELECT * FROM entries; DROP TABLE t",
    ],
)
def test_a_forgotten_name_is_in_no_byte_of_the_folder(home, store, records, edit, damage):
    overwrite(store.path, 0, b"?")
    store.mend()
    execute(store.path, damage)
    left = "history-damaged-1.sqlite history-damaged-2.sqlite-journal settings-damaged-1.ini"
    for name in *left.split(), "running-set-aside-1.dice", "errors.log":
        (home / name).write_text("Annika")
    store.apply(edit)
    assert (is_in(home, "annika"), list(home.iterdir())) == (False, [store.path])


def test_a_name_is_forgotten_in_every_corner_of_a_file_that_has_grown_and_shrunk(home, store):
    tables = matches()
    store.add(tables[n % 4] | {"id": f"m{n}"} for n in range(200))
    store.apply(Rename("Ben", "Benjamin the Second"))
    store.apply(Forget("Annika"))
    assert (is_in(home, "annika"), len(store.contents().matches)) == (False, 200)


@pytest.mark.parametrize("edit", [Rename("Annika", "Zoë"), Delete("m0")], ids=str)
def test_other_edits_keep_what_is_damaged_or_set_aside(store, records, edit):
    overwrite(store.path, 0, b"?")
    kept = store.mend().kept
    execute(store.path, "UPDATE entries SET players = replace(players, 'Pascal', 'Theo')")
    store.apply(edit)
    assert (store.set_aside_files(), store.contents().damaged) == ([kept], 1)


def test_a_name_is_forgotten_in_an_old_file_even_if_it_has_two_seats(home, store):
    write_version_2(store.path, matches())
    execute(store.path, "UPDATE matches SET record = replace(record, 'Cleo', 'Annika\u200d')")
    store.mend()
    store.apply(Rename("Annika", "Zoë"))
    assert names_in(store)[0] == ["Zoë", "Ben", "Zoë\u200d"]
    store.apply(Forget("Zoë"))
    assert names_in(store)[0] == ["(?)", "Ben", "(??)"]
    assert not any(is_in(home, name) for name in ("annika", "zoë"))


@pytest.mark.parametrize("odd", ["(?)", "\uff08\uff1f\uff09"], ids=["plain", "Chinese"])
def test_someone_whose_old_name_looks_forgotten_is_a_person_like_any_other(store, odd):
    write_version_2(store.path, matches([[odd, "Ben", "Cleo"], TABLES[1]]))
    store.mend()
    store.apply(Forget("Annika"))
    (name,) = tallies(store).keys() - {"Ben", "Cleo", "Pascal"}
    assert len(careers.seats_of(identity(name, None), store.contents().matches)) == 1
    assert (name.strip("\N{WORD JOINER}"), tallies(store)[name].matches) == (odd, 1)
    store.apply(Rename(name, "Zoë"))
    assert names_in(store) == [["Zoë", "Ben", "Cleo"], ["Ben", "(?)", "Pascal"]]


def test_deleting_takes_one_match_and_whoever_sat_only_there(home, store, records):
    store.apply(Delete("m3"))
    assert (stored(store), is_in(home, "dana")) == (records[:3], False)


@pytest.mark.parametrize("edit", [Forget("Annika"), Clear()], ids=str)
def test_an_edit_of_a_locked_file_changes_nothing(home, store, records, edit):
    (home / "history-set-aside-1.sqlite").touch()
    before = files_in(home)
    with closing(sqlite3.connect(store.path)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert trouble(store.apply, edit) is Trouble.LOCKED
    assert files_in(home) == before


def test_an_edit_works_while_another_program_has_the_file_open(store, records):
    with store.path.open("rb"):
        store.apply(Clear())
    assert all_in(store) == ([], [], [], 0)


@pytest.mark.skipif(os.name == "nt", reason="has no limit on the size of files")
@pytest.mark.parametrize("edit", [Forget("Annika"), Clear()], ids=str)
def test_an_edit_that_runs_out_of_space_changes_nothing(home, store, records, edit):
    import resource

    (home / "history-set-aside-1.sqlite").touch()
    before, limits = files_in(home), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (6000, limits[1]))
    try:
        trouble(store.apply, edit)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert files_in(home) == before


@pytest.mark.parametrize("edit", EDITS[1:], ids=str)
def test_a_kill_at_any_step_leaves_all_of_an_edit_or_none(home, store, records, edit):
    (home / "history-set-aside-1.sqlite").write_text("Annika")
    before, killed = all_in(store), killed_at_each_step(store, lambda it: it.apply(edit))
    assert before != (after := all_in(store))
    for each in killed:
        assert all_in(each) in (before, after)
        each.apply(edit)  # as the next launch does
        assert all_in(each) == after
        assert is_in(each.path.parent, "annika") != edit.leaves_no_trace


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_a_later_rescue_brings_nothing_back(store, records, edit):
    overwrite(store.path, 0, b"?")
    store.mend()
    store.apply(edit)
    after = all_in(store)
    overwrite(store.path, 0, b"?")
    assert (store.mend().lost, all_in(store)) == (0, after)


@pytest.mark.skipif(os.name == "nt", reason="has no such modes")
@pytest.mark.parametrize("edit", [Clear(), Delete("m0")], ids=str)
def test_an_edit_keeps_a_link_and_the_mode(store, records, tmp_path, edit):
    real = store.path.rename(tmp_path / "elsewhere.sqlite")
    real.chmod(0o640)
    store.path.symlink_to(real)
    store.apply(edit)
    assert (store.path.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert len(stored(Store(real))) < 4
