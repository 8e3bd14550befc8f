"""What each player's matches add up to, read from the history's running totals.

A choice is risky if a face could bust, or if it cost something. The running match is left out,
because its numbers would give hints away.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple, cast

from dicegui import rules
from dicegui.game.record import Level, Record
from dicegui.history import costs, tables, totals
from dicegui.history.costs import MILLION
from dicegui.history.format import BadRecord, Row, State, decode
from dicegui.history.rounds import count_damaged_rounds
from dicegui.history.store import Progress, Store
from dicegui.history.totals import DICE, OVERALL, Key, Seat, player_key
from dicegui.history.totals import Roller as Roller
from dicegui.stats import recent
from dicegui.strategy.position import Choice, Position, Standing

LONGEST_SERIES = 5000  # matches
Faces = dict[Roller, list[int]]  # how often each of the six came up


class Career(NamedTuple):
    name: str  # as it was last typed
    level: Level | None
    colour: int
    matches: int  # finished ones
    matches_won: int
    matches_coached: int
    games: int
    games_won: int
    busts: int
    choices: int  # risky ones
    best_choices: int


class Overview(NamedTuple):
    players: list[Career]  # the latest first
    faces: Faces
    damaged: int  # matches and rounds of practice that were left out


class Situation(NamedTuple):
    total: int
    standing: Standing
    best: Choice  # where both are as good, the one that was chosen


class Habit(NamedTuple):
    """How somebody chose in one situation. The counts may be too low to call it a habit."""

    opportunities: int
    mistakes: int
    given_up: float  # the chance of winning that the mistakes cost, added up


class MatchChoices(NamedTuple):
    day: date
    choices: int  # risky ones
    mistakes: int
    given_up: float


class Choices(NamedTuple):
    situations: dict[Situation, Habit]
    series: list[MatchChoices]  # oldest first


class Mistake(NamedTuple):
    position: Position
    choice: Choice
    cost: float


def overview(store: Store, progress: Progress, running: Record | None = None) -> Overview:
    def query(db: Connection) -> Overview:
        amounts = totals.read(db, "situation = ? OR player = ?", OVERALL, DICE)
        players = recent.players(recent.latest_rows(db), recent.practising(db))
        found = {player_key(name, level) for name, level, _ in players}
        if not all(key.player in found for key in amounts if key.player != DICE):
            raise totals.Wrong  # someone has totals, but their latest match cannot be read
        careers = [_career(player, amounts) for player in players]
        damaged = tables.count_in(db, State.DAMAGED) + count_damaged_rounds(db)
        return Overview(careers, _faces(amounts), damaged)

    return store.read_totals(query, progress, running)


def with_running(faces: Faces, running: Record | None) -> Faces:
    """Add the dice that the players have seen in the match on the table."""
    more = _faces(totals.faces_of(running) if running else Counter())
    return {who: [a + b for a, b in zip(faces[who], more[who], strict=True)] for who in Roller}


def choices_of(
    store: Store,
    progress: Progress,
    name: str,
    level: Level | None = None,
    running: Record | None = None,
) -> Choices:
    def query(db: Connection) -> Choices:
        player = player_key(name, level)
        seats = totals.read_seats(db, player, "number DESC", LONGEST_SERIES)
        return _choices(player, totals.read(db, "player = ?", player), reversed(seats))

    return store.read_totals(query, progress, running)


def costliest(
    store: Store, progress: Progress, name: str, running: Record | None = None, count: int = 50
) -> list[Mistake]:
    """Return a person's costliest mistakes, each position once."""

    def query(db: Connection) -> list[tuple[int, Row]]:
        seats = totals.read_seats(db, player_key(name), "highest_cost DESC", count)
        return [
            (seat.seat, row)
            for seat in seats
            if seat.mistakes
            for row in tables.rows(db, "WHERE number = ?", seat.number)
        ]

    found = {}
    for seat, row in store.read_totals(query, progress, running):
        with suppress(BadRecord):
            record = decode(row)
            for each in costs.choices(record, costs.cached(row) or {}):
                if each.cost and each.player == record["match"]["names"][seat]:
                    found[each.position] = Mistake(each.position, each.choice, each.cost / MILLION)
    return sorted(found.values(), key=lambda mistake: -mistake.cost)[:count]


def _career(player: recent.KnownPlayer, amounts: Counter[Key]) -> Career:
    key = player_key(player.name, player.level)

    def total(what: str) -> int:
        return amounts[Key(key, OVERALL, what)]

    return Career(
        *player,
        matches=total("matches"),
        matches_won=total("matches_won"),
        matches_coached=total("matches_coached"),
        games=total("games"),
        games_won=total("games_won"),
        busts=total("busts"),
        choices=total("choices"),
        best_choices=total("choices") - total("mistakes"),
    )


def _faces(amounts: Counter[Key]) -> Faces:
    return {who: [amounts[Key(DICE, who.value, str(n))] for n in rules.FACES] for who in Roller}


def _choices(player: str, amounts: Counter[Key], seats: Iterable[Seat]) -> Choices:
    counts: dict[Situation, Counter[str]] = defaultdict(Counter)
    for key, amount in amounts.items():
        if key.player == player and key.situation != OVERALL:
            total, standing, best = key.situation.split()
            situation = Situation(int(total), cast(Standing, standing), cast(Choice, best))
            counts[situation][key.what] = amount
    situations = {
        situation: Habit(each["opportunities"], each["mistakes"], each["given_up"] / MILLION)
        for situation, each in counts.items()
    }
    series = [
        MatchChoices(date.fromordinal(s.day), s.choices, s.mistakes, s.given_up / MILLION)
        for s in seats
        if s.choices
    ]
    return Choices(situations, series)
