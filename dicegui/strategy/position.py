"""All that a choice depends on."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Self

from dicegui import rules
from dicegui.rules import FACES, MAX_PLAYERS, MIN_PLAYERS, STAKE, TARGET, WINNING_POINTS, Match
from dicegui.system.arguments import wrong_kind

A_POSITION = "a strategy.Position(points, totals, turn)"
POINTS = range(STAKE, WINNING_POINTS, STAKE)  # while a match goes on
OPEN_TOTALS = range(2, TARGET)  # of a seat that has yet to finish its turn
FINAL_TOTALS = range(2, TARGET + max(FACES))
LAST_SAFE_TOTAL = TARGET - max(FACES)


class _Fields(NamedTuple):
    points: tuple[int, ...]
    totals: tuple[int, ...]
    turn: int


class Position(_Fields):
    """The table at the moment of a choice. It is immutable, and need not be reachable by play.

    Seats are in playing order, from 0. Those before `turn` have finished (a total above 13 is
    bust), and those after it show what they were dealt. Points are as they were before this game.
    Raises `ValueError` for a position that the rules do not allow.
    """

    __slots__ = ()

    def __new__(cls, points: Iterable[int], totals: Iterable[int], turn: int) -> Self:
        try:
            points, totals = tuple(points), tuple(totals)
        except TypeError:
            raise ValueError("Points and totals each need one number for each seat.") from None
        _check(points, totals, turn)
        return super().__new__(cls, points, totals, turn)

    @classmethod
    def _make(cls, fields: Iterable[Any]) -> Self:  # type: ignore[override]
        """A named tuple's `_replace` comes through here, and must not skip the checks."""
        return cls(*fields)

    @property
    def total(self) -> int:
        """The total of the seat whose turn it is."""
        return self.totals[self.turn]


Choice = Literal["roll", "miss"]
Strategy = Callable[[Position], Choice]
Standing = Literal["behind", "level", "ahead"]  # the chooser's total against the others' highest


def position_of(match: Match) -> Position:
    """Return a match's position. Its seats are in the order of `match["players"]`."""
    players = match["players"]
    return Position(
        [player["points"] for player in players.values()],
        map(rules.total, players.values()),
        list(players).index(chooser(match)),
    )


def checked_total(position: Position) -> int:
    """Return the chooser's total, for a public strategy, which may be given anything."""
    if not isinstance(total := getattr(position, "total", None), int):
        raise wrong_kind(A_POSITION, position)
    return total


def chooser(match: Match) -> str:
    """Return who must choose now. Raises `rules.IllegalMove` if nobody must."""
    name = rules.turn(match)
    if name is None:
        raise rules.IllegalMove("There is no choice to make: it is nobody's turn.")
    return name


def opposite(choice: Choice) -> Choice:
    return "miss" if choice == "roll" else "roll"


def with_total(position: Position, total: int) -> Position:
    """Return the same position with another total for the seat whose turn it is."""
    points, totals, turn = position
    return Position(points, (*totals[:turn], total, *totals[turn + 1 :]), turn)


def rival(position: Position) -> int | None:
    """Return the other seat that shows the highest total that is not bust; the first, if level."""
    totals = position.totals
    seats = [seat for seat, total in enumerate(totals) if seat != position.turn and total <= TARGET]
    return max(seats, key=totals.__getitem__, default=None)


def standing(position: Position) -> Standing:
    """Compare the chooser's total with the `rival`'s."""
    seat = rival(position)
    if seat is None or position.total > position.totals[seat]:
        return "ahead"
    return "level" if position.total == position.totals[seat] else "behind"


def _check(points: tuple[int, ...], totals: tuple[int, ...], turn: int) -> None:
    seats = len(points)
    if len(totals) != seats:
        raise ValueError(f"There are points for {seats} players, but totals for {len(totals)}.")
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise ValueError(f"A position has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {seats}.")
    if not _is_in(turn, range(seats)):
        raise ValueError(f"The turn is a seat from 0 to {seats - 1}, not {turn!r}.")
    for seat, (own, total) in enumerate(zip(points, totals, strict=True)):
        if not _is_in(own, POINTS):
            raise ValueError(f"Seat {seat} must have 2, 4, 6 or 8 points, not {own!r}.")
        state, allowed = ("has", FINAL_TOTALS) if seat < turn else ("has not", OPEN_TOTALS)
        if not _is_in(total, allowed):
            raise ValueError(
                f"Seat {seat} {state} finished, so its total is 2 to {allowed[-1]}, not {total!r}."
            )


def _is_in(number: object, allowed: range) -> bool:
    return type(number) is int and number in allowed
