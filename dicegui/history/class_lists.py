"""The Lab's lists of strategies, and how they are stored."""

import os
from typing import Any, NamedTuple

from dicegui.history.players import Players
from dicegui.rules import TARGET
from dicegui.strategy.position import LAST_SAFE_TOTAL

LIMITS = range(LAST_SAFE_TOTAL, TARGET)  # a lower limit would refuse rolls that cannot bust


class Pupil(NamedTuple):
    name: str
    limit: int  # the highest total on which they roll
    behind: int  # their limit when they are behind


class ClassList(NamedTuple):
    id: str
    title: str  # empty until it is given one
    pupils: tuple[Pupil, ...] = ()


def new_class_list(title: str) -> ClassList:
    return ClassList(os.urandom(8).hex(), title)


def details_of(class_list: ClassList) -> dict[str, Any]:
    limits = [[pupil.limit, pupil.behind] for pupil in class_list.pupils]
    return {"title": class_list.title, "limits": limits}


def decode(id_: str, players: Players, details: Any) -> ClassList:
    limits = details["limits"]
    if not all(type(limit) is int and limit in LIMITS for pair in limits for limit in pair):
        raise ValueError("A limit is out of range.")
    pupils = (Pupil(player.name, *pair) for player, pair in zip(players, limits, strict=True))
    return ClassList(id_, str(details["title"]), tuple(pupils))
