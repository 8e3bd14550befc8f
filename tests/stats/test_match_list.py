import pytest

from dicegui import rules
from dicegui.stats.match_list import order
from tests.matches import game, hands, recorded
from tests.stored import execute, fill, ignore, write_version_2

MATCHES = [
    rules.stop(game((9, 12, 9), "mmm", names=["Cleo", "ann", "Ben"])),
    rules.deal(game((9, 9, 12), "mmm"), hands(5, 5, 5)),
    rules.stop(game((9, 9, 12), "mmm", names=["ben", "Ann", "Dana"])),
    rules.stop(game((9, 12, 9), "mmm", names=["Dana", "Ben", "Ann"])),
]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(
    ("by", "rising"),
    [
        ("date", [1, 2, 3, 4]),
        ("players", [2, 3, 1, 4]),
        ("winners", [2, 1, 4, 3]),
        ("games", [1, 3, 4, 2]),
    ],
)
def test_each_column_sorts_both_ways(store, version, by, rising):
    records = [recorded(match) for match in MATCHES]
    write_version_2(store.path, records) if version == 2 else fill(store, records)
    assert order(store, ignore, by, descending=False) == (rising, 0)
    assert order(store, ignore, by).numbers == rising[::-1]


def test_names_are_sorted_by_the_callers_key(store):
    fill(store, [recorded(match) for match in MATCHES])
    assert order(store, ignore, "players", False, name_key=str).numbers == [2, 1, 4, 3]


def test_a_damaged_match_is_left_out_of_its_page_and_then_of_the_list(store):
    fill(store, [recorded(match) for match in MATCHES])
    execute(store.path, "UPDATE records SET players = 'junk' WHERE number = 2")
    assert list(store.records(order(store, ignore, "players").numbers)) == [4, 1, 3]
    assert order(store, ignore) == ([4, 3, 1], 1)
