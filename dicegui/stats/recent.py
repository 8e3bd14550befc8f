"""Who has played here, and which matches make one evening."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dicegui.game.record import COLOURS, Identity, Record, identity, is_forgotten
from dicegui.history.entries import Entry
from dicegui.history.matches import players_of
from dicegui.history.players import Player, Players
from dicegui.history.store import Contents
from dicegui.history.summary import Summary, summary_of

BREAK = 4 * 60 * 60  # seconds between two evenings


class Person(NamedTuple):
    name: str
    colour: int


def with_table(history: Contents, table: Record | None) -> Contents:
    """Count the match on the table in, as the latest and as the players see it."""
    if not table:
        return history
    return history._replace(matches=[*history.without(table).matches, summary_of(table)])


def tables(history: Contents, unsaved: Iterable[Entry]) -> list[Players]:
    """Return who sat in each match, also in those that the history has yet to take."""
    stored = {match.id: match.players for match in history.matches}
    more = {each["id"]: players_of(each) for each in unsaved if isinstance(each, dict)}
    return list((stored | more).values())


def people(history: Contents, table: Record | None = None) -> list[Person]:
    players = everyone(with_table(history, table)).values()
    return [Person(name, colour) for name, level, colour in players if not level]


def everyone(history: Contents) -> dict[Identity, Player]:
    """Return all as they last sat at the table, latest first; then those who only practised."""
    found: dict[Identity, Player] = {}
    seated = (player for match in reversed(history.matches) for player in match.players)
    for player in dict.fromkeys(seated):
        if not is_forgotten(player.name):
            found.setdefault(identity(player.name, player.level), player)
    for name in dict.fromkeys(each.name for each in reversed(history.rounds)):
        used = Counter(player.colour for player in found.values())
        least_used = min(COLOURS, key=used.__getitem__)
        found.setdefault(identity(name, None), Player(name, None, least_used))
    return found


def evenings(matches: Iterable[Summary]) -> list[list[Summary]]:
    """Divide the matches at each long break. One that was left overnight counts where it ended."""
    found: list[list[Summary]] = []
    last_end = float("-inf")
    ended = [(match.started.timestamp() + match.seconds, match) for match in matches]
    for end, match in sorted(ended, key=lambda each: each[0]):
        start = end - match.seconds if 0 <= match.seconds < BREAK else end
        if start - last_end >= BREAK:
            found.append([])
        found[-1].append(match)
        last_end = end
    return found


def evening_of(history: Contents, record: Record) -> list[Summary]:
    """Return the evening up to and including this match."""
    own = summary_of(record)
    earlier = (m for m in history.without(record).matches if m.last_played <= own.last_played)
    return evenings([*earlier, own])[-1]


def wins(matches: Iterable[Summary]) -> Counter[Identity]:
    winners = (player for match in matches for player in match.winners)
    return Counter(identity(name, level) for name, level, _ in winners if not is_forgotten(name))
