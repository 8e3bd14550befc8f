"""What each player's matches add up to. Sums are made when they are asked for, and are not kept."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from dicegui import rules
from dicegui.game.record import Identity, Record, identity, is_forgotten
from dicegui.history import costs
from dicegui.history.costs import MILLION, Chosen
from dicegui.history.players import Player
from dicegui.history.store import Contents, Store
from dicegui.history.summary import Roller, Summary, Tally
from dicegui.stats import recent

RECENT_MATCHES = 100  # in which a person's habits and mistakes are looked for
Faces = dict[Roller, list[int]]  # how often each of the six came up
Seats = list[tuple[Summary, int]]  # the matches of one player, each with their seat


class Career(NamedTuple):
    player: Player  # as they last sat at the table
    tally: Tally


class MatchChoices(NamedTuple):
    day: date
    choices: int  # risky ones
    mistakes: int
    given_up: float


def careers(history: Contents, running: Record | None = None) -> list[Career]:
    """Return everyone's, the latest first. The `running` match only adds who is sitting there."""
    seats: dict[Player, list[Tally]] = defaultdict(list)
    for match in history.matches:
        for player, tally in zip(match.players, match.tallies, strict=True):
            seats[player].append(tally)
    tallies: dict[Identity, list[Tally]] = defaultdict(list)
    for (name, level, _), own in seats.items():
        if not is_forgotten(name):
            tallies[identity(name, level)] += own
    return [
        Career(player, Tally(*map(sum, zip(*tallies[who], strict=True))))
        for who, player in recent.everyone(recent.with_table(history, running)).items()
    ]


def faces(matches: Sequence[Summary]) -> Faces:
    def total(roller: int) -> list[int]:
        rolled = [match.faces[roller] for match in matches]
        return [sum(counts[face - 1] for counts in rolled) for face in rules.FACES]

    return {who: total(who.value) for who in Roller}


def seats_of(who: Identity, matches: Sequence[Summary]) -> Seats:
    players = {player for table in {match.players for match in matches} for player in table}
    own = {p for p in players if identity(p.name, p.level) == who and not is_forgotten(p.name)}
    return [(m, seat) for m in matches for seat, player in enumerate(m.players) if player in own]


def series(seats: Seats) -> list[MatchChoices]:
    """Return how one player chose, in each match in which they had a risky choice."""
    tallies = ((match, match.tallies[seat]) for match, seat in seats)
    return [
        MatchChoices(match.started.date(), own.choices, own.mistakes, own.given_up / MILLION)
        for match, own in tallies
        if own.choices
    ]


def recent_choices(store: Store, seats: Seats) -> list[Chosen]:
    """Return every choice of a player's latest matches, oldest first."""
    latest = {m.id: m.players[seat].name for m, seat in seats[-RECENT_MATCHES:]}
    return [
        each
        for record, known in store.records(list(latest))
        for each in costs.choices(record, known)
        if each.player == latest[record["id"]]
    ]


def costliest(store: Store, history: Contents, name: str) -> list[Chosen]:
    """Return a person's recent mistakes, the costliest first and each position once."""
    chosen = recent_choices(store, seats_of(identity(name, None), history.matches))
    mistakes = {each.position: each for each in chosen if each.cost}
    return sorted(mistakes.values(), key=lambda each: -each.cost)
