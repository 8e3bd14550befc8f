"""What one match adds to the statistics, cached beside it because solving it again is slow."""

import json
import zlib
from contextlib import suppress
from itertools import pairwise
from typing import TypedDict

from dicegui import rules
from dicegui.game.record import Level, Record
from dicegui.history.database import Unavailable
from dicegui.history.store import Row, Store, readable
from dicegui.strategy.position import Choice, Standing, standing
from dicegui.strategy.review import Decision, review

_CACHE_VERSION = 2  # raise it when the figures change their meaning, and all are worked out again


# A costly choice: its cost, the choice and the standing, then its position's three fields.
Mistake = tuple[float, Choice, Standing, tuple[int, ...], tuple[int, ...], int]


class PlayerFigures(TypedDict):
    """One player's part in one match."""

    name: str
    level: Level | None
    counts: dict[str, int]
    faces: list[int]  # how often each was thrown
    mistakes: list[Mistake]


class Figures(TypedDict):
    id: str
    started: str  # the local date, in ISO form
    real_dice: bool
    players: list[PlayerFigures]


def figures_of(store: Store, rows: list[Row]) -> list[Figures]:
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
    figures = json.dumps(work_out(record), separators=(",", ":")).encode()
    return row._replace(figures=figures, checksum=_checksum(row.record, figures))


def _checksum(record: bytes, figures: bytes) -> int:
    """It changes if the match goes on, if the figures are damaged, or with the cache's version."""
    return zlib.crc32(record + figures, _CACHE_VERSION)


def work_out(record: Record) -> Figures:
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

    is_over, winners = rules.phase(match) == "over", rules.match_winners(match)

    def figures(name: str) -> PlayerFigures:
        risky = [each for each in hindsight.decisions if each.player == name and each.was_risky]
        return {
            "name": name,
            "level": record["computers"].get(name),
            "counts": {
                "matches": int(is_over),
                "matches_won": int(name in winners),
                "matches_coached": int(is_over and name in record["coached"]),
                "games": len(games),
                "games_won": sum(gains[name] > 0 for gains in games),
                "busts": sum(gains[name] < 0 for gains in games),
                "risky_choices": len(risky),
            },
            "faces": [thrown[name].count(face) for face in rules.FACES],
            "mistakes": [_mistake(each) for each in risky if not each.was_best],
        }

    return {
        "id": record["id"],
        "started": record["started"].date().isoformat(),
        "real_dice": record["real_dice"],
        "players": [figures(name) for name in match["names"] if match["moves"]],
    }


def _mistake(decision: Decision) -> Mistake:
    position = decision.position
    return round(decision.cost, 6), decision.choice, standing(position), *position
