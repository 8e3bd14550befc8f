"""Every release opens what any earlier one stored. Never rewrite the version-* files.

The last release of format 3 made the folders in version-3-folders.zip. Beside them, shown.json
holds what that release showed of each.
"""

import json
import os
import shutil
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history import costs, running
from dicegui.history.class_lists import ClassList, Pupil
from dicegui.history.edits import Clear, Delete, Forget, Rename
from dicegui.history.store import Store
from dicegui.history.summary import summary_of
from dicegui.stats import careers
from tests.matches import random_match, recorded
from tests.stored import (
    all_in,
    execute,
    files_in,
    fill,
    killed_at_each_step,
    overwrite,
    stored,
    trouble,
    write_version_2,
)

HERE = Path(__file__).parent
STATES = [
    "plain",
    "hot journal",
    "rows still to move",
    "damaged",
    "no mark",
    "no mark and no history",
    "deleted and forgotten",
    "deleted and forgotten, no mark",
    "cleared",
    "drafts",
]


@pytest.fixture
def frozen(home, store):
    def frozen(version):
        home.mkdir()
        shutil.copy(HERE / f"version-{version}.sqlite", store.path)
        assert store.mend() == (None if version == 4 else (3, 0, None))
        assert list(home.iterdir()) == [store.path]
        return stored(store)

    return frozen


def test_the_frozen_version_1_file_opens_whole(frozen):
    records = frozen(1)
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
    assert running["match"]["players"]["مريم"]["dice"] == [2, 3, 4]
    assert not any(each["real_dice"] or each["opening"] for each in records)


def test_the_frozen_version_2_file_opens_whole(frozen):
    rolled, typed, running = frozen(2)
    assert [each["real_dice"] for each in (rolled, typed, running)] == [False, True, True]
    assert rules.match_winners(typed["match"]) == rules.match_winners(rolled["match"]) == ["Zoë 李"]
    assert list(running["opening"].items()) == [("مريم", [3, 3]), ("=1+1", [6, 1]), ("Zoë 李", [5])]


def test_the_frozen_version_3_file_opens_whole(store, frozen):
    first, stood_in, running = frozen(3)
    assert first["match"]["names"] == ["Zoë 李", "(?)", "=1+1"]
    assert rules.match_winners(first["match"]) == ["Zoë 李"]
    assert stood_in["colours"] == {"Zoë 李": 7, "مريم": 2, "=1+1": 0}
    assert (stood_in["stand_ins"], stood_in["stand_in_moves"]) == ({"مريم": "Casual"}, [3])
    assert (stood_in["computers"], stood_in["coached"]) == ({"=1+1": "Expert"}, ["Zoë 李"])
    assert stood_in["last_played"].isoformat() == "2026-12-25T10:45:00+01:00"
    assert stood_in["stand_in_deals"] == [(0, "مريم")]
    assert running["opening"] == {"مريم": [3, 3], "=1+1": [6, 1], "Zoë 李": [5]}
    (round_,) = store.contents().rounds_of("Zoë 李")
    assert (round_.score, round_.answers[1].position.totals) == (1, (10, 6, 7))
    wins = {player.name: tally.matches_won for player, tally in careers.careers(store.contents())}
    assert wins == {"Zoë 李": 2, "مريم": 0, "=1+1": 0}


def test_the_frozen_version_4_file_opens_whole(store, frozen):
    (match,) = frozen(4)
    assert (match["colours"], match["taken_back"]) == ({"Zoë 李": 7, "مريم": 2, "=1+1": 0}, 1)
    assert rules.match_winners(match["match"]) == ["Zoë 李"]
    (summary,), (round_,), class_lists, damaged = store.contents()
    ((_, known),) = store.records([summary.id])
    assert summary == summary_of(match, known)
    assert (known.keys(), summary.seconds, summary.points) == ({2, 3}, 900, (4, 2, 2))
    assert (round_.name, round_.score, round_.step) == ("Zoë 李", 1, "behind")
    assert (class_lists, damaged) == ([ClassList("list1", "Class 4", (Pupil("مريم", 9, 10),))], 0)


def test_the_frozen_version_4_running_file_opens_whole():
    table, (match, round_, class_list), edits = running.read(HERE / "version-4.dice")
    assert table["opening"] == {"مريم": [3, 3], "=1+1": [6, 1], "Zoë 李": [5]}
    assert rules.match_winners(match["match"]) == ["Zoë 李"]
    assert (round_.score, class_list.title) == (1, "Class 4")
    assert edits == [Rename("Ann", "Zoë", 3), Forget("Ben"), Delete("m0"), Clear()]


# The states in which format 3 can be left


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    shutil.unpack_archive(HERE / "version-3-folders.zip", folder := tmp_path_factory.mktemp("old"))
    return folder


@pytest.fixture
def expected(home, folders, state):
    shutil.copytree(folders / state, home)
    return json.loads((folders / "shown.json").read_bytes())[state]


def shown(store):
    history = store.contents()
    return {
        "matches": [[r["id"], r["match"]["names"], r["match"]["moves"]] for r in stored(store)],
        "rounds": [[each.name, each.score] for each in history.rounds],
        "careers": {who.name: [*own[:2], *own[3:8]] for who, own in careers.careers(history)},
    }


@pytest.mark.parametrize("state", STATES)
def test_it_opens_whole_with_its_cached_costs(home, store, expected, monkeypatch, state):
    if state != "cleared":  # whose one match was never added up
        monkeypatch.delattr(costs, "solve")
    rescue = store.mend()
    assert (rescue.lost, bool(rescue.kept)) == (0, "no mark" in state or state == "damaged")
    assert (shown(store), store.last_played()["id"]) == (expected, expected["matches"][-1][0])
    assert {*home.iterdir()} == {store.path, *store.set_aside_files()}
    store.apply(Forget("Xanthe"))
    assert files_in(home).keys() == {store.path.name}
    assert b"xanthe" not in store.path.read_bytes().lower()


@pytest.mark.parametrize("state", ["hot journal", "no mark", "deleted and forgotten, no mark"])
def test_after_a_kill_at_any_step_it_opens_whole_and_the_deleted_stays_gone(store, expected):
    for after_the_kill in killed_at_each_step(store, Store.mend):
        after_the_kill.mend()
        assert shown(after_the_kill) == expected
        overwrite(after_the_kill.path, 0, b"?")
        after_the_kill.mend()
        assert shown(after_the_kill) == expected


@pytest.mark.parametrize("state", ["plain"])
def test_a_lost_match_is_counted_though_a_round_has_its_number(store, expected):
    content = store.path.read_bytes()
    overwrite(store.path, content.index(b"m0[[") // 4096 * 4096, bytes(4096))
    saved, lost, _ = store.mend()
    assert (saved + lost, len(store.contents().rounds)) == (5, 2)


@pytest.mark.skipif(os.name == "nt", reason="has no limit on the size of files")
@pytest.mark.parametrize("state", ["no mark"])
def test_a_migration_that_runs_out_of_space_changes_nothing(home, store, expected):
    import resource

    before, limits = files_in(home), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (6000, limits[1]))
    try:
        trouble(store.mend)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert files_in(home) == before
    store.mend()
    assert shown(store) == expected


@pytest.mark.parametrize("state", ["drafts"])
def test_a_players_own_file_is_not_taken_for_a_draft(home, store, expected):
    (own := home / "history.newest.sqlite").touch()
    store.mend()
    assert {*home.iterdir()} == {store.path, own}


# Formats 1 and 2


@pytest.fixture
def old(store):
    records = [recorded(random_match(seed)) for seed in range(5)]
    write_version_2(store.path, records, is_cached=True)
    return records


def moves_and_tallies(store):
    return [r["match"] for r in stored(store)], [m.tallies for m in store.contents().matches]


@pytest.mark.parametrize("is_cache_damaged", [False, True])
def test_a_cache_is_carried_over_unless_it_is_damaged(
    store, old, tmp_path, monkeypatch, is_cache_damaged
):
    fill(fresh := Store(tmp_path / "fresh.sqlite"), old)
    if is_cache_damaged:
        execute(store.path, "UPDATE matches SET figures = replace(figures, '[0.', '[9.')")
    else:
        monkeypatch.delattr(costs, "solve")
    store.mend()
    assert moves_and_tallies(store) == moves_and_tallies(fresh)


def test_an_unreadable_old_row_is_counted_and_kept(store, old):
    execute(store.path, "UPDATE matches SET record = 'precious junk' WHERE number = 3")
    saved, lost, kept = store.mend()
    assert (saved, lost, len(all_in(store)[0])) == (4, 1, 4)
    assert b"precious junk" in kept.read_bytes()
