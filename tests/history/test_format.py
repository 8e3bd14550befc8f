import json
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegui import narration, rules
from dicegui.game.record import MOVE_LIMIT, is_at_limit
from dicegui.history.format import MAX_BYTES, BadRecord, Flaw, Row, checksum_of, decode, encode
from dicegui.history.old_format import OldRow, decode_old
from dicegui.system.resources import RESOURCES
from tests.matches import AWKWARD_NAMES, game, hands, play, random_match, recorded, whole_matches
from tests.stored import old_row

RECORD = recorded(random_match(1, start_points=4), ["Ann"], Ben="Expert")
OLD_TEXT = old_row(RECORD)[0]
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("Ann"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def signed(row):
    return row._replace(checksum=checksum_of(row))


def from_old(text):
    return decode_old(OldRow(1, b"", text.encode(), b"", 0))


@given(whole_matches)
@settings(max_examples=20)
def test_a_record_comes_back_whole_and_in_playing_order(match):
    record = recorded(match, ["Ann"], Ben="Easy")
    record["colours"] = dict(zip(match["names"], [7, 0, 3, 5, 1], strict=False))
    record["stand_ins"] = {"Cleo": "Casual"}
    record["stand_in_moves"] = [n for n, m in enumerate(match["moves"]) if m.get("player") == "Ann"]
    record["stand_in_deals"] = [(0, "Cleo")]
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
    record = decode(signed(Row(1, b"a1", players.encode(), details.encode(), 1, 1, 0)))
    assert record["match"] == from_old(old)["match"]
    assert rules.match_winners(record["match"]) == ["Ann"]


@pytest.mark.parametrize("column", ["number", "id", "players", "details", "winners", "games"])
def test_the_checksum_covers_each_column(column):
    row = encode(RECORD, 5)
    value = getattr(row, column)
    with pytest.raises(BadRecord, match="checksum"):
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
    with suppress(BadRecord):
        if part == "old":
            record = from_old(text)
        else:
            record = decode(signed(row._replace(**{part: text.encode()})))
        assert narration.transcript(record["match"])
        assert decode(encode(record)) == record


@pytest.mark.parametrize(
    ("text", "reason", "kind"),
    [
        (" " * MAX_BYTES + OLD_TEXT, "larger than 1 MiB", Flaw.TOO_LARGE),
        ("[" * 100_000, "damaged", Flaw.UNREADABLE),
        (OLD_TEXT[:-40], "damaged", Flaw.UNREADABLE),
        (OLD_TEXT.replace("Cleo", "Cl\\u0007eo"), "control character", Flaw.BAD_NAME),
        (OLD_TEXT.replace('"face":', '"face":1', 1), "1 to 6", Flaw.AGAINST_THE_RULES),
        (OLD_TEXT.replace("Cleo", "Ann"), "own", Flaw.AGAINST_THE_RULES),
    ],
    ids=["huge", "deep", "cut short", "bad name", "bad die", "twins"],
)
def test_a_refusal_names_its_cause(text, reason, kind):
    with pytest.raises(BadRecord, match=reason) as raised:
        from_old(text)
    assert raised.value.kind is kind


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
    with pytest.raises(BadRecord):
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
    with pytest.raises(BadRecord):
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
