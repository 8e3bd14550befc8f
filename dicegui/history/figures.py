"""What one match adds to the statistics, cached beside it because solving it again is slow."""

import json
import zlib
from contextlib import suppress
from itertools import pairwise
from typing import TypedDict

from dicegui import rules
from dicegui._record import Record
from dicegui.history.database import Unavailable
from dicegui.history.store import Row, Store, readable
from dicegui.strategy.computers import Level
from dicegui.strategy.review import review

_CACHE_VERSION = 1  # raise it when the figures change their meaning, and all are worked out again


class Figures(TypedDict):
    """One player's part in one match."""

    name: str
    level: Level | None
    coached: bool
    counts: dict[str, int]
    faces: list[int]  # how often each was thrown


def figures_of(store: Store, rows: list[Row]) -> list[list[Figures]]:
    """Return the figures of each readable row, and cache those that had to be worked out."""
    cached = [row for row in rows if _has_valid_cache(row)]
    uncached = [row for row in rows if row not in cached]
    renewed = [_with_cache(row, record) for row, record in readable(uncached)]
    if renewed:
        with suppress(Unavailable):  # a cache is not worth a warning
            store.keep_figures(renewed)
    return [json.loads(row.figures or b"") for row in sorted(cached + renewed)]


def _has_valid_cache(row: Row) -> bool:
    return row.checksum == _checksum(row.record, row.figures or b"")


def _with_cache(row: Row, record: Record) -> Row:
    figures = json.dumps(_work_out(record), separators=(",", ":")).encode()
    return row._replace(figures=figures, checksum=_checksum(row.record, figures))


def _checksum(record: bytes, figures: bytes) -> int:
    """It changes if the match goes on, if the figures are damaged, or with the cache's version."""
    return zlib.crc32(record + figures, _CACHE_VERSION)


def _work_out(record: Record) -> list[Figures]:
    match = record["match"]
    hindsight = review(match)
    steps = list(pairwise(hindsight.positions))
    games = [rules.gains(new) for old, new in steps if rules.turn(old) and not rules.turn(new)]
    thrown: dict[str, list[int]] = {name: [] for name in match["names"]}
    for move in match["moves"]:
        if move["kind"] == "deal":
            for name, hand in move["hands"].items():
                thrown[name] += hand
        elif move["kind"] == "roll":
            thrown[move["player"]].append(move["face"])

    def counts(name: str) -> dict[str, int]:
        decisions = [each for each in hindsight.decisions if each.player == name]
        return {
            "matches": int(rules.phase(match) == "over"),
            "matches_won": int(name in rules.match_winners(match)),
            "games": len(games),
            "games_won": sum(gains[name] > 0 for gains in games),
            "busts": sum(gains[name] < 0 for gains in games),
            "choices": len(decisions),
            "best_choices": sum(each.was_best for each in decisions),
        }

    return [
        {
            "name": name,
            "level": record["computers"].get(name),
            "coached": name in record["coached"],
            "counts": counts(name),
            "faces": [thrown[name].count(face) for face in rules.FACES],
        }
        for name in match["names"]
    ]
