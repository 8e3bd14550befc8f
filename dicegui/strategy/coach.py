"""The best choice, the working behind it, and the reason that decides it."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from dicegui.rules import FACES, STAKE, TARGET, WINNING_POINTS
from dicegui.strategy.position import (
    LAST_SAFE_TOTAL,
    OPEN_TOTALS,
    Choice,
    Position,
    rival,
    standing,
)
from dicegui.strategy.solver import TIE, best_choice, own_faces, own_options, rolls_on

CLOSE = 0.01
_ONE_WIN_SHORT = WINNING_POINTS - STAKE
_CALM_POINTS = 4  # with everyone on these, no result of one game can end the match


class Reason(Enum):
    """Why. "They" are the seats in `Advice.culprits`, and "the rival" is `Advice.rival`."""

    # Either choice will do
    MATCH_IS_LOST = auto()
    MATCH_IS_WON = auto()
    NO_DIFFERENCE = auto()

    # Roll, as Miss is 0%
    THEIR_BUST_ENDS_MATCH = auto()  # and your total would not bring you first place
    THEIR_WIN_ENDS_MATCH = auto()  # one of them would reach 10 points
    # Roll, because of the totals
    CANNOT_BUST = auto()
    CAN_BE_CHASED = auto()  # you are ahead, but those still to play would too often pass you
    CAN_PASS = auto()  # you are level with the rival
    CAN_CATCH = auto()  # you are behind the rival
    # Roll, because of the points: on the totals alone it would be Miss
    LAST_GAME_TO_GAIN = auto()  # their bust makes this the last game, and you need more from it
    MUST_STOP_THEM = auto()  # they are on 8 points, and could win the match with this game
    WIN_TAKES_MATCH = auto()  # you are on 8 points
    NEEDS_POINTS = auto()  # another player has more, so a win is worth more than a bust costs
    WORTH_THE_RISK = auto()  # nobody has more, but here too a win is worth more than usual

    # Miss, as nothing can be better
    WINS_MATCH = auto()
    WINS_GAME = auto()  # you are ahead, and the last to play
    HIGHER_IS_WORSE = auto()  # no face can bust, but it is better to share the game, say, than win
    # Miss, because of the totals
    LEADS = auto()
    IS_LEVEL = auto()
    TOO_RISKY = auto()  # you are behind the rival, but too many faces bust
    # Miss, because of the points: on the totals alone it would be Roll
    LAST_GAME_TO_HOLD = auto()  # their bust makes this the last game, and you may come first as is
    BUST_ENDS_MATCH = auto()  # you are on 2 points
    PROTECTS_POINTS = auto()  # nobody has more, so a bust costs more than a win is worth
    BUST_COSTS_POINTS = auto()  # another player has more, but here too a bust costs more than usual


class Rival(NamedTuple):
    """The other seat that shows the highest total that is not bust."""

    seat: int
    total: int
    is_final: bool  # False if the seat has yet to play, so that its total may change


class Landing(NamedTuple):
    """Where one face leads."""

    face: int
    total: int
    chance: float

    @property
    def is_bust(self) -> bool:
        return self.total > TARGET


class Run(NamedTuple):
    """Totals in a row that have the same best choice."""

    choice: Choice
    first: int
    last: int


class Advice(NamedTuple):
    position: Position
    choice: Choice
    chances: dict[Choice, float]
    landings: list[Landing]  # the working: their chances average to that of "roll"
    reason: Reason
    culprits: list[int]  # the other seats that the reason is about, if any
    rival: Rival | None  # None if all the others are bust

    @property
    def gap(self) -> float:
        return abs(self.chances["roll"] - self.chances["miss"])

    @property
    def is_a_tie(self) -> bool:
        return self.gap <= TIE

    @property
    def is_close(self) -> bool:
        return self.gap < CLOSE

    @property
    def busting_faces(self) -> list[int]:
        return [each.face for each in self.landings if each.is_bust]

    @property
    def catching_faces(self) -> list[int]:
        """The faces that reach or pass the rival's total without a bust."""
        to_catch = self.rival.total if self.rival else 0
        return [each.face for each in self.landings if to_catch <= each.total <= TARGET]


def advise(position: Position) -> Advice:
    choice, chances, by_face = best_choice(position), own_options(position), own_faces(position)
    reason, seat = _reason(position, choice, chances), rival(position)
    return Advice(
        position=position,
        choice=choice,
        chances=chances,
        landings=[Landing(face, position.total + face, by_face[face]) for face in FACES],
        reason=reason,
        culprits=_culprits(position, reason),
        rival=None if seat is None else Rival(seat, position.totals[seat], seat < position.turn),
    )


def best_by_total(position: Position) -> list[Run]:
    """Return the best choice on each total from 2 to 12, with all else as it is."""
    groups = groupby(OPEN_TOTALS, rolls_on(position).__contains__)
    runs = [(rolls, [*totals]) for rolls, totals in groups]
    return [Run("roll" if rolls else "miss", totals[0], totals[-1]) for rolls, totals in runs]


def _reason(position: Position, choice: Choice, chances: dict[Choice, float]) -> Reason:
    roll, miss = chances["roll"], chances["miss"]
    if abs(roll - miss) > TIE:
        return _why_roll(position, miss) if choice == "roll" else _why_miss(position, miss)
    if chances[choice] <= TIE:
        return Reason.MATCH_IS_LOST
    return Reason.MATCH_IS_WON if chances[choice] >= 1 - TIE else Reason.NO_DIFFERENCE


def _why_roll(position: Position, after_miss: float) -> Reason:
    if after_miss <= TIE:
        return Reason.THEIR_BUST_ENDS_MATCH if _out(position) else Reason.THEIR_WIN_ENDS_MATCH
    if position.total <= LAST_SAFE_TOTAL:
        return Reason.CANNOT_BUST
    if _on_totals_alone(position) == "roll":
        return {
            "ahead": Reason.CAN_BE_CHASED,
            "level": Reason.CAN_PASS,
            "behind": Reason.CAN_CATCH,
        }[standing(position)]
    points = position.points[position.turn]
    if _out(position):
        return Reason.LAST_GAME_TO_GAIN
    if _about_to_win(position):
        return Reason.MUST_STOP_THEM
    if points == _ONE_WIN_SHORT:
        return Reason.WIN_TAKES_MATCH
    return Reason.NEEDS_POINTS if points < max(position.points) else Reason.WORTH_THE_RISK


def _why_miss(position: Position, after_miss: float) -> Reason:
    if after_miss >= 1 - TIE:
        return Reason.WINS_MATCH
    if standing(position) == "ahead" and position.turn == len(position.totals) - 1:
        return Reason.WINS_GAME
    if position.total <= LAST_SAFE_TOTAL:
        return Reason.HIGHER_IS_WORSE
    if _on_totals_alone(position) == "miss":
        return {
            "ahead": Reason.LEADS,
            "level": Reason.IS_LEVEL,
            "behind": Reason.TOO_RISKY,
        }[standing(position)]
    points = position.points[position.turn]
    if _out(position):
        return Reason.LAST_GAME_TO_HOLD
    if points == STAKE:
        return Reason.BUST_ENDS_MATCH
    return Reason.PROTECTS_POINTS if points == max(position.points) else Reason.BUST_COSTS_POINTS


def _on_totals_alone(position: Position) -> Choice:
    """Return the best choice if the points did not press. If it differs, the points decide."""
    return best_choice(position._replace(points=(_CALM_POINTS,) * len(position.points)))


def _culprits(position: Position, reason: Reason) -> list[int]:
    match reason:
        case Reason.THEIR_BUST_ENDS_MATCH | Reason.LAST_GAME_TO_GAIN | Reason.LAST_GAME_TO_HOLD:
            return _out(position)
        case Reason.THEIR_WIN_ENDS_MATCH | Reason.MUST_STOP_THEM:
            return _about_to_win(position)
    return []


def _out(position: Position) -> list[int]:
    """Return the seats that are bust on their last points, which ends the match after this game."""
    points, totals, turn = position
    return [seat for seat in range(turn) if totals[seat] > TARGET and points[seat] == STAKE]


def _about_to_win(position: Position) -> list[int]:
    """Return the other seats that could reach 10 points in this game, if the chooser misses."""
    points, totals, turn = position
    best = max(total for total in totals[: turn + 1] if total <= TARGET)
    contenders = [seat for seat, total in enumerate(totals) if seat > turn or total == best]
    return [seat for seat in contenders if seat != turn and points[seat] == _ONE_WIN_SHORT]
