"""A record as a row of the history. resources/docs/storage.md describes the format.

The names stand in one column, and all else refers to a player by seat. So a rename changes a few
bytes of each row, and every row can still be read without any other.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

from dicegui import rules
from dicegui.game.record import COLOURS, LEVELS, Level, Record
from dicegui.names import InvalidName, clean

VERSION = 3  # raise it when an earlier release would misread what this one writes
MAX_BYTES = 2**20
MAX_MOVES = 30_000  # more than any release could save; a replay of more would take too long

Players = tuple[tuple[str, Level | None], ...]  # by seat, which is the order of entry


class State(IntEnum):
    NEW = 0  # not in the totals yet
    ADDED_UP = 1
    DAMAGED = 2


class Row(NamedTuple):
    number: int
    id: bytes
    players: bytes
    details: bytes
    winners: int  # a bit for each seat; with `games`, it lets us sort without a replay
    games: int
    checksum: int
    costs: bytes = b""  # see costs.py
    costs_checksum: int = 0
    state: int = State.NEW

    def without_cache(self) -> "Row":
        return self._replace(costs=b"", costs_checksum=0, state=State.NEW)


class Flaw(Enum):
    TOO_LARGE = auto()
    UNREADABLE = auto()
    BAD_NAME = auto()
    AGAINST_THE_RULES = auto()


class BadRecord(ValueError):
    """What is stored is not a match that the rules allow. The message says why."""

    def __init__(self, kind: Flaw, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def encode(record: Record, number: int = 0) -> Row:
    match = record["match"]
    seat = {name: place for place, name in enumerate(match["names"])}
    details = {
        "started": record["started"].isoformat(),
        "last_played": record["last_played"].isoformat(),
        "start_points": match["start_points"],
        "colours": [record["colours"][name] for name in seat],
        "coached": [seat[name] for name in record["coached"]],
        "stand_ins": [[seat[name], level] for name, level in record["stand_ins"].items()],
        "stand_in_moves": [each for each in record["stand_in_moves"] if each < len(match["moves"])],
        "stand_in_deals": [[index, seat[name]] for index, name in record["stand_in_deals"]],
        "real_dice": record["real_dice"],
        "opening": _encode_hands(record["opening"], seat),
        "moves": [_encode_move(move, seat) for move in match["moves"]],
    }
    winners = sum(1 << seat[name] for name in rules.match_winners(match))
    texts = record["id"].encode(), as_json(players_of(record)), as_json(details)
    row = Row(number, *texts, winners, rules.game_number(match), checksum=0)
    return row._replace(checksum=checksum_of(row))


def decode(row: Row) -> Record:
    """Rebuild a record by replaying its moves through the rules. All of it, or `BadRecord`."""
    if not is_intact(row):
        raise BadRecord(Flaw.UNREADABLE, "It does not fit its checksum.")
    with naming_flaws(row.details):
        details = json.loads(row.details)
        return checked(_replayed(row.id.decode(), read_players(row.players), details))


def with_players(record: Record, players: Players) -> Record:
    """Return the same record with other names on its seats."""
    return _replayed(record["id"], players, json.loads(encode(record).details))


def checksum_of(row: Row) -> int:
    """It is a sum, so a rename can adjust it by the names' part, and a damaged row still fails.

    The number is in it, so a row that has moved or is repeated fails too.
    """
    rest = b"%b %b %d %d" % (row.id, row.details, row.winners, row.games)
    return row.number + crc32(row.players) + crc32(rest)


def is_intact(row: Row) -> bool:
    return row.checksum == checksum_of(row)


def players_of(record: Record) -> Players:
    return tuple((name, record["computers"].get(name)) for name in record["match"]["names"])


@lru_cache(maxsize=4096)  # the same few people sit down thousands of times
def read_players(stored: bytes) -> Players:
    # Each name is judged alone: two that count as one today may have been two when it was played.
    with naming_flaws(stored):
        players = tuple((clean(name), level) for name, level in json.loads(stored))
    if not all(level is None or level in LEVELS for _, level in players):
        raise BadRecord(Flaw.UNREADABLE, "A computer has no known level.")
    return players


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@contextmanager
def naming_flaws(stored: bytes) -> Iterator[None]:
    """Turn whatever goes wrong in reading `stored` into a `BadRecord`."""
    if len(stored) > MAX_BYTES:
        raise BadRecord(Flaw.TOO_LARGE, "It is larger than 1 MiB.")
    try:
        yield
    except BadRecord:
        raise
    except InvalidName as error:
        raise BadRecord(Flaw.BAD_NAME, str(error)) from error
    except rules.IllegalMove as error:
        raise BadRecord(Flaw.AGAINST_THE_RULES, str(error)) from error
    except (ValueError, RecursionError) as error:
        raise BadRecord(Flaw.UNREADABLE, "Its text is damaged.") from error
    except (TypeError, LookupError, AttributeError) as error:
        message = "A part of it is missing or of the wrong kind."
        raise BadRecord(Flaw.UNREADABLE, message) from error


def checked(record: Record) -> Record:
    """Return the record, unless something beside its moves is impossible."""
    names, moves = record["match"]["names"], record["match"]["moves"]
    people = set(names) - record["computers"].keys()
    choices = {index for index, move in enumerate(moves) if move.get("player") in people}
    deals = {index for index, move in enumerate(moves) if move["kind"] == "deal"} | {len(moves)}
    numbers = [*record["colours"].values(), *record["stand_in_moves"]]
    if not (
        record["id"].isalnum()
        and record["started"].tzinfo
        and record["last_played"].tzinfo
        and type(record["real_dice"]) is bool
        and (record["opening"] or moves)
        and all(name in names for name in [*record["computers"], *record["coached"]])
        and all(each in LEVELS for each in (record["computers"] | record["stand_ins"]).values())
        and all(type(number) is int for number in numbers)
        and len(set(record["colours"].values()) & set(COLOURS)) == len(names)
        and people.issuperset(record["stand_ins"])
        and choices.issuperset(record["stand_in_moves"])
        and all(index in deals and name in people for index, name in record["stand_in_deals"])
    ):
        raise BadRecord(Flaw.UNREADABLE, "Its details do not fit its players.")
    if hands := record["opening"]:
        short = {name for name, hand in hands.items() if len(hand) < 2}
        if not (record["real_dice"] and short and short <= people):
            raise BadRecord(Flaw.UNREADABLE, "Nobody has an opening die to type.")
        filled_up = {name: hand + [1] * (2 - len(hand)) for name, hand in hands.items()}
        rules.deal(record["match"], filled_up)
    return record


def check_length(moves: list[object]) -> None:
    if len(moves) > MAX_MOVES:
        raise BadRecord(Flaw.TOO_LARGE, f"It has more than {MAX_MOVES:,} moves.")


def _encode_move(move: rules.Move, seat: dict[str, int]) -> object:
    if move["kind"] == "deal":
        return _encode_hands(move["hands"], seat)
    return move["face"] if move["kind"] == "roll" else move["kind"]


def _encode_hands(hands: dict[str, list[int]], seat: dict[str, int]) -> list[list[int]]:
    return [[seat[name], *hand] for name, hand in hands.items()]


def _decode_hands(hands: Any, names: list[str]) -> dict[str, list[int]]:
    return {names[seat]: hand for seat, *hand in hands}


def _replayed(id_: str, players: Players, details: Any) -> Record:
    check_length(details["moves"])
    names = [name for name, _ in players]
    match = rules.opening_position(names, details["start_points"])
    for move in details["moves"]:
        if isinstance(move, list):
            match = rules.deal(match, _decode_hands(move, names))
        elif isinstance(move, str):
            match = {"miss": rules.miss, "stop": rules.stop}[move](match)
        else:
            match = rules.roll(match, move)
    return {
        "id": id_,
        "started": datetime.fromisoformat(details["started"]),
        "last_played": datetime.fromisoformat(details["last_played"]),
        "computers": {name: level for name, level in players if level},
        "colours": dict(zip(names, details["colours"], strict=True)),
        "stand_ins": {names[seat]: level for seat, level in details["stand_ins"]},
        "stand_in_moves": list(details["stand_in_moves"]),
        "stand_in_deals": [(index, names[seat]) for index, seat in details["stand_in_deals"]],
        "coached": [names[seat] for seat in details["coached"]],
        "real_dice": details["real_dice"],
        "opening": _decode_hands(details["opening"], names),
        "match": match,
    }
