"""The figures of all matches, added up."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import add

from dicegui._record import identity
from dicegui.history.figures import Figures, figures_of
from dicegui.history.store import Store
from dicegui.strategy.computers import Level


class Thrower(Enum):
    PEOPLE = auto()
    COMPUTERS = auto()


@dataclass
class Career:
    """One player's counts, in matches without the coach and with it."""

    name: str
    level: Level | None
    alone: Counter[str] = field(default_factory=Counter)
    coached: Counter[str] = field(default_factory=Counter)


@dataclass
class Statistics:
    careers: dict[tuple[str, Level | None], Career] = field(default_factory=dict)
    faces: dict[Thrower, list[int]] = field(
        default_factory=lambda: {thrower: [0] * 6 for thrower in Thrower}
    )
    skipped: int = 0

    def add(self, figures: Figures) -> None:
        name, level = figures["name"], figures["level"]
        if (who := identity(name, level)) not in self.careers:
            self.careers[who] = Career(name, level)
        career = self.careers[who]
        career.name = name  # as it was last typed
        (career.coached if figures["coached"] else career.alone).update(figures["counts"])
        group = Thrower.COMPUTERS if level else Thrower.PEOPLE
        self.faces[group] = list(map(add, self.faces[group], figures["faces"]))


def gather(store: Store, progress: Callable[[float], None]) -> Statistics:
    """Add up the whole history a page at a time, telling `progress` the share that is done."""
    statistics, count, done = Statistics(), store.count(), 0
    for rows in store.pages():
        matches = figures_of(store, rows)
        statistics.skipped += len(rows) - len(matches)
        for match in matches:
            for figures in match:
                statistics.add(figures)
        done += len(rows)
        progress(done / max(count, done))
    return statistics
