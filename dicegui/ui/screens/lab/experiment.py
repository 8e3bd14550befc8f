"""What the Lab plays, off the window's thread, and the CSV file that comes of it."""

from typing import NamedTuple, TextIO

from dicegui import simulation
from dicegui.game.record import forgotten_name
from dicegui.history.class_lists import Pupil
from dicegui.history.edits import Edit
from dicegui.history.sheet import Cells, Sheet, as_text
from dicegui.simulation import Snapshot
from dicegui.tasks import Progress
from dicegui.ui.screens.lab.entrants import (
    Entrant,
    has_ready_made_name,
    in_english,
    limits_of,
    strategy_of,
)

Curve = list[Snapshot]  # ends with the latest

_SPACING = 1.25  # each point of a curve has so many times the matches of the one before, or more
_COLUMNS = "seat,strategy,start_points,matches,share,margin,bust_rate,games_per_match"
_TOURNAMENT_COLUMNS = (
    "place,strategy,limit,limit_behind,start_points,matches,matches_played,"
    "share,margin,best_place,worst_place,bust_rate,games_per_match"
)


class Experiment(NamedTuple):
    entrants: list[Entrant]
    start_points: int
    matches: int
    is_tournament: bool

    def play(self, seed: int | None, progress: Progress) -> None:
        """Report the curve so far after each step."""
        steps = simulation.tournament_in_steps if self.is_tournament else simulation.run_in_steps
        curve: Curve = []
        for latest in steps(map(strategy_of, self.entrants), self.matches, seed, self.start_points):
            is_crowded = len(curve) > 1 and curve[-1].matches < curve[-2].matches * _SPACING
            curve = [*(curve[:-1] if is_crowded else curve), latest]
            progress(curve)

    def after(self, edit: Edit) -> "Experiment":
        """A forgotten pupil keeps their result, but not their name."""
        entrants = [
            each._replace(name=forgotten_name(1))
            if isinstance(each, Pupil) and not edit.name_after(each.name)
            else each
            for each in self.entrants
        ]
        return self._replace(entrants=entrants)

    def write_csv(self, curve: Curve, file: TextIO, progress: Progress, semicolons: bool) -> None:
        """Write a row for each strategy at each point of the curve."""
        sheet = Sheet(file, _TOURNAMENT_COLUMNS if self.is_tournament else _COLUMNS, semicolons)
        for snapshot in curve:
            if self.is_tournament:
                sheet.write(self._place_row(snapshot, each) for each in snapshot.ranking)
            else:
                sheet.write(self._seat_row(snapshot, each) for each in range(len(self.entrants)))

    def _seat_row(self, snapshot: Snapshot, seat: int) -> Cells:
        return [
            *(seat + 1, _in_the_file(self.entrants[seat]), self.start_points, snapshot.matches),
            *(snapshot.shares[seat], snapshot.margins[seat]),
            *(snapshot.bust_rates[seat], snapshot.games_per_match),
        ]

    def _place_row(self, snapshot: Snapshot, index: int) -> Cells:
        entrant = self.entrants[index]
        return [
            *(snapshot.ranking.index(index) + 1, _in_the_file(entrant)),
            *(limits_of(entrant) or ("", "")),
            *(self.start_points, snapshot.matches, snapshot.matches_of[index]),
            *(snapshot.shares[index], snapshot.margins[index], *snapshot.possible_places[index]),
            *(snapshot.bust_rates[index], snapshot.games_per_match),
        ]


def _in_the_file(entrant: Entrant) -> str:
    if not isinstance(entrant, Pupil):
        return in_english(entrant)
    return as_text(f"{entrant.name} (yours)" if has_ready_made_name(entrant) else entrant.name)
