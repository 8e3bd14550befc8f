import random
import shutil

import pytest

from dicegui import rules
from dicegui.history import costs
from dicegui.history.database import PAGE_SIZE, Damaged, Database, Unavailable
from dicegui.history.edits import Clear
from dicegui.history.store import Store
from dicegui.stats import careers
from tests import damage
from tests.matches import game, random_match, recorded
from tests.stored import (
    DAMAGE,
    execute,
    fill,
    ignore,
    killed_at_each_step,
    overwrite,
    practised,
    stored,
    write_version_2,
)

COUNT = 120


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


@pytest.fixture
def old_file(file):
    """As an earlier release left it: set aside for one bad byte, and not rescued."""
    overwrite(file, 0, b"?")
    return file.rename(file.with_stem("history-damaged-1"))


def a_page_of_matches(file):
    """Where one starts, in the middle of the file."""
    content = file.read_bytes()
    starts = range(0, len(content), PAGE_SIZE)
    pages = [at for at in starts if content[at] == 13 and b"moves" in content[at : at + PAGE_SIZE]]
    return pages[len(pages) // 3]


def test_a_zeroed_page_costs_only_its_own_matches(store, file, monkeypatch):
    before, start = stored(store), a_page_of_matches(file)
    page = file.read_bytes()[start : start + PAGE_SIZE]
    overwrite(file, start, bytes(PAGE_SIZE))
    damaged = file.read_bytes()
    with pytest.raises(Damaged):
        stored(store)
    assert (file.read_bytes(), store.is_rescue_due()) == (damaged, False)
    shares = []
    saved, lost, kept = store.rescue(shares.append)
    assert stored(store) == [record for record in before if record["id"].encode() not in page]
    assert (saved, lost) == (store.count(), COUNT - store.count())
    assert lost == page.count(b'"moves"')
    assert (kept.name, kept.read_bytes()) == ("history-damaged-1.sqlite", damaged)
    assert rules.phase(store.newest()["match"]) == "playing"
    monkeypatch.delattr(costs, "solve")  # what was worked out is rescued too
    assert careers.overview(store, ignore, store.newest()).players[0].matches == saved - 1
    assert 0 < shares[0] <= shares[-1] <= 1


def test_matches_cut_off_the_end_are_counted(store, file):
    before = stored(store)
    file.write_bytes(file.read_bytes()[: a_page_of_matches(file)])
    saved, lost, _ = store.rescue(ignore)
    after = stored(store)
    assert (after, saved + lost) == ([each for each in before if each in after], COUNT)
    assert 0 < lost < COUNT


def test_no_byte_of_the_header_or_schema_costs_a_match_or_locks_the_player_out(home):
    record, original = recorded(game((5, 6, 7))), home / "history.sqlite"
    Store(original).save(record)
    content = original.read_bytes()
    for place in [*range(112), *range(PAGE_SIZE - 1300, PAGE_SIZE, 29)]:
        file = shutil.copytree(home, home.with_name(str(place))) / original.name
        overwrite(file, place, bytes([content[place] ^ 0x80]))
        store = Store(file)
        try:
            store.save(recorded(game((5, 6, 7))))
        except Damaged:
            assert store.rescue(ignore)[:2] == (1, 0), place
            store.flush()
        assert stored(store)[:-1] == [record], place


def test_a_reader_that_a_rescue_overtakes_stops_sooner_than_repeat_or_skip_rows(store, file):
    records = store.every_record()
    next(records)
    overwrite(file, 0, b"junk")
    store.rescue(ignore)
    with pytest.raises(Unavailable, match="changed"):
        list(records)


def test_a_complaint_that_is_no_text_is_damage(store, file):
    overwrite(file, file.read_bytes().index(b"autoindex"), b"\xff")
    with pytest.raises(Damaged):
        store.newest()
    assert store.rescue(ignore)[:2] == (COUNT, 0)


@pytest.mark.parametrize("cell_count", [1, 0xFC])
def test_wrong_rows_that_come_without_an_error_are_damage(store, file, cell_count):
    overwrite(file, a_page_of_matches(file) + 4, bytes([cell_count]))
    with pytest.raises(Damaged):
        stored(store)
    saved, lost, _ = store.rescue(ignore)
    assert (saved + lost, len(stored(store))) == (COUNT, saved)


def test_a_page_in_the_wrong_place_does_not_lead_a_reader_in_circles(store, file):
    start = a_page_of_matches(file)
    overwrite(file, start + PAGE_SIZE, file.read_bytes()[start : start + PAGE_SIZE])
    with pytest.raises(Damaged):
        stored(store)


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


def test_a_failed_clear_leaves_the_rescue_due(store, file, old_file):
    store.count()
    store.draft_edit(Clear())
    file.with_suffix(".draft").unlink()
    with pytest.raises(Unavailable):
        store.finish_edit(Clear())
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


def test_a_kill_at_any_step_loses_nothing(store):
    store.queue_round(round_ := practised("Ann", True))
    records = fill(store, [recorded(random_match(seed)) for seed in range(3)])
    overwrite(store.path, 0, b"?")
    for after_the_kill in killed_at_each_step(store, Store.rescue):
        after_the_kill.rescue()
        assert (stored(after_the_kill), after_the_kill.rounds()) == (records, [round_])


def test_a_bad_row_of_a_healthy_file_outlives_a_rescue(store, file, old_file):
    store.save(recorded(game((5, 6, 7))))
    execute(file, "UPDATE records SET details = 'precious junk'")
    store.rescue(ignore)
    assert (stored(store)[-1], Database(file).is_sound()) == (None, True)
    assert b"precious junk" in file.read_bytes()


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("order", [1, -1], ids=["shorter first", "longer first"])
def test_the_longer_of_two_copies_of_a_match_is_kept(home, store, tmp_path, version, order):
    shorter, round_ = recorded(game((5, 6, 7))), practised("Ann", True, False)
    longer, content = shorter | {"match": rules.miss(shorter["match"])}, b""
    for answers, record in [(1, shorter), (2, longer)][::order]:
        copy = Store(tmp_path / f"{answers}.sqlite")
        if version == 2:
            write_version_2(copy.path, [record])
        copy.queue_round(round_._replace(answers=round_.answers[:answers]))
        fill(copy, [record] if version == 3 else [])
        content += copy.path.read_bytes()
    home.mkdir()
    (home / "history-damaged-1.sqlite").write_bytes(content)
    assert store.rescue()[:2] == (1, 0)
    assert (store.newest()["match"], store.rounds()) == (longer["match"], [round_])


@pytest.mark.parametrize("reserved", [0, 12, 200])
@pytest.mark.parametrize("lost_header", [1, 100], ids="{} bytes".format)
def test_long_rows_are_rescued_from_pages_with_reserved_bytes(store, reserved, lost_header):
    store.path.parent.mkdir()
    execute(store.path, "PRAGMA user_version = 2")
    overwrite(store.path, 20, bytes([reserved]))
    overwrite(
        store.path, 105, (PAGE_SIZE - reserved).to_bytes(2)
    )  # where the first page's rows end
    matches = [random_match(seed) for seed in range(30)]
    write_version_2(store.path, map(recorded, matches))
    three_pages = " " * 3 * PAGE_SIZE
    execute(store.path, f"UPDATE matches SET record = '{three_pages}' || record WHERE number = 9")
    before = stored(store)
    overwrite(store.path, 0, bytes(lost_header))
    assert (store.rescue()[:2], stored(store)) == ((30, 0), before)


@pytest.mark.parametrize("seed", range(9))
def test_seeded_damage_is_never_believed(healthy, seed):
    assert damage.survive(healthy, seed).lost <= 2 * damage.FEW


def test_no_flipped_bit_is_believed(tmp_path):
    healthy = damage.build_for_flips(tmp_path / "history.sqlite")
    bits = random.Random(1).sample(damage.bits_in_use(healthy.read_bytes()), 60)
    outcomes = {damage.flip(healthy, bit) for bit in bits}
    assert outcomes >= {"harmless", "counted as damaged", "rescued whole"}
