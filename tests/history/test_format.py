import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegui import narration, rules
from dicegui.history.format import MAX_BYTES, BadRecord, Flaw, decode, encode
from tests.matches import AWKWARD_NAMES, game, random_match, recorded, whole_matches

SAMPLE = encode(recorded(random_match(1, start_points=4), ["Ann"], Ben="Expert"))
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("Ann"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@given(whole_matches)
def test_a_record_comes_back_whole_and_in_playing_order(match):
    record = recorded(match, ["Ann"], Ben="Easy")
    loaded = decode(encode(record).encode())
    assert loaded == record
    assert list(loaded["match"]["players"]) == list(match["players"])


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_comes_back(name):
    record = recorded(game((5, 6, 7), "m", names=[name, "B", "C"]))
    assert decode(encode(record).encode()) == record


def is_refused_or_sound(stored):
    with suppress(BadRecord):
        record = decode(stored)
        return narration.transcript(record["match"]) and decode(encode(record).encode()) == record
    return True


@settings(max_examples=300)
@given(st.data())
def test_a_changed_field_gets_only_a_clean_refusal(data):
    fields = parent = json.loads(SAMPLE)
    while True:
        key = data.draw(st.sampled_from(range(len(parent)) if type(parent) is list else [*parent]))
        if (
            type(parent[key]) not in (list, dict)
            or not parent[key]
            or data.draw(st.integers(0, 3)) == 0
        ):
            break
        parent = parent[key]
    if data.draw(st.booleans()):
        parent[key] = data.draw(junk)
    else:
        del parent[key]
    assert is_refused_or_sound(json.dumps(fields).encode())


@settings(max_examples=300)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.binary(max_size=3))
def test_changed_bytes_get_only_a_clean_refusal(start, length, insert):
    stored = SAMPLE.encode()
    assert is_refused_or_sound(stored[:start] + insert + stored[start + length :])


@pytest.mark.parametrize(
    ("stored", "reason", "kind"),
    [
        pytest.param(" " * MAX_BYTES + SAMPLE, "larger than 1 MiB", Flaw.TOO_LARGE, id="huge"),
        pytest.param("[" * 100_000, "damaged", Flaw.UNREADABLE, id="deep"),
        pytest.param(SAMPLE[:-40], "damaged", Flaw.UNREADABLE, id="cut short"),
        pytest.param(
            SAMPLE.replace("Cleo", "Cl\\u0007eo"), "control character", Flaw.BAD_NAME, id="bad name"
        ),
        pytest.param(
            SAMPLE.replace('"face":', '"face":1', 1), "1 to 6", Flaw.AGAINST_THE_RULES, id="bad die"
        ),
        pytest.param(SAMPLE.replace("Cleo", "Ann"), "own", Flaw.AGAINST_THE_RULES, id="twins"),
    ],
)
def test_a_refusal_names_its_cause(stored, reason, kind):
    with pytest.raises(BadRecord, match=reason) as raised:
        decode(stored.encode())
    assert raised.value.kind is kind


@pytest.mark.parametrize("twin", ["Ann\u200d", "A\u3164nn"])
def test_a_match_between_names_that_now_count_as_one_opens_and_goes_on(twin):
    stored = encode(recorded(game((5, 6, 7), "m"))).replace("Ben", twin)
    match = rules.miss(decode(stored.encode())["match"])
    assert match["moves"][-1] == {"kind": "miss", "player": twin}
    assert list(rules.positions(match))[-1] == match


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
    assert decode(encode(record).encode()) == record
    with pytest.raises(BadRecord):
        decode(encode(record | change).encode())
