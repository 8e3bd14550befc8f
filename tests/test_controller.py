from datetime import datetime

import pytest

from dicegui import rules
from dicegui.controller import PACES, Command, Controller, Pace, State
from dicegui.game.dice import Dice
from dicegui.game.record import new_record
from tests.driver import INSTANT, settle, wait_until
from tests.matches import LoadedDice, game, hands, play, recorded


class Watched:
    """A controller, and all that comes out of it in order."""

    def __init__(self, dice, pace=INSTANT):
        self.events = []
        self.controller = Controller(None, dice)
        self.controller.to_save.connect(
            lambda: self.events.append(("saved", self.controller.latest))
        )
        self.controller.pace = pace
        for name in "shown", "allowed", "rolling", "hinted":
            signal = getattr(self.controller, name)
            signal.connect(lambda value, *more, name=name: self.events.append((name, value)))

    def all(self, name):
        return [value for kind, value in self.events if kind == name]

    @property
    def match(self):
        return self.all("shown")[-1]["match"]

    def do(self, *commands):
        for command in commands:
            self.controller.do(command)
            settle()


@pytest.fixture
def watch(qtbot):
    def watch(record, faces=(), pace=INSTANT):
        watched = Watched(LoadedDice([], faces), pace)
        watched.controller.resume(record)
        return watched

    return watch


def test_a_roll_is_saved_at_once_and_shown_only_when_it_settles(watch):
    table = watch(recorded(game((5, 6, 7))), [4], Pace(tumble=50, thinking=0, hold=0))
    table.events.clear()
    table.controller.do(Command.ROLL)
    table.controller.do(Command.MISS)
    assert [kind for kind, _ in table.events] == ["saved", "rolling", "allowed"]
    assert (table.all("allowed"), table.all("rolling")) == ([set()], ["Ann"])
    wait_until(lambda: table.all("shown"))
    assert table.all("shown") == table.all("saved")
    assert table.match == game((5, 6, 7), "4")


def test_no_command_does_anything_before_a_match_or_for_a_computer(watch):
    idle = Watched(Dice(1))
    idle.do(*Command)
    assert idle.events == []
    thinking = watch(recorded(game((5, 6, 7)), Ann="Easy"), pace=Pace(0, thinking=10**6))
    thinking.do(*Command)
    assert thinking.all("saved") == thinking.all("hinted") == []


def played_like_easy(computers, hints):
    table = Watched(Dice(7))
    table.controller.start(new_record(rules.new_match("ABCD", 6), dict.fromkeys(computers, "Easy")))
    while Command.REMATCH not in (allowed := wait_until(lambda: table.all("allowed")[-1])):
        if Command.ROLL in allowed:
            total = rules.total(table.match["players"][rules.turn(table.match)])
            table.do(*[Command.HINT] * hints, Command.ROLL if total <= 7 else Command.MISS)
        else:
            table.do(Command.CONTINUE)
    return table.match


def test_the_same_seed_gives_the_same_dice_whoever_plays_and_whatever_is_hinted(qtbot):
    by_people = played_like_easy("", hints=0)
    assert rules.game_number(by_people) > 1
    assert played_like_easy("AB", hints=0) == played_like_easy("CD", hints=2) == by_people


def test_a_hint_that_arrives_after_the_move_is_dropped(watch):
    table = watch(recorded(game((5, 6, 7, 2, 2))))
    table.controller.do(Command.HINT)
    table.do(Command.MISS)
    assert table.all("hinted") == []


def test_the_coach_advises_on_every_choice_while_it_is_on(watch):
    table = watch(recorded(game((5, 6, 7))))
    table.controller.set_coaching(True)
    settle()
    table.do(Command.MISS)
    table.controller.set_coaching(False)
    table.do(Command.MISS)
    assert [advice.position.turn for advice in table.all("hinted")] == [0, 1]


@pytest.mark.parametrize(
    ("moves", "computers", "left"),
    [
        ("3m", {}, "3"),
        ("mm", {}, "m"),
        ("mm", {"Ben": "Easy"}, ""),
        ("", {}, ""),
        ("3", {}, "3"),
        ("m3", {}, "m3"),
        ("mmm", {}, "mmm"),
        ("m", {"Ann": "Easy"}, "m"),
    ],
)
def test_take_back_undoes_a_persons_miss_but_never_a_die_or_a_score(watch, moves, computers, left):
    table = watch(recorded(game((5, 6, 7), moves), **computers))
    table.do(Command.TAKE_BACK)
    assert table.match == game((5, 6, 7), left)
    assert [each["match"] for each in table.all("saved")] == [table.match] * (left != moves)


def test_take_back_stops_the_computer_that_was_about_to_move(watch):
    table = watch(recorded(game((5, 6, 7)), Ben="Easy"))
    table.controller.do(Command.MISS)
    table.do(Command.TAKE_BACK)
    assert table.match == game((5, 6, 7))


def test_a_move_notes_when_it_was_made(watch):
    long_ago = datetime(2020, 1, 1).astimezone()
    table = watch({**recorded(game((5, 6, 7))), "started": long_ago, "last_played": long_ago})
    before = datetime.now().astimezone().replace(microsecond=0)
    table.do(Command.MISS)
    assert table.all("saved")[-1]["last_played"] >= before


def test_a_hint_marks_only_its_player_as_coached_and_what_if_every_person(watch):
    match = rules.deal(rules.new_match("ABCD"), hands(3, 11, 4, 3, names="BCDA"))
    table, orders = watch(recorded(play(match, "m"), ["D"], A="Easy")), []
    table.controller.hinted.connect(lambda advice, names: orders.append(names))
    table.do(Command.HINT, Command.HINT, Command.MISS)
    assert [advice.choice for advice in table.all("hinted")] == ["miss", "miss"]
    assert orders == [list("BCDA")] * 2
    assert table.all("saved")[-1]["coached"] == table.controller.record["coached"] == ["D", "C"]
    table.controller.coach_everyone()
    assert table.all("saved")[-1]["coached"] == ["D", "C", "B"]


def test_each_wait_is_as_long_as_the_pace_says(watch):
    def wait_after(act, *arguments):
        act(*arguments)
        waited = controller.state, controller._timer.interval()
        controller._timer.timeout.emit()
        return waited

    pace = Pace(tumble=100_000, thinking=200_000, hold=700_000)
    controller = watch(recorded(game((5, 6, 7), "m"), Cleo="Easy"), [1], pace).controller
    controller.voice_left, do, nothing = lambda: 30_000, controller.do, lambda: None
    assert wait_after(controller.hand_over, "Ann", "Easy") == (State.HOLDING, 700_000)
    assert wait_after(do, Command.ROLL) == (State.TUMBLING, 100_000)
    assert wait_after(nothing) == (State.HOLDING, 600_000)
    for voice, thinking in (False, 200_000), (True, 230_000):
        controller.pace = pace._replace(waits_for_voice=voice)
        assert wait_after(do, Command.MISS) == (State.HOLDING, 700_000)
        assert (controller.state, controller._timer.interval()) == (State.THINKING, thinking)
        assert wait_after(do, Command.TAKE_BACK) == (State.HOLDING, 700_000)


def test_each_speed_is_what_its_name_says():
    slow, normal, fast = PACES["slow"], PACES["normal"], PACES["fast"]
    assert slow.tumble > normal.tumble > fast.tumble > PACES["none"].tumble == 0
    assert slow.thinking > normal.thinking == PACES["none"].thinking > fast.thinking > 0
    assert [name for name, pace in PACES.items() if pace.waits_for_voice] == ["spoken"]
    assert all(200 < pace.hold < 600 for pace in PACES.values())


@pytest.mark.parametrize(("real_dice", "rolled"), [(False, "CAB"), (True, "B")])
def test_a_deal_names_the_new_order_and_whose_dice_tumble(qtbot, real_dice, rolled):
    pace, dealt = Pace(tumble=10**6, thinking=0), []
    controller = Watched(LoadedDice([hands(5, 6, 7, names="CAB")]), pace).controller
    controller.dealing.connect(lambda *told: dealt.append(told))
    controller.start(new_record(rules.new_match("ABC"), {"B": "Easy"}, real_dice))
    assert (dealt, controller.state) == ([(list("CAB"), list(rolled))], State.TUMBLING)
