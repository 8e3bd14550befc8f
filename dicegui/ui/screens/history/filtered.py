"""What Matches and Players share: one filter, and the history that it searches."""

from datetime import datetime
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout

from dicegui.history.edits import Delete, Edit
from dicegui.history.store import Contents
from dicegui.stats.finding import Catalogue, Evening, Filter
from dicegui.tasks import Progress
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.filter_bar import FilterBar
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings

_NOTHING = Catalogue(Contents([], [], [], 0))


class SharedFilter:
    """Outlives the screens, as when the language changes. It has names, so it is never stored."""

    def __init__(self, autosave: Autosave) -> None:
        self.wanted = Filter()
        autosave.edited.connect(self._follow_edit)

    def _follow_edit(self, edit: Edit) -> None:
        self.wanted = self.wanted.after(edit)


class FilteredScreen(HistoryScreen):
    """Calls `show_found` whenever the history or the filter has changed."""

    def __init__(self, settings: Settings, autosave: Autosave, shared: SharedFilter) -> None:
        super().__init__(settings, autosave)
        self.catalogue, self._shared = _NOTHING, shared
        self._searched = shared.wanted  # the other screen may change the filter meanwhile
        self.filter = FilterBar()
        cast(QBoxLayout, self.layout()).insertWidget(0, self.filter)
        self.filter.chosen.connect(self._choose)
        autosave.edited.connect(self._drop_names)

    @property
    def wanted(self) -> Filter:
        return self._shared.wanted

    def show_found(self, found: list[Evening]) -> None:
        raise NotImplementedError

    def show_nothing(self, why: str) -> None:
        """Let go of every row and name."""
        raise NotImplementedError

    def read(self) -> None:
        def work(progress: Progress) -> Catalogue:
            return Catalogue(self.store.contents(progress), running)

        running = self.running
        if self.catalogue is _NOTHING:
            self._empty(words.reading())
        self.run(words.reading(), work, self._take, self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        if self._searched != self.wanted and self.catalogue is not _NOTHING:
            self.status.clear()
            self._search()
        super().showEvent(event)

    def _take(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._search()

    def _choose(self, wanted: Filter) -> None:
        self._shared.wanted = wanted
        if self.catalogue is not _NOTHING:
            self.report(words.found(sum(map(len, self._search()))))

    def _search(self) -> list[Evening]:
        self._searched = self.wanted
        self.filter.show_filter(self.wanted, self.catalogue.people)
        found = self.catalogue.find(self.wanted, datetime.now().astimezone())
        self.show_found(found)
        return found

    def _fail(self, trouble: OSError) -> None:
        self._empty(words.unreadable())
        self.report_trouble(trouble)

    def _drop_names(self, edit: Edit) -> None:
        if not isinstance(edit, Delete):  # names may have gone, even if nobody is looking now
            self._empty(words.reading())

    def _empty(self, why: str) -> None:
        self.catalogue = _NOTHING
        self.filter.show_filter(self.wanted, [])
        self.show_nothing(why)
