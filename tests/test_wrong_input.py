"""Every public call answers wrong input with an error that says what it wanted."""

import inspect
import re
from collections import Counter
from functools import partial
from types import MappingProxyType, SimpleNamespace

import pytest

from dicegui import names, narration, rules, simulation, strategy
from tests.matches import game

PLAYING, BETWEEN = game((5, 6, 7)), game((5, 6, 7), "mmm")
POSITION = strategy.Position((2, 2, 2), (11, 9, 7), 1)
HANDS = dict.fromkeys(PLAYING["names"], (1, 2))
JUNK = [
    *(None, True, -1, 1.5, float("nan"), "", "roll", b"Ann", object(), print, int, Counter()),
    *([], [None] * 3, [[1]] * 3, (1, 2, 3), {1, 2, 3}, range(9), {}, {"kind": "roll"}),
    *({"kind": []}, {"kind": "deal", "hands": 3}, dict.fromkeys(HANDS)),
    *(PLAYING, POSITION, tuple(POSITION), PLAYING["players"], PLAYING["players"]["Ann"]),
]
RIGHT_INPUT = {
    rules.new_match: ("ABC", 2),
    rules.deal: (BETWEEN, HANDS),
    rules.roll: (PLAYING, 3),
    rules.stop: (BETWEEN,),
    rules.apply: (PLAYING, {"kind": "miss", "player": "Ann"}),
    **dict.fromkeys([rules.total, rules.is_bust], (PLAYING["players"]["Ann"],)),
    names.clean: ("Ann", ["Ben"]),
    names.key: ("Ann",),
    narration.lines: (PLAYING, rules.miss(PLAYING)),
    strategy.Position: tuple(POSITION),
    strategy.roll_up_to: (9, 10),
    strategy.by_the_book: (POSITION,),
    **dict.fromkeys([strategy.easy, strategy.casual, strategy.expert], (POSITION,)),
    **dict.fromkeys([simulation.run, simulation.tournament], ([strategy.easy] * 3, 2, 1, 2)),
}
CALLS = [
    call
    for module in (rules, names, narration, strategy, simulation)
    for call in map(partial(getattr, module), module.__all__)
    if inspect.isfunction(call) or call is strategy.Position
]


def answer(call, arguments):
    result = call(*arguments)
    return list(result) if call is rules.positions else result


@pytest.mark.parametrize("call", [*CALLS, strategy.roll_up_to(8, 10)], ids=lambda c: c.__name__)
def test_junk_in_any_place_works_or_gets_a_sentence(call):
    right = RIGHT_INPUT.get(call, (PLAYING if call in CALLS else POSITION,))
    answer(call, right)
    for place in range(len(right)):
        refusals = []
        for junk in JUNK:
            try:
                answer(call, [*right[:place], junk, *right[place + 1 :]])
            except (ValueError, TypeError) as error:
                refusals.append(str(error))
        assert refusals
        # Python's own messages are not sentences.
        assert [each for each in refusals if not re.search(r"[.!]$", each)] == []


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda: strategy.expert(PLAYING), r"Wanted a strategy.Position\(.*given \{"),
        (lambda: rules.apply(PLAYING, {}), r"Wanted a move such as .* given \{\}\.$"),
        (lambda: rules.turn(match=7), "Wanted a match .* given 7"),
        (lambda: rules.new_match("ABC", points=4), "unexpected keyword argument 'points'"),
        (lambda: rules.new_match(range(10**12)), "a name as a str"),
        (lambda: rules.new_match(map(str, range(20_000))), "currently 20000 players"),
        (lambda: simulation.run(range(10**12)), "must be a function, not 0"),
        (lambda: simulation.run(strategy.easy), "a list of functions"),
    ],
)
def test_the_error_names_what_was_wanted_and_what_came(mistake, told):
    with pytest.raises((ValueError, TypeError), match=told):
        mistake()


def test_what_only_behaves_like_the_right_thing_still_works():
    assert rules.total({"dice": (3, 4)}) == 7
    assert rules.deal(MappingProxyType(BETWEEN), MappingProxyType(HANDS))["moves"]
    assert rules.new_match(names=iter("ABC"), start_points=4)["start_points"] == 4
    assert strategy.easy(SimpleNamespace(total=7)) == "roll"
    assert strategy.roll_up_to(-5)(SimpleNamespace(totals=[2], turn=0)) == "miss"


@pytest.mark.parametrize("call", [strategy.chances, strategy.expert])
def test_a_bug_of_our_own_is_not_blamed_on_the_caller(call, monkeypatch):
    def bug(position):
        raise KeyError("ours")

    monkeypatch.setattr(strategy.solver, "own_options", bug)
    monkeypatch.setattr(strategy.computers, "rolls_on", bug)
    with pytest.raises(KeyError, match="ours"):
        call(POSITION)
