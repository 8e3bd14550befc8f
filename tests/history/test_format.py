import json
import re
import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegui import narration, rules
from dicegui.game.record import MOVE_LIMIT, is_at_limit
from dicegui.history import entries, old_formats, rows, running
from dicegui.history.entries import BadEntry
from dicegui.history.raw_pages import Cell
from dicegui.history.rows import Row
from dicegui.history.rows import entry_of as decode
from dicegui.history.trouble import Trouble
from dicegui.system.resources import RESOURCES
from tests.matches import AWKWARD_NAMES, game, hands, play, random_match, recorded, whole_matches
from tests.stored import DAMAGE, old_row, trouble

RECORD = recorded(random_match(1, start_points=4), ["Ann"], Ben="Expert")
OLD_TEXT = old_row(RECORD)[0]
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("Ann"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def encode(record):
    _, id_, players, details = entries.encode(record)
    return Row(b"match", id_.encode(), *map(entries.as_json, (players, details)), b"", b"").sealed()


def from_old(text):
    return old_formats.read(Cell(1, [1, b"", text.encode(), None, None]))[0]


@given(whole_matches)
@settings(max_examples=20)
def test_a_record_comes_back_whole_and_in_playing_order(match):
    record = recorded(match, ["Ann"], Ben="Easy")
    record["colours"] = dict(zip(match["names"], [7, 0, 3, 5, 1], strict=False))
    record["stand_ins"] = {"Cleo": "Casual"}
    record["stand_in_moves"] = [n for n, m in enumerate(match["moves"]) if m.get("player") == "Ann"]
    record["stand_in_deals"], record["taken_back"] = [(0, "Cleo")], 2
    record["last_played"] = record["started"].replace(year=2099)
    loaded = decode(encode(record))
    assert loaded == record
    assert list(loaded["match"]["players"]) == list(match["players"])


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_comes_back(name):
    record = recorded(game((5, 6, 7), "m", names=[name, "B", "C"]))
    assert decode(encode(record)) == record


def test_the_examples_in_the_manual_load():
    page = (RESOURCES / "docs" / "storage.md").read_text(encoding="utf-8")
    players, details, old = re.findall(r"```json(.*?)```", page, re.S)
    record = entries.decode("match", "a1", json.loads(players), json.loads(details))
    assert record["match"] == from_old(old)["match"]
    assert rules.match_winners(record["match"]) == ["Ann"]


@pytest.mark.parametrize("column", Row._fields)
def test_the_checksum_covers_each_column(column):
    row = rows.row_of(RECORD)
    value = getattr(row, column)
    with pytest.raises(BadEntry, match="checksum"):
        decode(row._replace(**{column: value + (1 if isinstance(value, int) else b" ")}))


def with_a_changed_field(data, text):
    fields = parent = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(range(len(parent)) if type(parent) is list else [*parent]))
        inner = parent[key]
        if type(inner) not in (list, dict) or not inner or data.draw(st.integers(0, 3)) == 0:
            break
        parent = inner
    if data.draw(st.booleans()):
        parent[key] = data.draw(junk)
    else:
        del parent[key]
    return json.dumps(fields)


@settings(max_examples=80)
@given(st.data(), st.sampled_from(["old", "players", "details"]))
def test_a_changed_field_gets_only_a_clean_refusal(data, part):
    row = encode(RECORD)
    text = with_a_changed_field(data, OLD_TEXT if part == "old" else getattr(row, part))
    with suppress(BadEntry):
        if part == "old":
            record = from_old(text)
        else:
            record = decode(row._replace(**{part: text.encode()}).sealed())
        assert narration.transcript(record["match"])
        assert decode(encode(record)) == record


@pytest.mark.parametrize("twin", ["Ann\u200d", "A\u3164nn"])
def test_a_match_between_names_that_now_count_as_one_opens_and_goes_on(twin):
    record = from_old(old_row(recorded(game((5, 6, 7), "m")))[0].replace("Ben", twin))
    match = rules.miss(decode(encode(record))["match"])
    assert match["moves"][-1] == {"kind": "miss", "player": twin}


def test_old_records_give_a_person_one_colour_wherever_they_sat():
    tables = ["Ann", "Ben", "Cleo"], ["Cleo", "ANN", "Ben"]
    first, second = (from_old(old_row(recorded(game((5, 6, 7), names=n)))[0]) for n in tables)
    assert {n.title(): colour for n, colour in second["colours"].items()} == first["colours"]


@pytest.mark.parametrize(
    "change",
    [
        {"colours": {"Ann": 0, "Ben": 1, "Cleo": 1}},
        {"colours": {"Ann": 0, "Ben": 1, "Cleo": 8}},
        {"colours": {"Ann": 0, "Ben": 1, "Cleo": 2.0}},
        {"stand_ins": {"Ben": "Easy"}},
        {"stand_ins": {"Ann": "Genius"}},
        {"stand_in_moves": [0]},  # the deal
        {"stand_in_moves": [2]},  # a computer's own
        {"stand_in_moves": [-1]},
        {"stand_in_deals": [(1, "Ann")]},
        {"stand_in_deals": [(0, "Ben")]},
    ],
)
def test_impossible_colours_and_stand_ins_are_refused(change):
    with pytest.raises(BadEntry):
        decode(encode(recorded(game((5, 6, 7), "mm"), Ben="Easy") | change))


@pytest.mark.parametrize(
    "change",
    [
        {"real_dice": False},
        {"real_dice": 1},
        {"opening": {"Ann": [1], "Ben": []}},
        {"opening": {"Ann": [7], "Ben": [], "Cleo": [1, 2]}},
        {"opening": {"Ann": [1, 2, 3], "Ben": [], "Cleo": [1, 2]}},
        {"opening": {"Ann": [1], "Ben": [], "Cleo": []}},
        {"opening": {"Ann": [1, 2], "Ben": [1, 2], "Cleo": [1, 2]}},
        {"opening": {}},
        {"match": game((5, 6, 7))},
    ],
)
def test_a_half_typed_deal_comes_back_but_an_impossible_one_is_refused(change):
    record = recorded(rules.new_match(["Ann", "Ben", "Cleo"]), real_dice=True, Cleo="Easy")
    record["opening"] = {"Ann": [1], "Ben": [], "Cleo": [1, 2]}
    assert decode(encode(record)) == record
    with pytest.raises(BadEntry):
        decode(encode(record | change))


def test_a_match_meets_the_limit_between_games_and_still_loads_beyond_it():
    match, games = rules.new_match(["Ann", "Ben", "Cleo"], 4), 0
    while not is_at_limit(recorded(match)):  # all win, then all bust, and so on
        match, games = (
            play(rules.deal(match, hands(12, 12, 12)), ["mmm", "666"][games % 2]),
            games + 1,
        )
    assert len(match["moves"]) == MOVE_LIMIT
    record = recorded(rules.deal(match, hands(5, 6, 7)))
    assert not is_at_limit(record)
    assert decode(encode(record)) == record
    assert from_old(old_row(record)[0])["match"] == record["match"]


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000,
        OLD_TEXT[:-40],
        OLD_TEXT.replace("Cleo", "Cl\\u0007eo"),
        OLD_TEXT.replace('"face":', '"face":1', 1),
        OLD_TEXT.replace("Cleo", "Ann"),
    ],
    ids=["deep", "cut short", "bad name", "bad die", "twins"],
)
def test_an_impossible_old_record_is_refused(text):
    with pytest.raises(BadEntry):
        from_old(text)


@pytest.mark.parametrize("how", DAMAGE)
def test_a_ruined_running_file_is_refused(home, how):
    running.write(file := home / "running.dice", running.Running(RECORD, [], []))
    file.write_bytes(DAMAGE[how](file.read_bytes()))
    with pytest.raises(BadEntry):
        running.read(file)


def test_a_running_file_of_a_newer_release_is_not_taken_for_a_damaged_one(tmp_path):
    text = b'{"format":%d}' % (entries.VERSION + 1)
    (file := tmp_path / "running.dice").write_bytes(b"%d\n%b" % (zlib.crc32(text), text))
    assert trouble(running.read, file) is Trouble.NEWER
