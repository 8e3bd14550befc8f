"""The Strategy Lab: many matches between strategies, none of which is stored."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, TextIO

from PySide6.QtCore import QDeadlineTimer, QTimer
from PySide6.QtWidgets import QWidget

from dicegui import rules, simulation
from dicegui.game.record import LEVELS
from dicegui.simulation import Tally
from dicegui.strategy.computers import STRATEGIES, roll_up_to
from dicegui.strategy.position import OPEN_TOTALS, POINTS
from dicegui.tasks import Progress, Task
from dicegui.ui.screens.lab import export, words
from dicegui.ui.screens.lab.shares_chart import SharesChart
from dicegui.ui.screens.lab.words import Entrant
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import players
from dicegui.ui.text.phrases import number, sentences, translator
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row

tr = translator("lab")
_FIRST_SEATING = 8, 9, 10, None, None
_MATCHES = 100, 1_000, 10_000, 100_000, 1_000_000
_STRETCH_MILLISECONDS = 100  # between redraws: figures that change faster cannot be read


class _Experiment(NamedTuple):
    entrants: list[Entrant]
    start_points: int
    matches: int


class LabScreen(Screen):
    help_page = "lesson"

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.note.setText(
            tr(
                "Each band shows where the true share is likely to be.",
            )
        )
        self.tally: Tally | None = None
        self._experiment: _Experiment
        self._steps: Iterator[Tally]
        self._task: Task | None = None
        # Playing and drawing take turns, since drawing takes twice as long beside a busy thread.
        self._next_stretch = QTimer(self, singleShot=True, interval=1)
        self._next_stretch.timeout.connect(self._play_on)

        self.seats = [_seat_box(seat, first) for seat, first in enumerate(_FIRST_SEATING, start=1)]
        self.points = ValueBox(tr("Starting points"), POINTS, players.points, rules.START_POINTS)
        self.matches = ValueBox[int](tr("Matches", "how many to play"), _MATCHES, number, 10_000)
        self.chart, self.count, self.verdict = SharesChart(), Label(style="note"), Label()
        self.verdict.setStyleSheet("font-weight: bold")
        self._setup = QWidget()
        self._setup.setLayout(setup := column({Label(tr("Strategies"), "note"): 0}, spacing=4))
        for box in self.seats:
            setup.addWidget(box)
        for setting in self.points, self.matches:
            setup.addSpacing(6)
            setup.addWidget(Label(setting.accessibleName(), "note"))
            setup.addWidget(setting)
        setup.addStretch()
        results = column({self.chart: 1, self.count: 0, self.verdict: 0}, spacing=4)
        self.body.addLayout(row({self._setup: 0, results: 1}, spacing=12))

        self.start = self.add_button(tr("&Start"), self._start_or_stop, is_primary=True)
        self.save = self.add_button(tr("&Export Results…"), self._ask_to_save)
        self.save.setEnabled(False)
        self.seats[0].setFocus()

    def _start_or_stop(self) -> None:
        if self._task:
            self._task.cancel()  # without waiting for it, as an Expert may be deep in thought
            self._finish()
            return
        entrants = [entrant for box in self.seats if (entrant := box.value())]
        self._experiment = _Experiment(entrants, self.points.value(), self.matches.value())
        self._names, self.tally = words.names(entrants), None
        self.chart.begin(self._names, self._experiment.matches)
        for label in self.count, self.verdict, self.status:
            label.clear()
        self.start.setText(tr("&Stop"))
        self.start.setFocus()
        self.save.setEnabled(False)
        self._steps = _steps(self._experiment)
        self._play_on()

    def _play_on(self) -> None:
        self._task = Task(self, partial(_stretch, self._steps), self._show_stretch)

    def _show_stretch(self, tallies: list[Tally]) -> None:
        for tally in tallies:
            self.chart.add(tally)
        self.tally = tallies[-1]
        self.chart.show_tally(self.tally)
        self.count.setText(words.so_far(self.tally, self._experiment.matches))
        if self.tally.matches == self._experiment.matches:
            self._finish()
        else:
            self._next_stretch.start()

    def _finish(self) -> None:
        self._task = None
        self._next_stretch.stop()
        self.start.setText(tr("&Start"))
        if self.tally:
            self.save.setEnabled(True)
            self.verdict.setText(words.verdict(self.tally, self._names))
            self.scrolling.ensureWidgetVisible(self.verdict)
        told = self.verdict.text(), self.count.text(), self.chart.accessibleName()
        self.speech.say(sentences(*told))

    def _ask_to_save(self) -> None:
        assert self.tally, "or the button would be disabled"
        save_csv(self, "dice-blackjack-lab.csv", partial(_write, self._experiment, self.tally))


def _seat_box(seat: int, first: Entrant | None) -> ValueBox[Entrant | None]:
    def word(entrant: Entrant | None) -> str:
        return words.strategy(entrant) if entrant else tr("Empty seat")

    empty = [None] if seat > rules.MIN_PLAYERS else []
    return ValueBox(players.default_name(seat), [*empty, *OPEN_TOTALS, *LEVELS], word, first)


def _steps(experiment: _Experiment) -> Iterator[Tally]:
    entrants, start_points, matches = experiment
    seated = [roll_up_to(each) if isinstance(each, int) else STRATEGIES[each] for each in entrants]
    return simulation.steps(seated, matches, start_points=start_points)


def _stretch(steps: Iterator[Tally], progress: Progress) -> list[Tally]:
    """Play on until it is time to redraw."""
    tallies, redraw = [], QDeadlineTimer(_STRETCH_MILLISECONDS)
    for tally in steps:
        progress(None)  # which is where Stop takes hold
        tallies.append(tally)
        if redraw.hasExpired():
            break
    return tallies


def _write(
    experiment: _Experiment, tally: Tally, file: TextIO, progress: Progress, semicolons: bool
) -> None:
    entrants = experiment.entrants
    in_english = [f"Roll up to {each}" if isinstance(each, int) else each for each in entrants]
    export.write_lab(tally, in_english, experiment.start_points, file, semicolons)
