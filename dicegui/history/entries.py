"""An entry is one thing that is kept: a match, a round of practice, or a class's list."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from dicegui.game.record import Record
from dicegui.history import class_lists, matches, rounds
from dicegui.history.class_lists import ClassList
from dicegui.history.players import Player, Players, checked_players
from dicegui.history.rounds import Round

Entry = Record | Round | ClassList

VERSION = 4  # of the format: raise it when an earlier release would misread what this one writes
_JUNK = ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError


class Encoded(NamedTuple):
    """An entry in values that JSON can hold."""

    kind: str
    id: str
    players: Players
    details: dict[str, Any]


class BadEntry(ValueError):
    """What is stored is damaged, or is nothing that the rules allow."""


def id_of(entry: Entry) -> str:
    return entry["id"] if isinstance(entry, dict) else entry.id


def encode(entry: Entry) -> Encoded:
    if isinstance(entry, Round):
        return Encoded("round", entry.id, (Player(entry.name),), rounds.details_of(entry))
    if isinstance(entry, ClassList):
        pupils = tuple(Player(pupil.name) for pupil in entry.pupils)
        return Encoded("list", entry.id, pupils, class_lists.details_of(entry))
    return Encoded("match", entry["id"], matches.players_of(entry), matches.details_of(entry))


def decode(kind: str, id_: str, players: Any, details: Any) -> Entry:
    """Return all of the entry, or raise `BadEntry`."""
    with refusing_junk():
        seated = checked_players(players)
        if kind == "match":
            return matches.checked(matches.decode(id_, seated, details))
        if kind == "round":
            return rounds.decode(id_, seated, details)
        if kind == "list":
            return class_lists.decode(id_, seated, details)
        raise ValueError("It is of no known kind.")


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@contextmanager
def refusing_junk() -> Iterator[None]:
    """Turn whatever goes wrong in reading stored values into `BadEntry`."""
    try:
        yield
    except _JUNK as error:
        raise BadEntry(str(error)) from error
