"""Commands in, signals out. Owns the match, the dice and the one timer. Internal.

Every move, a person's or a computer's, takes one path: guard, apply, save, animate, settle. The
state changes at once; only `shown` gives it away, once the dice have had their time in the air.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, QThreadPool, QTimer, Signal

from dicegui import rules
from dicegui._dice import Dice
from dicegui.history._record import Record, new_record
from dicegui.rules import Match
from dicegui.strategy._levels import Level

if TYPE_CHECKING:
    from dicegui.strategy._coach import Advice

__all__: list[str] = []


class Command(Enum):
    ROLL = auto()
    MISS = auto()
    HINT = auto()
    TAKE_BACK = auto()
    CONTINUE = auto()
    END_MATCH = auto()
    REMATCH = auto()


class Pace(NamedTuple):
    """Durations in milliseconds."""

    tumble: int  # dice in the air
    thinking: int  # before a computer's move
    hold: int = 400  # no input, so that a second press cannot land on the next player


PACES = {
    "slow": Pace(tumble=540, thinking=1500),
    "normal": Pace(tumble=440, thinking=700),
    "fast": Pace(tumble=200, thinking=150),
    "none": Pace(tumble=0, thinking=700),
}


class Controller(QObject):
    # All carry `object`, because Signal(dict) would deliver a copy with the players sorted.
    dealing = Signal(object)  # the new playing order: everyone's dice are in the air
    rolling = Signal(object)  # the name of the player whose die is in the air
    shown = Signal(object)  # the Record to show from now on
    moved = Signal(object, object)  # follows `shown`, with the Match before and after a move
    taken_back = Signal()  # follows `shown`
    hinted = Signal(object)  # Advice
    allowed = Signal(object)  # the set of Commands that would be obeyed
    _solved = Signal(object, object)

    def __init__(self, dice: Dice, save: Callable[[Record], None]) -> None:
        super().__init__()
        self.pace = PACES["normal"]
        self._dice = dice
        self._save = save
        self._latest: Record | None = None
        self._commands: set[Command] = set()
        self._is_coaching = self._is_paused = self._is_computers_turn = False
        self._next_step: Callable[[], None]
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._next_step())
        self._solved.connect(self._use_solution)

    def start(self, match: Match, computers: dict[str, Level]) -> None:
        """Replace whatever is being played with a new match, and deal its first game."""
        self._latest = new_record(match, computers, previous=self._latest)
        self.shown.emit(self._record)
        self._deal()

    def resume(self, record: Record) -> None:
        self._latest = record
        self.shown.emit(record)
        self._await_move()

    def do(self, command: Command) -> None:
        """Obey a command if it is allowed now. Otherwise drop it: nothing is ever queued."""
        if command not in self._commands:
            return
        match command:
            case Command.ROLL:
                self._roll()
            case Command.MISS:
                self._miss()
            case Command.HINT:
                self._hint()
            case Command.TAKE_BACK:
                self._take_back()
            case Command.CONTINUE:
                self._deal()
            case Command.END_MATCH:
                self._play(rules.stop(self._match))
            case Command.REMATCH:
                rematch = rules.new_match(self._match["names"], self._match["start_points"])
                self.start(rematch, self._record["computers"])

    def set_coaching(self, is_on: bool) -> None:
        """Give a hint before each of a person's choices, or stop doing so."""
        was_on, self._is_coaching = self._is_coaching, is_on
        if is_on and not was_on:
            self.do(Command.HINT)
        elif was_on and not is_on and Command.HINT in self._commands:
            self.shown.emit(self._record)  # which clears the last hint away

    def set_paused(self, is_paused: bool) -> None:
        """Keep the computers from moving, or let them go on."""
        self._is_paused = is_paused
        if self._is_computers_turn and not is_paused:
            self._await_move()

    # The path of a move

    @property
    def _record(self) -> Record:
        assert self._latest, "no command is allowed before there is a match"
        return self._latest

    @property
    def _match(self) -> Match:
        return self._record["match"]

    def _deal(self) -> None:
        self._play(rules.deal(self._match, self._dice.opening(self._match["names"])))

    def _roll(self) -> None:
        self._play(rules.roll(self._match, self._dice.throw()))

    def _miss(self) -> None:
        self._play(rules.miss(self._match))

    def _play(self, after: Match) -> None:
        before, move = self._match, after["moves"][-1]
        self._change_to(after)
        tumble = self.pace.tumble if move["kind"] in ("deal", "roll") else 0
        if move["kind"] == "deal":
            self.dealing.emit(list(after["players"]))
        elif move["kind"] == "roll":
            self.rolling.emit(move["player"])
        self._wait(tumble, partial(self._settle, before, tumble))

    def _settle(self, before: Match, waited: int) -> None:
        self.shown.emit(self._record)
        self.moved.emit(before, self._match)
        self._allow(set())
        is_same_turn = rules.turn(self._match) and rules.turn(self._match) == rules.turn(before)
        self._wait(self.pace.hold - (waited if is_same_turn else 0), self._await_move)

    def _await_move(self) -> None:
        self._is_computers_turn = rules.turn(self._match) in self._record["computers"]
        if self._is_computers_turn:
            self._allow(set())
            self._wait(self.pace.thinking, self._ask_computer)
        elif rules.phase(self._match) == "playing":
            self._allow({Command.ROLL, Command.MISS, Command.HINT})
            if self._is_coaching:
                self._hint()
        elif rules.phase(self._match) == "between":
            self._allow({Command.CONTINUE, Command.END_MATCH})
        else:
            self._allow({Command.REMATCH})

    def _change_to(self, match: Match) -> None:
        self._is_computers_turn = False
        self._latest = {**self._record, "match": match}
        self._save(self._record)
        self._commands = set()
        self.allowed.emit(self._commands)

    def _allow(self, commands: set[Command]) -> None:
        can_take_back = _last_miss_of_a_person(self._record) is not None
        self._commands = commands | ({Command.TAKE_BACK} if can_take_back else set())
        self.allowed.emit(self._commands)

    def _wait(self, milliseconds: int, next_step: Callable[[], None]) -> None:
        """There is one timer, so each new step cancels the step that was waiting."""
        self._timer.stop()
        if milliseconds > 0:
            self._next_step = next_step
            self._timer.start(milliseconds)
        else:
            next_step()

    def _take_back(self) -> None:
        place = _last_miss_of_a_person(self._record)
        assert place is not None, "or the command would not be allowed"
        self._change_to(list(rules.positions(self._match))[place])
        self.shown.emit(self._record)
        self.taken_back.emit()
        self._wait(self.pace.hold, self._await_move)

    # The solver, which is loaded on first use and runs off the window's thread

    def _ask_computer(self) -> None:
        from dicegui.strategy._computers import choose

        self._solve(partial(choose, levels=self._record["computers"]), self._move_computer)

    def _move_computer(self, choice: str) -> None:
        if self._is_paused:
            return
        if choice == "roll":
            self._roll()
        else:
            self._miss()

    def _hint(self) -> None:
        from dicegui.strategy._coach import advise

        self._solve(advise, self._give_advice)

    def _give_advice(self, advice: "Advice") -> None:
        if advice.player not in self._record["coached"]:
            self._latest = {**self._record, "coached": [*self._record["coached"], advice.player]}
            self._save(self._record)
        self.hinted.emit(advice)

    def _solve(self, solve: Callable[[Match], object], use: Callable[..., None]) -> None:
        match = self._match
        pool = QThreadPool.globalInstance()
        pool.start(lambda: self._solved.emit(match, partial(use, solve(match))))

    def _use_solution(self, match: Match, use: Callable[[], None]) -> None:
        if match is self._match:  # otherwise play has moved on meanwhile
            use()


def _last_miss_of_a_person(record: Record) -> int | None:
    """Return its place among the moves, unless a die or the scoring has come after it."""
    if rules.phase(record["match"]) == "playing":
        for place, move in reversed(list(enumerate(record["match"]["moves"]))):
            if move["kind"] != "miss":
                break
            if move["player"] not in record["computers"]:
                return place
    return None
