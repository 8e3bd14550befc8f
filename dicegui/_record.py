"""A match together with what its moves cannot tell."""

import os
from datetime import datetime
from typing import TypedDict

from dicegui import names, rules
from dicegui.rules import Match
from dicegui.strategy.computers import Level


class Record(TypedDict):
    """Read-only, like a match: a change makes a new record with the same `id`."""

    id: str
    started: datetime  # local time, with its offset
    computers: dict[str, Level]
    coached: list[str]  # who saw the coach
    earlier_wins: dict[str, int]  # the tally before this match
    match: Match


def new_record(match: Match, computers: dict[str, Level], previous: Record | None = None) -> Record:
    """Start a record. The tally carries over if the same players played the `previous` match."""
    identities = {name: identity(name, computers.get(name)) for name in match["names"]}
    wins = {}
    if previous:
        levels = previous["computers"]
        wins = {identity(name, levels.get(name)): won for name, won in tally(previous).items()}
    same_players = wins.keys() == set(identities.values())
    return {
        "id": os.urandom(8).hex(),
        "started": datetime.now().astimezone().replace(microsecond=0),
        "computers": computers,
        "coached": [],
        "earlier_wins": {
            name: wins[who] if same_players else 0 for name, who in identities.items()
        },
        "match": match,
    }


def tally(record: Record) -> dict[str, int]:
    """Return the matches that each player has won or shared in this run, this one included."""
    winners = rules.match_winners(record["match"])
    return {name: wins + (name in winners) for name, wins in record["earlier_wins"].items()}


def identity(name: str, level: Level | None) -> tuple[str, Level | None]:
    """Return what makes a player the same from one match to the next."""
    return names.key(name), level
