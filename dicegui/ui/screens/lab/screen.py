"""The Strategy Lab: many matches between strategies, none of which enters the history."""

from functools import partial
from typing import Self

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialogButtonBox, QTabWidget

from dicegui.history.edits import Edit
from dicegui.tasks import Task
from dicegui.ui.screens.lab import list_words
from dicegui.ui.screens.lab.experiment import Curve, Experiment
from dicegui.ui.screens.lab.lists import ClassLists
from dicegui.ui.screens.lab.own_strategies import OwnStrategies
from dicegui.ui.screens.lab.pages import ExperimentPage, TablePage, TournamentPage
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import translator

tr = translator("lab")
_REDRAW_MILLISECONDS = 150  # numbers that change faster cannot be read


class _Run(QObject):
    """An experiment under way, which one screen can hand on to another."""

    stepped = Signal(object)  # the Curve so far
    ended = Signal(object)

    def __init__(self, experiment: Experiment, seed: int | None) -> None:
        super().__init__()
        play = partial(experiment.play, seed)
        self.task = Task(self, play, self.ended.emit, on_progress=self.stepped.emit, gives_way=True)


class _Pages(QTabWidget):
    """Tabs inside a tab. Qt's own would keep Ctrl+Tab going round them for ever."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def turn(self, event: QKeyEvent) -> None:
        """Follow Ctrl+Tab. Past either end, let it go on to the window's own tabs too."""
        before = self.currentIndex()
        super().keyPressEvent(event)
        event.setAccepted(abs(self.currentIndex() - before) == 1)


class LabScreen(Screen):
    help_page = "lab"
    fewest_lines = 20

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings)
        self.seed: int | None = None  # for tests and pictures; a player gets new dice each time
        self._run: _Run | None = None
        self._redraw = QTimer(self, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(lambda: self._playing.show_progress())

        self.table, self.tournament = TablePage(), TournamentPage()
        self._playing: ExperimentPage = self.table
        self.lists = ClassLists(self, autosave, settings)
        self.lists.changed.connect(self._offer_strategies)
        self.lists.was_read.connect(self._tell_if_unread)
        self.strategies = OwnStrategies(self.lists)
        self.strategies.reported.connect(self.report)
        self.strategies.said.connect(self.speech.say)
        self.tabs = _Pages()
        #: A tab: 3 to 5 strategies play every match together.
        self.tabs.addTab(self.table, tr("One Table"))
        #: A tab: up to 40 strategies play, three at a time.
        self.tabs.addTab(self.tournament, tr("Tournament"))
        #: A tab: the list of strategies that the players have made.
        self.tabs.addTab(self.strategies, tr("Your Strategies"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.tabs.tabBar().setAccessibleName(tr("Strategy Lab"))
        self.body.addWidget(self.tabs)

        self.start = self.add_button("", self._start_or_stop, is_primary=True)
        #: A button: saves the last numbers as a spreadsheet file.
        self.export = self.add_button(tr("&Export Results…"), self._export_results)
        #: A button: saves the numbers at each stage, from few matches to many.
        self.export_curve = self.add_button(tr("Export Chart N&umbers…"), self._export_curve)
        for button in self.strategies.undo, self.strategies.redo:
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        self._offer_strategies()
        self._update_buttons()
        self.tabs.setCurrentIndex(settings.recall("lab_part", 0) % self.tabs.count())
        firsts = self.table.seats[0], self.tournament.field, self.strategies.name
        firsts[self.tabs.currentIndex()].setFocus()
        autosave.changed.connect(self._read_if_seen)
        autosave.edited.connect(self._follow_edit)

    @property
    def is_playing(self) -> bool:
        return self._run is not None

    def take_over(self, old: Self) -> None:
        self.seed = old.seed
        self.lists.take_over(old.lists)
        self.strategies.take_over(old.strategies)
        self.table.take_over(old.table)
        self.tournament.take_over(old.tournament)
        self.tabs.setCurrentIndex(old.tabs.currentIndex())
        if run := old._run:
            run.stepped.disconnect()
            run.ended.disconnect()
            self._watch(run, self.tournament if old._playing.is_tournament else self.table)
        self._update_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.lists.read()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if not event.isAccepted():
            self.tabs.turn(event)

    def _page(self) -> ExperimentPage | None:
        page = self.tabs.currentWidget()
        return page if isinstance(page, ExperimentPage) else None

    def _show_tab(self) -> None:
        self.settings.remember("lab_part", self.tabs.currentIndex())
        self.status.clear()
        self.tournament.chart.updateGeometry()
        if not self._page() and not self.tabs.tabBar().hasFocus():
            self.strategies.name.setFocus()
        self._update_buttons()

    def _start_or_stop(self) -> None:
        if self.is_playing:
            self._finish()
        elif page := self._page():
            page.begin()
            self._watch(_Run(page.experiment, self.seed), page)
            self.status.clear()
            self.start.setFocus()
            self._update_buttons()

    def _watch(self, run: _Run, page: ExperimentPage) -> None:
        self._run, self._playing = run, page
        run.setParent(self)
        run.stepped.connect(self._take_in)
        run.ended.connect(self._finish)
        page.show_progress()
        self._redraw.start()

    def _take_in(self, curve: Curve) -> None:
        self._playing.curve = curve
        if not self.window().isVisible():  # a closed Lab must not keep the computer busy for hours
            self._finish()

    def _finish(self) -> None:
        assert self._run
        self._run.task.cancel()  # without waiting for it, as an Expert may be deep in thought
        self._run.deleteLater()
        self._run = None
        self._redraw.stop()
        self.speech.say(self._playing.show_result())
        self._update_buttons()

    def _update_buttons(self) -> None:
        page = self._page()
        #: One button, which starts or stops the matches.
        self.start.setText(tr("&Stop") if self.is_playing else tr("&Start"))
        self.start.setVisible(bool(page) or self.is_playing)
        self.on_enter = self.start if page else self.strategies.add
        for button in self.export, self.export_curve:
            button.setVisible(bool(page))
            button.setEnabled(bool(page and page.curve) and not self.is_playing)
        for button in self.strategies.undo, self.strategies.redo:
            button.setVisible(not page)

    def _offer_strategies(self) -> None:
        chosen, titles = self.lists.chosen.now, list_words.titles(self.lists.all)
        self.table.offer([*chosen.pupils])
        self.tournament.offer([*chosen.pupils])
        #: Says which list will play in the tournament. {title} is a list's name, such as "7B".
        told = tr("List: {title}").format(title=titles[chosen.id])
        self.tournament.list_title.setText(told if len(titles) > 1 else "")

    def _read_if_seen(self) -> None:
        if self.isVisible():
            self.lists.read()

    def _tell_if_unread(self, trouble: OSError | None) -> None:
        told = list_words.not_read(trouble) if trouble else ""
        if told != self.note.text():
            self.note.setText(told)
            self.note.setVisible(bool(told))
            self.speech.say(told)

    def _follow_edit(self, edit: Edit) -> None:
        """A forgotten name must be gone from wherever it was typed or shown."""
        if edit.leaves_no_trace:
            self.strategies.clear_form()
            self.table.follow_edit(edit)
            self.tournament.follow_edit(edit)
            if self.is_playing:
                self._playing.show_progress()
            self.status.clear()
            self.speech.start_afresh()

    def _export_results(self) -> None:
        if page := self._page():
            write = partial(page.experiment.write_csv, page.curve[-1:])
            save_csv(self, f"dice-blackjack-{page.chart.file_name}.csv", write)

    def _export_curve(self) -> None:
        if page := self._page():
            write = partial(page.experiment.write_csv, page.curve)
            save_csv(self, f"dice-blackjack-{page.chart.file_name}-curve.csv", write)
