"""Commands in, signals out. Owns the record, the dice and the one timer.

Every move, a person's or a computer's, takes one path: guard, apply, save, animate, settle. The
move is made and saved at once, but `record` shows it only when the dice have landed.
"""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicegui import rules
from dicegui.game import stand_ins
from dicegui.game.dice import Dice
from dicegui.game.record import (
    Level,
    Record,
    awaited,
    is_at_limit,
    with_die,
    with_hands,
)
from dicegui.game.rematch import rematch
from dicegui.game.take_back import taken_back
from dicegui.rules import Match
from dicegui.strategy.coach import Advice, advise
from dicegui.strategy.computers import choose
from dicegui.strategy.position import Choice, chooser, position_of
from dicegui.tasks import Task

_PAUSE_CHECK_MILLISECONDS = 100


class Command(Enum):
    ROLL = auto()
    TYPE_DIE = auto()  # which `type_die` obeys, as it needs a face
    MISS = auto()
    HINT = auto()
    TAKE_BACK = auto()
    CONTINUE = auto()
    END_MATCH = auto()
    REMATCH = auto()


class State(Enum):
    """What the controller is waiting for."""

    NO_MATCH = auto()
    TUMBLING = auto()  # the dice to land
    HOLDING = auto()  # a moment to pass, so that a second press cannot land on the next player
    THINKING = auto()  # a computer to choose
    PAUSED = auto()  # the players to look at the table again, before a computer moves
    TYPING = auto()  # a person to type an opening die
    CHOOSING = auto()  # a person to choose
    BETWEEN_GAMES = auto()
    MATCH_OVER = auto()


_COMMANDS = {
    State.TYPING: {Command.TYPE_DIE},
    State.CHOOSING: {Command.ROLL, Command.TYPE_DIE, Command.MISS, Command.HINT},
    State.BETWEEN_GAMES: {Command.CONTINUE, Command.END_MATCH},
    State.MATCH_OVER: {Command.REMATCH},
}


class Pace(NamedTuple):
    """How long the timed states last, in milliseconds."""

    tumble: int
    thinking: int
    hold: int = 400
    waits_for_voice: bool = False


PACES = {
    "slow": Pace(tumble=540, thinking=1500),
    "spoken": Pace(tumble=440, thinking=300, waits_for_voice=True),
    "normal": Pace(tumble=440, thinking=700),
    "fast": Pace(tumble=200, thinking=150),
    "none": Pace(tumble=0, thinking=700),
}


class Controller(QObject):
    # All carry `object`, because Signal(dict) would deliver a copy with the players sorted.
    to_save = Signal()  # `latest` has changed, and must be saved before anyone sees it
    left = Signal(object)  # precedes `to_save`, with the Record that has given way to another
    dealing = Signal(object, object)  # the new playing order, and whose dice are in the air
    rolling = Signal(object)  # the name of the player whose die is in the air
    shown = Signal(object)  # the Record to show from now on
    moved = Signal(object, object)  # follows `shown`, with the Record before and after a move
    took_back = Signal()  # follows `shown`
    handed_over = Signal(str)  # follows `shown`, with the person whose seat has changed hands
    too_long = Signal()  # follows `moved`, when the match was ended for its length
    players_wanted = Signal()  # for Play Again, because too many have been forgotten
    cleared = Signal()  # there is no record any more
    hinted = Signal(object, object)  # Advice, and the names of its seats
    allowed = Signal(object)  # the set of Commands that would be obeyed

    def __init__(self, parent: QObject | None, dice: Dice) -> None:
        super().__init__(parent)
        self.pace = PACES["normal"]
        self.voice_left: Callable[[], int] = lambda: 0  # in milliseconds
        self.is_paused: Callable[[], bool] = lambda: False  # asked before a computer moves
        self.state = State.NO_MATCH
        self.record: Record | None = None  # what the players may see
        self._saved: Record  # the same, but one move ahead while dice are in the air
        self._dice = dice
        self._is_coaching = False
        self._solving: Task | None = None
        self._coached_after_the_end = ""  # the id of a match that Take Back could reopen
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._time_is_up)

    @property
    def commands(self) -> set[Command]:
        """The commands that would be obeyed now."""
        if self.state in (State.NO_MATCH, State.TUMBLING):
            return set()
        unused = Command.ROLL if self._saved["real_dice"] else Command.TYPE_DIE
        commands = _COMMANDS.get(self.state, set()) - {unused}
        return commands | {Command.TAKE_BACK} if taken_back(self._saved) else commands

    @property
    def running(self) -> Record | None:
        """The record, unless its match is over."""
        return self.record if self.record and rules.phase(self.record["match"]) != "over" else None

    @property
    def latest(self) -> Record | None:
        """The record with its latest move, even if that is a die in the air."""
        return self._saved if self.record else None

    def start(self, record: Record) -> None:
        """Replace whatever is being played with a new match, and deal its first game."""
        if self.latest:
            self.left.emit(self.latest)
        self._saved = record
        self._show()
        self._deal()

    def resume(self, record: Record) -> None:
        self._saved = record
        self._show()
        self._await_move()

    def go_on(self, record: Record) -> None:
        """Replace whatever is being played with a match that was left unfinished."""
        if self.latest:
            self.left.emit(self.latest)
        self.resume(record)
        self.to_save.emit()

    def replace(self, record: Record | None) -> None:
        """Follow an edit of the history, which has changed the match's names or deleted it."""
        if record:
            self.resume(record)
        else:
            self.record = None
            self._enter(State.NO_MATCH)
            self.cleared.emit()

    def do(self, command: Command) -> None:
        """Obey a command if it is allowed now. Otherwise drop it: nothing is ever queued."""
        if command not in self.commands:
            return
        match command:
            case Command.ROLL:
                self._choose("roll")
            case Command.MISS:
                self._choose("miss")
            case Command.HINT:
                self._hint()
            case Command.TAKE_BACK:
                self._take_back()
            case Command.CONTINUE if is_at_limit(self._saved):
                self._play(rules.stop(self._match))
                self.too_long.emit()
            case Command.CONTINUE:
                self._deal()
            case Command.END_MATCH:
                self._play(rules.stop(self._match))
            case Command.REMATCH if record := rematch(self._saved):
                self.start(record)
            case Command.REMATCH:
                self.players_wanted.emit()

    def type_die(self, face: int) -> None:
        """Take the face of a real die. It has landed already, so it does not tumble."""
        if Command.TYPE_DIE in self.commands:
            self._roll(face, tumble=0)

    def hand_over(self, person: str, level: Level | None) -> None:
        """Let a computer of this level play a person's seat; or, with None, give it back."""
        if self.state == State.TUMBLING:
            self._settle()  # the die was rolled by whoever had the seat until now
        if (record := self.running) and person in stand_ins.people(record):
            self._store(stand_ins.handed_over(record, person, level))
            self._show()
            self.handed_over.emit(person)
            self._enter(State.HOLDING, self.pace.hold)

    def coach_everyone(self) -> None:
        """Note that the people at the table could get a hint for any position."""
        if record := self.running:
            self._note_coached(stand_ins.people(record))
        elif self.record:
            self._coached_after_the_end = self.record["id"]

    def show_again(self) -> None:
        """Repeat the signals that bring a view up to date."""
        if self.record:
            self.shown.emit(self.record)
        self.allowed.emit(self.commands)
        if self._is_coaching and self.state == State.CHOOSING:
            self._hint()

    def set_coaching(self, is_on: bool) -> None:
        """Give a hint before each of a person's choices, or stop doing so."""
        was_on, self._is_coaching = self._is_coaching, is_on
        if is_on != was_on and self.state == State.CHOOSING:
            self.show_again()  # which clears the last hint away

    # The states

    def _enter(self, state: State, milliseconds: int | None = None) -> None:
        """Drop whatever was being waited for. A timed state ends in `_time_is_up`."""
        self._timer.stop()
        if self._solving:
            self._solving.cancel()
        self.state = state
        self.allowed.emit(self.commands)
        if milliseconds:
            self._timer.start(milliseconds)
        elif milliseconds == 0:
            self._time_is_up()

    def _time_is_up(self) -> None:
        match self.state:
            case State.TUMBLING:
                self._settle()
            case State.HOLDING:
                self._await_move()
            case State.THINKING if self._saved["opening"]:
                self._choose_for_computer("roll")  # a stand-in is dealt its dice by the program
            case State.THINKING:
                match, levels = self._match, stand_ins.played_by_computer(self._saved)
                self._solving = Task(
                    self, lambda _: choose(match, levels), self._choose_for_computer
                )
            case State.PAUSED if self.is_paused():
                self._timer.start(_PAUSE_CHECK_MILLISECONDS)  # Qt has no signal for every menu
            case State.PAUSED:
                self._await_move()

    def _await_move(self) -> None:
        if awaited(self._saved) in stand_ins.played_by_computer(self._saved):
            voice = self.voice_left() if self.pace.waits_for_voice else 0
            self._enter(State.THINKING, voice + self.pace.thinking)
        elif self._saved["opening"]:
            self._enter(State.TYPING)
        elif rules.phase(self._match) == "over":
            self._enter(State.MATCH_OVER)
        elif rules.phase(self._match) == "between":
            self._enter(State.BETWEEN_GAMES)
        else:
            self._enter(State.CHOOSING)
            if self._is_coaching:
                self._hint()

    # The path of a move

    @property
    def _match(self) -> Match:
        return self._saved["match"]

    def _deal(self) -> None:
        hands = self._dice.opening(self._match["names"])
        rolled = list(self._saved["computers"] if self._saved["real_dice"] else hands)
        self._store_move(
            with_hands(self._saved, {n: hands[n] if n in rolled else () for n in hands})
        )
        self.dealing.emit(list(hands), rolled)
        self._enter(State.TUMBLING, self.pace.tumble)

    def _choose_for_computer(self, choice: Choice) -> None:
        if self.is_paused():
            self._enter(State.PAUSED, _PAUSE_CHECK_MILLISECONDS)
        else:
            self._saved = stand_ins.before_move(self._saved)  # which is saved with the move
            self._choose(choice)

    def _choose(self, choice: Choice) -> None:
        if choice == "roll":
            self._roll(self._dice.roll(), self.pace.tumble)
        else:
            self._play(rules.miss(self._match))

    def _roll(self, face: int, tumble: int) -> None:
        name = awaited(self._saved)
        self._store_move(with_die(self._saved, face))
        self.rolling.emit(name)
        self._enter(State.TUMBLING, tumble)

    def _play(self, after: Match) -> None:
        """Make a move that rolls no die."""
        self._store_move({**self._saved, "match": after})
        self._settle()

    def _settle(self) -> None:
        assert self.record, "a move follows a record"
        before, after = self.record, self._saved
        self._show()
        self.moved.emit(before, after)
        self._enter(State.HOLDING, self._hold(before, after))

    def _hold(self, before: Record, after: Record) -> int:
        turn = rules.turn(after["match"])
        is_same_turn = turn is not None and turn == rules.turn(before["match"])
        if after["real_dice"] and (is_same_turn or after["opening"]):
            return 0  # so that faces can be typed in a row
        # Within one turn, the time that the die was in the air counts toward the hold.
        return max(self.pace.hold - self.pace.tumble, 0) if is_same_turn else self.pace.hold

    def _store_move(self, record: Record) -> None:
        self._store({**record, "last_played": datetime.now().astimezone()})

    def _store(self, record: Record) -> None:
        self._saved = record
        self.to_save.emit()

    def _show(self) -> None:
        self.record = self._saved
        self.shown.emit(self.record)

    def _take_back(self) -> None:
        before = taken_back(self._saved) or self._saved
        undone = max(len(self._match["moves"]) - len(before["match"]["moves"]), 1)
        self._store({**before, "taken_back": before["taken_back"] + undone})
        self._show()
        if self._saved["id"] == self._coached_after_the_end:
            self.coach_everyone()
        self.took_back.emit()
        self._enter(State.HOLDING, self.pace.hold)

    def _hint(self) -> None:
        if self._solving:
            self._solving.cancel()
        position = position_of(self._match)
        self._solving = Task(self, lambda _: advise(position), self._give_advice)

    def _give_advice(self, advice: Advice) -> None:
        self._note_coached([chooser(self._match)])
        self.hinted.emit(advice, list(self._match["players"]))

    def _note_coached(self, names: list[str]) -> None:
        assert self.record, "only players of a match can be coached"
        coached = list(dict.fromkeys([*self._saved["coached"], *names]))
        if coached != self._saved["coached"]:
            self.record = {**self.record, "coached": coached}
            self._store({**self._saved, "coached": coached})
