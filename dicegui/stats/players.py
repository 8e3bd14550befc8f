"""The figures of all matches, added up. Its size follows the players, not the matches."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from operator import add
from typing import NamedTuple

from dicegui.game.record import Level, identity
from dicegui.history.store import Store
from dicegui.stats.summary import Figures, Mistake, PlayerFigures, work_out
from dicegui.strategy.position import Choice, Position, Standing
from dicegui.strategy.practice import QUESTIONS

MOST_STRETCHES = 40
_SHORTEST_STRETCH = 10  # risky choices; fewer would chart mostly noise


class Thrower(Enum):
    PEOPLE = auto()  # with the program's dice
    COMPUTERS = auto()
    REAL_DICE = auto()  # people with their own


class Stretch(NamedTuple):
    """Some matches in a row: one point on the chart of a player's progress."""

    first_day: date
    last_day: date
    risky_choices: int
    given_up: float

    @property
    def given_up_per_choice(self) -> float:
        return self.given_up / self.risky_choices

    def followed_by(self, later: "Stretch") -> "Stretch":
        choices, given_up = self.risky_choices + later.risky_choices, self.given_up + later.given_up
        return Stretch(self.first_day, later.last_day, choices, given_up)


class Habit(NamedTuple):
    """A kind of costly choice, such as rolling on 10 when ahead."""

    choice: Choice
    total: int
    standing: Standing  # against the highest other total that is not bust
    times: int  # how often it was not the best choice
    given_up: float  # over all those times


class Career:
    """One player's figures. A choice is risky if a face could bust, or if it cost something."""

    def __init__(self, name: str, level: Level | None) -> None:
        self.name = name
        self.level = level
        self.counts: Counter[str] = Counter()  # by the names in `figures.work_out`
        self.progress: list[Stretch] = []  # oldest first
        self._stretch_length = _SHORTEST_STRETCH
        self._habit_times: Counter[tuple[Choice, int, Standing]] = Counter()
        self._habit_costs: dict[tuple[Choice, int, Standing], float] = defaultdict(float)
        self._costliest: dict[Position, float] = {}
        self._cost_to_exceed = 0.0  # for a place among the costliest

    @property
    def best_move_share(self) -> float | None:
        """The share of risky choices that were the best, if there were any."""
        risky = self.counts["risky_choices"]
        return 1 - self._habit_times.total() / risky if risky else None

    @property
    def given_up_per_choice(self) -> float | None:
        """The mean chance given up by a risky choice, if there were any."""
        risky = self.counts["risky_choices"]
        return sum(self._habit_costs.values()) / risky if risky else None

    @property
    def costliest_habit(self) -> Habit | None:
        if not self._habit_costs:
            return None
        kind = max(self._habit_costs, key=self._habit_costs.__getitem__)
        return Habit(*kind, self._habit_times[kind], self._habit_costs[kind])

    @property
    def costliest_positions(self) -> list[Position]:
        """Enough for a round of practice, the costliest first."""
        return sorted(self._costliest, key=self._costliest.__getitem__, reverse=True)

    def add(self, figures: PlayerFigures, day: date) -> None:
        self.name = figures["name"]  # as it was last typed
        self.counts.update(figures["counts"])
        for mistake in figures["mistakes"]:
            self._add_mistake(mistake)
        if risky := figures["counts"]["risky_choices"]:
            given_up = sum(mistake[0] for mistake in figures["mistakes"])
            self._add_to_progress(Stretch(day, day, risky, given_up))

    def _add_mistake(self, mistake: Mistake) -> None:
        cost, choice, standing, points, totals, turn = mistake
        kind = choice, totals[turn], standing
        self._habit_times[kind] += 1
        self._habit_costs[kind] += cost
        if cost > self._cost_to_exceed:
            self._costliest[Position(points, totals, turn)] = cost
            if len(self._costliest) > QUESTIONS:
                self._cost_to_exceed = self._costliest.pop(self.costliest_positions[-1])

    def _add_to_progress(self, match: Stretch) -> None:
        """Fill the last stretch or start a new one. When there are too many, join them in twos."""
        stretches = self.progress
        if stretches and stretches[-1].risky_choices < self._stretch_length:
            stretches[-1] = stretches[-1].followed_by(match)
            return
        if len(stretches) == MOST_STRETCHES:
            stretches[:] = map(Stretch.followed_by, stretches[::2], stretches[1::2])
            self._stretch_length *= 2
        stretches.append(match)


@dataclass
class Statistics:
    careers: dict[tuple[str, Level | None], Career] = field(default_factory=dict)
    faces: dict[Thrower, list[int]] = field(
        default_factory=lambda: {thrower: [0] * 6 for thrower in Thrower}
    )
    skipped: int = 0

    def add(self, match: Figures) -> None:
        day = date.fromisoformat(match["started"])
        people = Thrower.REAL_DICE if match["real_dice"] else Thrower.PEOPLE
        for player in match["players"]:
            name, level = player["name"], player["level"]
            if (who := identity(name, level)) not in self.careers:
                self.careers[who] = Career(name, level)
            self.careers[who].add(player, day)
            thrower = Thrower.COMPUTERS if level else people
            self.faces[thrower] = list(map(add, self.faces[thrower], player["faces"]))


def gather(
    store: Store, progress: Callable[[float], None], leave_out: str | None = None
) -> Statistics:
    """Add up the history a page at a time, telling `progress` the share that is done.

    `leave_out` is the id of the running match, whose figures would coach its players.
    """
    statistics = Statistics()
    for _, record in store.every_record(progress):
        if not record:
            statistics.skipped += 1
        elif record["id"] != leave_out:
            statistics.add(work_out(record))
    return statistics
