"""The Lab's two pages that play: one table, and the tournament."""

from enum import Enum, auto
from typing import Self

from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui.game.record import LEVELS
from dicegui.history.class_lists import Pupil
from dicegui.history.edits import Edit
from dicegui.simulation import MAX_IN_TOURNAMENT
from dicegui.strategy.position import POINTS
from dicegui.ui.screens.lab import words
from dicegui.ui.screens.lab.entrants import READY_MADE, Entrant
from dicegui.ui.screens.lab.experiment import Curve, Experiment
from dicegui.ui.screens.lab.ranking_chart import RankingChart
from dicegui.ui.screens.lab.shares_chart import SharesChart
from dicegui.ui.text import players
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row

tr = translator("lab")
_FIRST_SEATING = 8, 9, 10, None, None
_MATCHES = 100, 1_000, 10_000, 100_000, 1_000_000


class ExperimentPage(QWidget):
    """Sets up an experiment, and shows the last one that was played."""

    is_tournament = False

    def __init__(self, chart: SharesChart | RankingChart, matches: int, explanation: str) -> None:
        super().__init__()
        self.experiment = Experiment([], POINTS[0], 0, self.is_tournament)  # none yet
        self.curve: Curve = []
        self.chart, self._explanation = chart, explanation
        chart.show_placeholder(words.invitation(self.is_tournament))
        #: For a screen reader: a list that chooses how many matches are played.
        self.matches = ValueBox[int](tr("Matches to play"), _MATCHES, words.match_count, matches)
        #: For a screen reader: the points that everyone has when a match begins.
        self.points = ValueBox(tr("Starting points"), POINTS, words.start_points, POINTS[0])
        self.verdict, self.note = Label(style="heading"), Label(style="note")
        self.verdict.hide()

    def entrants(self) -> list[Entrant]:
        raise NotImplementedError

    def begin(self) -> None:
        points, matches = self.points.value(), self.matches.value()
        self.experiment = Experiment(self.entrants(), points, matches, self.is_tournament)
        self.curve = []
        self.chart.show_placeholder("")
        self.note.clear()
        self.show_progress()

    def take_over(self, old: Self) -> None:
        boxes = zip(self.findChildren(ValueBox), old.findChildren(ValueBox), strict=True)
        for box, old_box in boxes:
            box.set_value(old_box.value())
        self.experiment, self.curve = old.experiment, old.curve
        if self.curve:
            self.show_result()

    def follow_edit(self, edit: Edit) -> None:
        self.experiment = self.experiment.after(edit)
        if self.curve:
            self.show_result()

    def show_progress(self) -> None:
        played = self.curve[-1].matches if self.curve else 0
        self.verdict.show()
        self.verdict.setText(words.played(played, self.experiment.matches))
        if self.curve:
            self.chart.show_curve(self.experiment, self.curve)
            self.note.setText(self._explanation)

    def show_result(self) -> str:
        """Return what a screen reader should say."""
        if not self.curve:
            self.chart.show_placeholder(words.invitation(self.is_tournament))
            return self.verdict.text()
        self.show_progress()
        so_far = words.so_far(self.curve[-1], self.experiment.matches)
        self.verdict.setText(words.verdict(self.curve[-1], words.names(self.experiment.entrants)))
        self.note.setText(sentences(so_far, self._explanation))
        return sentences(self.verdict.text(), so_far, self.chart.accessibleName())


class TablePage(ExperimentPage):
    def __init__(self) -> None:
        super().__init__(SharesChart(), 10_000, words.how_to_read())
        self._own: list[Pupil] = []
        self.seats = [
            ValueBox[Entrant | None](players.default_name(seat), [first], words.name, first)
            for seat, first in enumerate(_FIRST_SEATING, start=1)
        ]
        setup = column(dict.fromkeys(self.seats, 0), spacing=6)
        setup.addSpacing(14)
        setup.addLayout(column({self.matches: 0, self.points: 0}))
        setup.addStretch()
        for box in self.seats:  # a long name must not take the chart's room
            box.keep_narrow(12)
        results = column({self.verdict: 0, self.chart: 1, self.note: 0})
        self.setLayout(row({setup: 0, results: 1}, spacing=12))

    def offer(self, own: list[Pupil]) -> None:
        """A seat keeps a strategy whose name or limits have changed."""
        by_name = {each.name: each for each in own}
        changed = {old: new for old, new in zip(self._own, own, strict=False) if old != new}
        renamed = changed if len(changed) == 1 and len(own) == len(self._own) else {}
        self._own = own
        for seat, box in enumerate(self.seats):
            seated, empty = box.value(), [None] if seat >= rules.MIN_PLAYERS else []
            if isinstance(seated, Pupil):
                seated = by_name.get(seated.name) or renamed.get(seated, _FIRST_SEATING[seat])
            box.offer([*empty, *own, *READY_MADE], seated)
            box.set_value(seated)

    def entrants(self) -> list[Entrant]:
        return [entrant for box in self.seats if (entrant := box.value())]


class _Field(Enum):
    """Who plays in a tournament."""

    OWN = auto()
    WITH_COMPUTERS = auto()
    ALL = auto()


class TournamentPage(ExperimentPage):
    is_tournament = True

    def __init__(self) -> None:
        explanation = sentences(words.possible_places(), words.how_to_read())
        super().__init__(RankingChart(), 100_000, explanation)
        choices = {
            #: These three choose who plays in a tournament.
            _Field.OWN: tr("Your strategies"),
            #: "Your strategies, and the three computer players".
            _Field.WITH_COMPUTERS: tr("Yours and the computers"),
            _Field.ALL: tr("All strategies"),
        }
        #: For a screen reader: the name of a list.
        self.field = ValueBox[_Field](tr("Who plays"), [*_Field], choices.__getitem__, _Field.OWN)
        self.list_title = Label(style="note")
        self.list_title.setMinimumWidth(1)  # or a long one would widen the window
        setup = row({self.field: 0, self.matches: 0, self.points: 0, self.list_title: 1})
        self.setLayout(column({setup: 0, self.verdict: 0, self.chart: 1, self.note: 0}))

    def offer(self, own: list[Pupil]) -> None:
        """Offer only what makes a tournament that is neither too small nor too large."""
        self._fields: dict[_Field, list[Entrant]] = {
            _Field.OWN: [*own[:MAX_IN_TOURNAMENT]],  # a file from elsewhere may hold more
            _Field.WITH_COMPUTERS: [*own, *LEVELS],
            _Field.ALL: [*own, *READY_MADE],
        }
        sizes = range(rules.MIN_PLAYERS, MAX_IN_TOURNAMENT + 1)
        self.field.offer([field for field, each in self._fields.items() if len(each) in sizes])

    def entrants(self) -> list[Entrant]:
        return self._fields[self.field.value()]
