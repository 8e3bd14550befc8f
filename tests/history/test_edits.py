import os
import sqlite3
from contextlib import closing

import pytest

from dicegui import rules
from dicegui.history.database import Trouble
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.store import Store
from dicegui.stats import careers, recent
from tests.matches import AWKWARD_NAMES, game, random_match, recorded
from tests.stored import (
    execute,
    fill,
    ignore,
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
    Rename("Annika", "Anika"),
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
    store.queue_round(practised("Annika", True, False))
    store.queue_round(practised("Ben", True))
    records = fill(store, matches())
    careers.overview(store, ignore)
    return records


def names_in(store):
    return [record["match"]["names"] for record in stored(store)]


def everything(store):
    overview = careers.overview(store, ignore)
    choices = [careers.choices_of(store, ignore, *each[:2]) for each in overview.players]
    return stored(store), store.rounds(), overview, choices


def careers_by_name(store):
    return {each.name: each for each in careers.overview(store, ignore).players}


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_the_totals_are_as_if_all_were_added_up_afresh(store, records, edit):
    store.edit(edit)
    edited = everything(store)
    execute(store.path, "DELETE FROM totals; DELETE FROM seats; UPDATE records SET state = 0")
    assert everything(store) == edited
    assert list(store.path.parent.iterdir()) == [store.path]


@pytest.mark.parametrize("new", ["annika", "Zoë", 'a"b\\', *AWKWARD_NAMES[:2]])
def test_a_rename_reaches_every_spelling_and_the_practice(store, records, new):
    before = careers_by_name(store)["ANNIKA"]
    store.edit(Rename(" Annika", new))
    expected = matches([[new, "Ben", "Cleo"], ["Ben", new, "Pascal"], *TABLES[2:]])
    for edited, fresh in zip(stored(store), expected, strict=True):
        assert edited == fresh | {time: edited[time] for time in ("started", "last_played")}
    assert careers_by_name(store)[new] == before._replace(name=new)
    assert [(each.name, each.score) for each in store.rounds()] == [(new, 1), ("Ben", 1)]


def test_a_merge_adds_two_people_up(store, records):
    before = careers_by_name(store)
    assert store.reach(Rename("Annika", "anika")) == (2, True, 0, [])
    store.edit(Rename("Annika", "Anika"))
    after = careers_by_name(store)
    assert after.keys() == before.keys() - {"ANNIKA"}
    sums = [a + b for a, b in zip(before["ANNIKA"][3:], before["Anika"][3:], strict=True)]
    assert after["Anika"][3:] == pytest.approx(sums)
    assert len(store.rounds("Anika")) == 1


@pytest.mark.parametrize(
    ("edit", "reach"),
    [
        (Rename("Annika", "ANNIKA"), (2, False, 0)),
        (Rename("Annika", "Zoë"), (2, False, 0)),
        (Rename("Annika", "cleo"), (2, True, 1)),
        (Rename("Annika", "Pascal"), (2, False, 1)),
        (Rename("Dana", "Pascal"), (1, False, 0)),
        (Forget("Ben"), (4, False, 0)),
        (Forget("Pascal"), (0, False, 0)),  # a computer
    ],
    ids=str,
)
def test_the_reach_of_an_edit_tells_whether_it_is_refused(store, records, edit, reach):
    before = store.path.read_bytes()
    assert store.reach(edit)[:3] == reach
    if reach[-1]:
        assert trouble(store.edit, edit) is Trouble.SAT_TOGETHER
        assert store.path.read_bytes() == before
    else:
        store.edit(edit)


def test_forgetting_leaves_the_others_as_they_were(store, records):
    def seen():
        others = {n: each for n, each in careers_by_name(store).items() if n != "ANNIKA"}
        faces = careers.overview(store, ignore).faces
        return others, faces, careers.choices_of(store, ignore, "Ben"), store.rounds("Ben")

    before = seen()
    store.edit(Forget("Annika"))
    assert seen() == before
    assert "ANNIKA" not in careers_by_name(store)
    assert {each.name for each in recent.people(store)} == {"Anika", "Ben", "Cleo", "Dana"}
    store.edit(Forget("Ben"))
    assert names_in(store)[:2] == [["(?)", "(??)", "Cleo"], ["(??)", "(?)", "Pascal"]]


@pytest.mark.parametrize(
    "damage",
    [
        "",
        "UPDATE records SET players = '!' || players WHERE number = 1",
        "UPDATE records SET players = '!' || players || 'Annika' WHERE number = 1",
        "UPDATE records SET details = 'junk' WHERE number = 1",
        "INSERT INTO matches VALUES (9, 'x', '{\"names\": [\"annika', 'Annika', 0)",
        "PRAGMA secure_delete = OFF; CREATE TABLE t AS SELECT * FROM records; DROP TABLE t",
        "UPDATE totals SET player = ':annika!' WHERE player = ':annika' AND what = 'seats'",
        "UPDATE rounds SET answers = 'junk'",
    ],
)
def test_a_forgotten_name_is_nowhere_in_the_file(store, records, damage):
    execute(store.path, damage)
    store.edit(Forget("Annika"))
    assert b"annika" not in store.path.read_bytes().lower()


def test_a_name_is_forgotten_in_an_old_file_even_if_it_has_two_seats(store):
    write_version_2(store.path, matches(), is_cached=True)
    execute(store.path, "UPDATE matches SET record = replace(record, 'Cleo', 'Annika\u200d')")
    store.edit(Rename("Annika", "Zoë"))
    assert names_in(store)[0] == ["Zoë", "Ben", "Zoë\u200d"]
    store.edit(Forget("Zoë"))
    assert names_in(store)[0] == ["(?)", "Ben", "(??)"]
    assert not any(name in store.path.read_bytes().lower() for name in (b"annika", "zoë".encode()))


@pytest.mark.parametrize("odd", ["(?)", "\uff08\uff1f\uff09"], ids=["plain", "Chinese"])
def test_someone_whose_old_name_looks_forgotten_is_a_person_like_any_other(store, odd):
    write_version_2(store.path, matches([[odd, "Ben", "Cleo"], TABLES[1]]))
    store.edit(Forget("Annika"))
    (name,) = careers_by_name(store).keys() - {"Ben", "Cleo", "Pascal"}
    assert (name.strip("\N{WORD JOINER}"), careers_by_name(store)[name].matches) == (odd, 1)
    store.edit(Rename(name, "Zoë"))
    assert names_in(store) == [["Zoë", "Ben", "Cleo"], ["Ben", "(?)", "Pascal"]]


def test_an_edit_does_not_make_a_damaged_row_pass(store, records):
    execute(store.path, "UPDATE records SET players = replace(players, 'Cleo', 'Theo')")
    store.edit(Rename("Ben", "Benjamin"))
    assert [bool(record) for record in stored(store)[:3]] == [False, True, False]


def test_deleting_takes_one_match_and_whoever_sat_only_there(store, records):
    store.edit(Delete("m3"))
    assert (stored(store), store.latest) == (records[:3], None)
    assert b"dana" not in store.path.read_bytes().lower()


def test_clearing_keeps_only_the_running_match_and_leaves_no_trace(store, records):
    store.save(running := recorded(game((5, 6, 7), names="XYZ")))
    store.queue_round(practised("Ben", False))
    store.edit(Clear())
    store.flush()
    assert (stored(store), store.rounds(), store.latest) == ([running], [], running)
    assert b"ben" not in store.path.read_bytes().lower()


@pytest.mark.parametrize("edit", EDITS, ids=str)
def test_a_failed_edit_changes_nothing(store, records, edit):
    before = store.path.read_bytes()
    store.queue(unsaved := recorded(random_match(3, names=TABLES[0])))
    with closing(sqlite3.connect(store.path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert trouble(store.edit, edit) is Trouble.LOCKED
    assert (list(store.path.parent.iterdir()), store.path.read_bytes()) == ([store.path], before)
    store.flush()
    assert stored(store) == [*records, unsaved]


@pytest.mark.skipif(os.name == "nt", reason="has no limit on the size of files")
@pytest.mark.parametrize("edit", [Forget("Annika"), Clear()], ids=str)
def test_an_edit_that_runs_out_of_space_changes_nothing(store, records, edit):
    import resource

    before, limits = store.path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        trouble(store.edit, edit)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(store.path.parent.iterdir()), store.path.read_bytes()) == ([store.path], before)


def test_what_is_played_during_an_edit_is_saved_at_once_and_edited_too(store, records):
    store.draft_edit(edit := Rename("Annika", "Zoë"))
    store.save(recorded(random_match(5, names=TABLES[0])))
    store.queue_round(practised("Annika", True))
    store.save(running := recorded(game((5, 6, 7), "m", names=TABLES[1])))
    assert Store(store.path).newest() == running
    store.finish_edit(edit)
    store.drop_draft()
    assert names_in(store)[4:] == [["Zoë", "Ben", "Cleo"], ["Ben", "Zoë", "Pascal"]]
    assert (store.latest, len(store.rounds("Zoë"))) == (store.newest(), 2)
    assert rules.turn(store.latest["match"]) == "Zoë"


def test_a_merge_is_refused_if_the_two_sit_down_together_meanwhile(store, records):
    store.draft_edit(edit := Rename("Annika", "Anika"))
    store.save(running := recorded(game((5, 6, 7), names=["Annika", "Anika", "Ben"])))
    assert trouble(store.finish_edit, edit) is Trouble.SAT_TOGETHER
    assert stored(store) == [*records, running]


def test_a_round_that_was_forgotten_cannot_be_saved_again(store, records):
    (round_,) = store.rounds("Annika")
    store.edit(Forget("Annika"))
    store.queue_round(round_)
    store.flush()
    assert store.rounds("Annika") == []


@pytest.mark.parametrize("edit", EDITS[1:], ids=str)
def test_a_kill_at_any_step_leaves_all_of_an_edit_or_none(store, records, edit):
    def state(store):
        return stored(store), store.rounds(), careers.overview(store, ignore)

    before = state(store)
    states = [state(each) for each in killed_at_each_step(store, lambda it: it.edit(edit))]
    assert (states[0], states[-1]) == (before, after := state(store))
    assert all(each in (before, after) for each in states)
    assert before != after


@pytest.mark.parametrize("edit", EDITS, ids=str)
@pytest.mark.parametrize("was_rescue_due", [False, True])
def test_a_later_rescue_brings_nothing_back(home, store, records, edit, was_rescue_due):
    store.path.rename(home / "history-damaged-1.sqlite")
    if not was_rescue_due:
        store.rescue()
    store.edit(edit)
    after = everything(store)
    assert len(after[0]) == {Delete: 3, Clear: 0}.get(type(edit), 4)
    overwrite(store.path, 0, b"?")
    if not isinstance(edit, Clear):  # even a second rescue of the first file does not
        (home / "history-damaged-1.rescued").unlink()
    store.rescue()
    assert everything(store) == after


def test_the_files_that_may_still_hold_a_name_are_told(home, store, records):
    overwrite(store.path, 0, b"?")
    store.rescue()
    assert store.reach(Forget("Ben")).set_aside == [home / "history-damaged-1.sqlite"]


@pytest.mark.skipif(os.name == "nt", reason="has no such modes")
@pytest.mark.parametrize("edit", [Clear(), Delete("m0")], ids=str)
def test_an_edit_keeps_a_link_and_the_mode(store, records, tmp_path, edit):
    real = store.path.rename(tmp_path / "elsewhere.sqlite")
    real.chmod(0o640)
    store.path.symlink_to(real)
    store.edit(edit)
    assert (store.path.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert Store(real).count() < 4
