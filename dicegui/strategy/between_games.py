"""Chances between games, which depend on the points alone."""

import json
from functools import cache

from dicegui import rules
from dicegui.system.resources import RESOURCES

Points = tuple[int, ...]
Chances = tuple[float, ...]  # one for each seat


@cache
def between_games(points: Points) -> Chances:
    """Return each seat's chance before a deal, or its share of first place if the match is over."""
    if rules.ends_match(points):
        return shares(points)
    row = sorted(points)
    by_points = dict(zip(row, _rows()[row_name(points)], strict=True))
    return tuple(by_points[own] for own in points)


def shares(points: Points) -> Chances:
    """Return each seat's share of first place, if the match ends on these points."""
    most = max(points)
    return tuple((own == most) / points.count(most) for own in points)


def row_name(points: Points) -> str:
    """Return the key of these points in chances.json, which tests/chances_table.py writes."""
    return " ".join(map(str, sorted(points)))


@cache
def _rows() -> dict[str, list[float]]:
    rows: dict[str, list[float]] = json.loads((RESOURCES / "chances.json").read_bytes())
    return rows
