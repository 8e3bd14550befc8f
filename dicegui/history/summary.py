"""What lists and sums need to know of a match. It is stored, because a replay is slow."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from dicegui import rules
from dicegui.game.record import Record, game_number
from dicegui.history import costs
from dicegui.history.matches import players_of
from dicegui.history.players import Players
from dicegui.strategy.position import LAST_SAFE_TOTAL


class Roller(Enum):
    PEOPLE = 0  # with the program's dice
    COMPUTERS = 1
    REAL_DICE = 2  # people with their own


class Tally(NamedTuple):
    """How one player did, in one match or in many. What a stand-in played does not count."""

    matches: int = 0  # finished ones
    matches_won: int = 0
    matches_coached: int = 0
    games: int = 0
    games_won: int = 0
    busts: int = 0
    choices: int = 0  # risky ones: a face could bust, or the choice cost something
    mistakes: int = 0
    given_up: int = 0  # the chance that the mistakes cost, in millionths


class Summary(NamedTuple):
    id: str
    players: Players
    started: datetime
    seconds: float  # from its start to its latest move
    games: int
    real_dice: bool
    points: tuple[int, ...]  # by seat
    tallies: tuple[Tally, ...]  # by seat
    faces: tuple[tuple[int, ...], ...]  # by `Roller`: how often each of the six came up

    @property
    def last_played(self) -> datetime:
        return self.started + timedelta(seconds=self.seconds)

    @property
    def is_over(self) -> bool:
        return bool(self.tallies[0].matches)

    @property
    def winners(self) -> Players:
        seats = zip(self.players, self.tallies, strict=True)
        return tuple(player for player, tally in seats if tally.matches_won)


def summary_of(record: Record, known: costs.Costs | None = None) -> Summary:
    """Without the `known` costs, every choice passes for a best one."""
    match = record["match"]
    counts, rolled = _counts(record, known or {}), Counter(_dice(record))
    return Summary(
        record["id"],
        players_of(record),
        record["started"],
        (record["last_played"] - record["started"]).total_seconds(),
        game_number(record),
        record["real_dice"],
        tuple(match["players"][name]["points"] for name in match["names"]),
        tuple(Tally(**counts[name]) for name in match["names"]),
        tuple(tuple(rolled[who, face] for face in rules.FACES) for who in Roller),
    )


def as_stored(summary: Summary) -> list[object]:
    return [summary.started.isoformat(), *summary[3:]]


def from_stored(id_: str, players: Players, stored: Any) -> Summary:
    started, seconds, games, real_dice, points, tallies, faces = stored
    return Summary(
        id_,
        players,
        datetime.fromisoformat(started),
        seconds,
        games,
        real_dice,
        _numbers(*points),
        tuple([_tally(*each) for each in tallies]),
        tuple([_numbers(*each) for each in faces]),
    )


# Short matches repeat the same few numbers. Sharing them halves the memory of a long history.
_tally = lru_cache(maxsize=4096)(Tally)


@lru_cache(maxsize=16384)
def _numbers(*each: int) -> tuple[int, ...]:
    return each


def _counts(record: Record, known: costs.Costs) -> dict[str, Counter[str]]:
    """Return the fields of each player's `Tally`."""
    match = record["match"]
    counts: dict[str, Counter[str]] = {name: Counter() for name in match["names"]}
    stood_in_for = set()
    for index, (before, after) in enumerate(pairwise(rules.positions(match))):
        if not (mover := rules.turn(before)):
            continue
        cost = known.get(index, 0)
        if index in record["stand_in_moves"]:
            stood_in_for.add(mover)
        elif cost or rules.total(before["players"][mover]) > LAST_SAFE_TOTAL:
            counts[mover].update(choices=1, mistakes=int(cost > 0), given_up=cost)
        if not rules.turn(after):
            for name, gain in rules.gains(after).items():
                if name not in stood_in_for:
                    counts[name].update(games=1, games_won=int(gain > 0), busts=int(gain < 0))
            stood_in_for.clear()
    if winners := rules.match_winners(match):
        for name, own in counts.items():
            won, coached = int(name in winners), int(name in record["coached"])
            own.update(matches=1, matches_won=won, matches_coached=coached)
    return counts


def _dice(record: Record) -> Iterator[tuple[Roller, int]]:
    moves, dealt = record["match"]["moves"], record["stand_in_deals"]
    rolled = [(name, hand, (len(moves), name) in dealt) for name, hand in record["opening"].items()]
    for index, move in enumerate(moves):
        if move["kind"] == "deal":
            rolled += [(name, hand, (index, name) in dealt) for name, hand in move["hands"].items()]
        elif move["kind"] == "roll":
            rolled.append((move["player"], [move["face"]], index in record["stand_in_moves"]))
    people = Roller.REAL_DICE if record["real_dice"] else Roller.PEOPLE
    for name, dice, by_stand_in in rolled:
        roller = Roller.COMPUTERS if by_stand_in or name in record["computers"] else people
        yield from ((roller, face) for face in dice)
