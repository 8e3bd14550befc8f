"""A record as JSON text. resources/docs/storage.md describes the format."""

import json
from contextlib import suppress
from datetime import datetime
from enum import Enum, auto
from functools import reduce
from typing import Any

from dicegui import rules
from dicegui.game.record import LEVELS, Record
from dicegui.names import InvalidName, clean

VERSION = 2  # raise it when an earlier release would misread what `encode` writes
MAX_BYTES = 2**20
MAX_MOVES = 5000


class Flaw(Enum):
    TOO_LARGE = auto()
    UNREADABLE = auto()
    BAD_NAME = auto()
    AGAINST_THE_RULES = auto()


class BadRecord(ValueError):
    """Stored text is not a match that the rules allow. The message says why."""

    def __init__(self, kind: Flaw, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def encode(record: Record) -> str:
    match = record["match"]
    fields = {
        "id": record["id"],
        "started": record["started"].isoformat(),
        "names": match["names"],
        "start_points": match["start_points"],
        "computers": record["computers"],
        "coached": record["coached"],
        "last_played": record["last_played"].isoformat(),
        "colours": record["colours"],
        "stand_ins": record["stand_ins"],
        "stand_in_moves": record["stand_in_moves"],
        "real_dice": record["real_dice"],
        "opening": record["opening"],
        "moves": match["moves"],
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def decode(stored: bytes) -> Record:
    """Rebuild a record by replaying its moves through the rules. All of it, or `BadRecord`."""
    if len(stored) > MAX_BYTES:
        raise BadRecord(Flaw.TOO_LARGE, "It is larger than 1 MiB.")
    try:
        return _replayed(json.loads(stored))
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


def id_in(stored: bytes) -> str:
    """Return a record's id, or "" if its text is damaged. Much quicker than `decode`."""
    with suppress(ValueError, RecursionError):
        match json.loads(stored):
            case {"id": str(id_)} if id_.isalnum():
                return id_
    return ""


def _replayed(fields: Any) -> Record:
    if len(fields["moves"]) > MAX_MOVES:
        raise BadRecord(Flaw.TOO_LARGE, f"It has more than {MAX_MOVES:,} moves.")
    # Each name is judged alone: two that count as one today may have been two when it was played.
    names = [clean(name) for name in fields["names"]]
    start = rules.opening_position(names, fields["start_points"])
    record: Record = {
        "id": fields["id"],
        "started": datetime.fromisoformat(fields["started"]),
        "computers": dict(fields["computers"].items()),
        "coached": list(fields["coached"]),
        "last_played": datetime.fromisoformat(fields.get("last_played", fields["started"])),
        "colours": {n: fields.get("colours", {}).get(n, place) for place, n in enumerate(names)},
        "stand_ins": dict(fields.get("stand_ins", {}).items()),
        "stand_in_moves": list(fields.get("stand_in_moves", [])),
        "real_dice": fields.get("real_dice", False),  # version 1 has neither of these
        "opening": {name: list(hand) for name, hand in fields.get("opening", {}).items()},
        "match": reduce(rules.apply, fields["moves"], start),
    }
    if not (
        record["id"].isalnum()
        and type(record["real_dice"]) is bool
        and (record["opening"] or record["match"]["moves"])
        and all(name in names for name in [*record["computers"], *record["coached"]])
        and all(level in LEVELS for level in record["computers"].values())
    ):
        raise BadRecord(Flaw.UNREADABLE, "Its details do not fit its players.")
    if record["opening"]:
        _check_opening(record)
    return record


def _check_opening(record: Record) -> None:
    hands = record["opening"]
    short = {name for name, hand in hands.items() if len(hand) < 2}
    if not record["real_dice"] or not short or short & record["computers"].keys():
        raise BadRecord(Flaw.UNREADABLE, "Nobody has an opening die to type.")
    rules.deal(
        record["match"], {name: hand + [1] * (2 - len(hand)) for name, hand in hands.items()}
    )
