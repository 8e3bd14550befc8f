"""A record as JSON text. resources/docs/storage.md describes the format."""

import json
from datetime import datetime
from functools import reduce
from typing import Any

from dicegui import rules
from dicegui._record import Record
from dicegui.strategy.computers import LEVELS

MAX_BYTES = 2**20
MAX_MOVES = 5000


class BadRecord(ValueError):
    """Stored text is not a match that the rules allow. The message says why."""


def encode(record: Record) -> str:
    match = record["match"]
    fields = {
        "id": record["id"],
        "started": record["started"].isoformat(),
        "names": match["names"],
        "start_points": match["start_points"],
        "computers": record["computers"],
        "coached": record["coached"],
        "earlier_wins": record["earlier_wins"],
        "moves": match["moves"],
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def decode(stored: bytes) -> Record:
    """Rebuild a record by replaying its moves through the rules. All of it, or `BadRecord`."""
    if len(stored) > MAX_BYTES:
        raise BadRecord("It is larger than 1 MiB.")
    try:
        return _replayed(json.loads(stored))
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise BadRecord("Its text is damaged.") from error
    except (TypeError, LookupError, AttributeError) as error:
        raise BadRecord("A part of it is missing or of the wrong kind.") from error
    except ValueError as error:
        raise BadRecord(str(error)) from error


def _replayed(fields: Any) -> Record:
    if not 1 <= len(fields["moves"]) <= MAX_MOVES:
        raise BadRecord(f"It must have 1 to {MAX_MOVES:,} moves.")
    start = rules.new_match(fields["names"], fields["start_points"])
    names = start["names"]
    record: Record = {
        "id": fields["id"],
        "started": datetime.fromisoformat(fields["started"]),
        "computers": dict(fields["computers"].items()),
        "coached": list(fields["coached"]),
        "earlier_wins": {name: fields["earlier_wins"][name] for name in names},
        "match": reduce(rules.apply, fields["moves"], start),
    }
    if not (
        record["id"].isalnum()
        and all(name in names for name in [*record["computers"], *record["coached"]])
        and all(level in LEVELS for level in record["computers"].values())
        and all(type(wins) is int and 0 <= wins < 10**9 for wins in record["earlier_wins"].values())
    ):
        raise BadRecord("Its details do not fit its players.")
    return record
