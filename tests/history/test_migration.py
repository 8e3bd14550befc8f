"""Every release opens what any earlier one stored. Never rewrite the version-*.sqlite files."""

import shutil
import sqlite3
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history import backlog, costs, database
from dicegui.history.database import Trouble
from dicegui.history.store import Store
from dicegui.stats import careers, match_list, recent
from tests.matches import game, random_match, recorded
from tests.stats.simulated import choices_over
from tests.stored import (
    execute,
    fill,
    ignore,
    killed_at_each_step,
    overwrite,
    stored,
    trouble,
    write_version_2,
)


@pytest.fixture(params=["as it is", "migrated"])
def frozen(request, home, store):
    def frozen(version):
        home.mkdir()
        shutil.copy(Path(__file__).parent / f"version-{version}.sqlite", store.path)
        if request.param == "migrated":
            store.migrate()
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


def test_the_frozen_version_2_file_opens_whole(store, frozen):
    rolled, typed, running = frozen(2)
    assert [each["real_dice"] for each in (rolled, typed, running)] == [False, True, True]
    assert rules.match_winners(typed["match"]) == rules.match_winners(rolled["match"]) == ["Zoë 李"]
    assert list(running["opening"].items()) == [("مريم", [3, 3]), ("=1+1", [6, 1]), ("Zoë 李", [5])]
    assert recent.evening_wins(store, running)["zoë 李", None] >= 1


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
    (round_,) = store.rounds("Zoë 李")
    assert (round_.score, round_.answers[1].position.totals) == (1, (10, 6, 7))
    overview = careers.overview(store, ignore, running)
    assert [(each.name, each.matches_won) for each in overview.players if each.matches] == [
        ("Zoë 李", 2),
        ("مريم", 0),
        ("=1+1", 0),
    ]
    assert overview.damaged == 0


@pytest.fixture
def old(store, monkeypatch):
    """The records of a file of version 2, whose migration takes five steps."""
    monkeypatch.setattr(backlog, "_ROWS_IN_A_STEP", 4)
    records = [recorded(random_match(seed)) for seed in range(19)]
    write_version_2(store.path, [*records, recorded(game((5, 6, 7)))], is_cached=True)
    return stored(store)


def test_reading_changes_nothing_and_needs_no_migration(store, old):
    before = store.path.read_bytes()
    assert store.newest() == old[-1]
    assert match_list.order(store, ignore).numbers == list(range(20, 0, -1))
    assert [person.name for person in recent.people(store)] == ["Ann", "Ben", "Cleo"]
    assert store.path.read_bytes() == before


def test_play_goes_on_during_a_migration_that_is_stopped_and_taken_up_again(store, old):
    def play_and_stop(share):
        old.append(recorded(game((8, 9, 10))))
        store.save(old[-1])
        shares.append(share)
        raise KeyboardInterrupt

    old[-1], shares = old[-1] | {"match": rules.miss(old[-1]["match"])}, []
    store.save(old[-1])
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            store.migrate(play_and_stop)
        assert stored(store) == old
    assert shares == pytest.approx([4 / 19, 4 / 15])
    assert (store.migrate(), store.migrate(), stored(store)) == (True, False, old)


def test_a_move_made_while_its_row_is_being_converted_is_kept(store, old, monkeypatch):
    def migrated(row, convert=backlog.migrated):
        store.save(old[-1])
        return convert(row)

    old[-1] |= {"match": rules.miss(old[-1]["match"])}
    monkeypatch.setattr(backlog, "migrated", migrated)
    store.migrate()
    assert stored(store) == old


def test_what_was_cached_is_not_solved_again(store, old, tmp_path, monkeypatch):
    fill(fresh := Store(tmp_path / "fresh.sqlite"), old)
    expected = careers.overview(fresh, ignore), careers.choices_of(fresh, ignore, "Ann")
    monkeypatch.delattr(costs, "solve")
    assert (careers.overview(store, ignore), careers.choices_of(store, ignore, "Ann")) == expected


def test_a_damaged_cache_is_not_carried_over(store, old):
    execute(store.path, "UPDATE matches SET figures = replace(figures, '[0.', '[9.')")
    assert careers.choices_of(store, ignore, "Ann") == choices_over(old, "Ann")


def test_an_unreadable_old_row_is_counted_and_kept(store, old):
    execute(store.path, "UPDATE matches SET record = 'precious junk' WHERE number = 3")
    assert careers.overview(store, ignore).damaged == match_list.order(store, ignore).damaged == 1
    assert stored(store) == [*old[:2], None, *old[3:]]
    assert b"precious junk" in store.path.read_bytes()


def test_a_kill_at_any_step_loses_nothing(store, old):
    for after_the_kill in killed_at_each_step(store, Store.migrate):
        assert stored(after_the_kill) == old
        after_the_kill.migrate()
        assert stored(after_the_kill) == old


@pytest.mark.parametrize("spare_pages", range(7))
def test_a_full_disk_at_any_point_loses_nothing(store, old, monkeypatch, spare_pages):
    def connect_to_a_small_disk(*arguments, connect=sqlite3.connect, **options):
        (db := connect(*arguments, **options)).execute(f"PRAGMA max_page_count = {pages}")
        return db

    pages = store.path.stat().st_size // database.PAGE_SIZE + spare_pages
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_a_small_disk)
        assert trouble(store.migrate) is Trouble.FULL
        assert stored(store) == old
    assert (store.migrate(), stored(store)) == (True, old)


@pytest.mark.parametrize("steps", [0, 2, 5])
def test_a_file_is_rescued_at_any_stage_of_its_migration(store, old, steps):
    for _ in range(steps):
        store._backlog.migrate_some()
    overwrite(store.path, 0, b"?")
    assert store.rescue()[:2] == (20, 0)
    store.migrate()
    assert stored(store) == old
