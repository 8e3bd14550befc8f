"""Reads the rows of format versions 1 and 2, and turns them into today's."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from functools import reduce
from typing import NamedTuple
from zlib import crc32

from dicegui import names, rules
from dicegui.game.record import COLOURS, Record, is_forgotten
from dicegui.history import costs
from dicegui.history.format import (
    BadRecord,
    Players,
    Row,
    State,
    check_length,
    checked,
    encode,
    naming_flaws,
    players_of,
    with_players,
)

_CACHE_VERSION = 2  # the last that these formats had


class OldRow(NamedTuple):
    number: int
    id: bytes
    record: bytes
    cache: bytes  # the column `figures`
    cache_checksum: int  # the column `seal`


def decode_old(row: OldRow) -> Record:
    """Rebuild a record by replaying its moves through the rules. All of it, or `BadRecord`."""
    with naming_flaws(row.record):
        fields = json.loads(row.record)
        check_length(fields["moves"])
        seated = [names.clean(name) for name in fields["names"]]
        start = rules.opening_position(seated, fields["start_points"])
        started = datetime.fromisoformat(fields["started"])
        started = started.replace(tzinfo=started.tzinfo or UTC)
        record: Record = {
            "id": row.id.decode() if row.id.isalnum() else fields["id"],
            "started": started,
            "last_played": started,
            "computers": dict(fields["computers"].items()),
            "colours": _colours(seated),
            "stand_ins": {},
            "stand_in_moves": [],
            "stand_in_deals": [],
            "coached": list(fields["coached"]),
            "real_dice": fields.get("real_dice", False),  # version 1 has neither of these
            "opening": {name: list(hand) for name, hand in fields.get("opening", {}).items()},
            "match": reduce(rules.apply, fields["moves"], start),
        }
        if any(map(is_forgotten, seated)):
            return with_players(checked(record), _unforgotten(record))
        return checked(record)


def migrated(old: OldRow) -> Row:
    """Return the row in today's format. One that cannot be read keeps its text, as damaged."""
    try:
        record = decode_old(old)
    except BadRecord:
        return Row(old.number, old.id, b"", old.record, 0, 0, 0, state=State.DAMAGED)
    row = encode(record, old.number)
    if old.cache_checksum != crc32(old.record + old.cache, _CACHE_VERSION):
        return row
    known = {
        (choice, (tuple(points), tuple(totals), turn)): costs.in_millionths(cost)
        for player in json.loads(old.cache)["players"]
        for cost, choice, _, points, totals, turn in player["mistakes"]
    }
    mistakes = {
        each.move: known[each.choice, each.position]
        for each in costs.choices(record, {})
        if (each.choice, each.position) in known
    }
    return costs.with_costs(row, mistakes)


def id_in(stored: bytes) -> bytes:
    """Return a record's id, or nothing if its text is damaged. Much quicker than a replay."""
    with suppress(ValueError, RecursionError):
        match json.loads(stored):
            case {"id": str(id_)} if id_.isalnum():
                return id_.encode()
    return b""


def _unforgotten(record: Record) -> Players:
    """Someone could be called "(?)" then. An unseen mark tells them from a forgotten person."""
    return tuple(
        (f"{name}\N{WORD JOINER}" if is_forgotten(name) else name, level)
        for name, level in players_of(record)
    )


def _colours(seated: list[str]) -> dict[str, int]:
    """These formats had none. Drawn from the name, a person's is the same in most matches."""
    colours: dict[str, int] = {}
    for name in sorted(seated, key=names.key):
        first = crc32(names.key(name).encode()) % len(COLOURS)
        in_turn = [*COLOURS[first:], *COLOURS[:first]]
        colours[name] = next(each for each in in_turn if each not in colours.values())
    return {name: colours[name] for name in seated}
