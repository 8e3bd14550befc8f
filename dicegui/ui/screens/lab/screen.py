"""The Strategy Lab: many matches between strategies, none of which enters the history."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabWidget

from dicegui.history.class_lists import ClassList, new_class_list
from dicegui.history.store import Contents
from dicegui.tasks import Task
from dicegui.ui.screens.lab.experiment import Curve
from dicegui.ui.screens.lab.own_strategies import OwnStrategies
from dicegui.ui.screens.lab.pages import ExperimentPage, TablePage, TournamentPage
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.screens.screen import Screen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import translator

tr = translator("lab")
_REDRAW_MILLISECONDS = 150  # numbers that change faster cannot be read


class LabScreen(Screen):
    help_page = "lesson"
    fewest_lines = 20

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings)
        self._autosave, self._list = autosave, new_class_list("")
        self.seed: int | None = None  # for tests and pictures; a player gets new dice each time
        self._task: Task | None = None
        self._redraw = QTimer(self, interval=_REDRAW_MILLISECONDS)
        self._redraw.timeout.connect(lambda: self._playing.show_progress())

        self.table, self.tournament = TablePage(), TournamentPage()
        self._playing: ExperimentPage = self.table
        self.strategies = OwnStrategies([])
        self.strategies.changed.connect(self._keep_strategies)
        self.strategies.said.connect(self.speech.say)
        self.tabs = QTabWidget()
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
        self._offer_strategies()
        self._update_buttons()
        self.tabs.setCurrentIndex(settings.recall("lab_part", 0) % self.tabs.count())
        firsts = self.table.seats[0], self.tournament.field, self.strategies.name
        firsts[self.tabs.currentIndex()].setFocus()
        autosave.changed.connect(self._read_lists)
        self._read_lists()

    @property
    def is_playing(self) -> bool:
        return self._task is not None

    def _page(self) -> ExperimentPage | None:
        page = self.tabs.currentWidget()
        return page if isinstance(page, ExperimentPage) else None

    def _show_tab(self) -> None:
        self.settings.remember("lab_part", self.tabs.currentIndex())
        self.tournament.chart.updateGeometry()
        if not self._page() and not self.tabs.tabBar().hasFocus():
            self.strategies.name.setFocus()
        self._update_buttons()

    def _start_or_stop(self) -> None:
        if self.is_playing:
            self._finish()
        elif page := self._page():
            self._playing = page
            page.begin()
            play = partial(page.experiment.play, self.seed)
            self._task = Task(
                self, play, lambda _: self._finish(), on_progress=self._take_in, gives_way=True
            )
            self._redraw.start()
            self.status.clear()
            self.start.setFocus()
            self._update_buttons()

    def _take_in(self, curve: Curve) -> None:
        self._playing.curve = curve
        if not self.window().isVisible():  # a closed Lab must not keep the computer busy for hours
            self._finish()

    def _finish(self) -> None:
        assert self._task
        self._task.cancel()  # without waiting for it, as an Expert may be deep in thought
        self._task = None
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

    def _keep_strategies(self) -> None:
        self._list = self._list._replace(pupils=tuple(self.strategies.own))
        self._autosave.keep(self._list)
        self._offer_strategies()

    def _read_lists(self) -> None:
        history = self._autosave.history
        history.run(self, history.store.contents, self._take_lists)

    def _take_lists(self, history: Contents) -> None:
        waiting = [each for each in self._autosave.waiting.values() if isinstance(each, ClassList)]
        lists = {each.id: each for each in history.class_lists + waiting}
        self._list = lists.get(self._list.id) or next(iter(lists.values()), new_class_list(""))
        if list(self._list.pupils) != self.strategies.own:
            self.strategies.show_list(list(self._list.pupils))
            self._offer_strategies()

    def _offer_strategies(self) -> None:
        self.table.offer(self.strategies.own)
        self.tournament.offer(self.strategies.own)

    def _export_results(self) -> None:
        if page := self._page():
            write = partial(page.experiment.write_csv, page.curve[-1:])
            save_csv(self, f"dice-blackjack-{page.chart.file_name}.csv", write)

    def _export_curve(self) -> None:
        if page := self._page():
            write = partial(page.experiment.write_csv, page.curve)
            save_csv(self, f"dice-blackjack-{page.chart.file_name}-curve.csv", write)
