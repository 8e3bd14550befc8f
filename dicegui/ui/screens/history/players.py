"""What each player's matches add up to, and renaming or forgetting a person."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Self, TextIO

from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from dicegui.game.record import Identity, Record, identity
from dicegui.history import export
from dicegui.history.costs import Chosen
from dicegui.history.edits import Edit, Forget, Rename
from dicegui.history.players import Player
from dicegui.history.store import Contents, Store
from dicegui.stats import careers, recent
from dicegui.stats.careers import Career, MatchChoices
from dicegui.stats.finding import Catalogue, Evening
from dicegui.stats.head_to_head import Rivalry, rivalries
from dicegui.tasks import Progress
from dicegui.ui.screens import renaming
from dicegui.ui.screens.editing import make_edit
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.filtered import FilteredScreen, SharedFilter
from dicegui.ui.screens.history.head_to_head import HeadToHead
from dicegui.ui.screens.history.player_card import PlayerCard
from dicegui.ui.screens.history.progress_chart import ProgressChart
from dicegui.ui.screens.history.sorting import make_sortable
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files, players
from dicegui.ui.text.phrases import chance, number, sentences, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Grid, Row
from dicegui.ui.widgets.layouts import column, row

tr = translator("history")
_Export = Callable[[Iterable[Record], TextIO, bool], None]


class PlayersScreen(FilteredScreen):
    help_page = "players"
    fewest_lines = 20

    def __init__(self, settings: Settings, autosave: Autosave, shared: SharedFilter) -> None:
        super().__init__(settings, autosave, shared)
        self._history = Contents([], [], [], 0)  # without the running match, which would give hints
        self._careers: list[Career] = []
        self._to_choose: Identity | None = None  # once the table has them
        self._is_filling = False
        self.players = Grid(tr("Players"), words.player_headings())
        self.players.setMinimumWidth(1)  # on a small screen it scrolls, and not the whole page
        make_sortable(self.players, settings, "players_order", at_first=(0, False))
        self.chart, self.card = ProgressChart(), PlayerCard()
        self.head_to_head, self.tabs = HeadToHead(), QTabBar(expanding=False, drawBase=False)
        #: A tab: whether the selected player is getting better.
        self.tabs.addTab(tr("Progress"))
        self.tabs.addTab(self.head_to_head.accessibleName())
        self.tabs.setObjectName("tight")
        #: For screen readers: the two tabs under the table of players.
        self.tabs.setAccessibleName(tr("About the selected player"))
        pages, progress = QStackedLayout(), QWidget()  # a QTabWidget would cut wrapped words off
        progress.setLayout(row({self.chart: 34, self.card: 66}))
        self.body.addWidget(self.players, 1)
        self.body.addLayout(column({self.tabs: 0, pages: 1}, 0), 1)
        pages.addWidget(progress)
        pages.addWidget(self.head_to_head)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        self.rename = self.add_button(tr("&Rename…"), self._ask_for_name)
        #: A button: remove the selected person from the history.
        self.forget = self.add_button(tr("&Forget…"), self._ask_to_forget)
        self.export = self.add_button(
            #: A button: save a spreadsheet file with every roll and miss.
            tr("Export R&olls…"),
            partial(self._ask_to_export, "moves", export.write_moves),
        )
        self.export_results = self.add_button(
            #: A button: save a spreadsheet file of results.
            tr("&Export Results…"),
            partial(self._ask_to_export, "results", export.write_results),
        )
        self.players.setFocus()
        self.players.said.connect(self.report)
        self.head_to_head.said.connect(self.report)
        self.players.selectionModel().selectionChanged.connect(self._show_chosen)
        autosave.edited.connect(self._follow_edit)
        self._show_chosen()

    @property
    def _player(self) -> Player | None:
        chosen = self.players.chosen
        return None if chosen is None else self._careers[chosen].player

    def take_over(self, old: Self) -> None:
        self._to_choose = old._player and identity(old._player.name, old._player.level)
        self.tabs.setCurrentIndex(old.tabs.currentIndex())

    def show_found(self, found: list[Evening]) -> None:
        def work(progress: Progress) -> tuple[Contents, list[Career]]:
            history = catalogue.narrowed(found)
            past = history.without(running)
            seated = running if len(past.matches) < len(history.matches) else None
            # A filter is about matches, so it leaves out those who have only practised.
            listed = careers.careers(past._replace(rounds=[]) if is_filtered else past, seated)
            return past, [Career(_recoloured(who, catalogue), tally) for who, tally in listed]

        catalogue, running, is_filtered = self.catalogue, self.running, self.wanted.is_on
        self.run(words.reading(), work, lambda result: self._show_careers(*result))

    def show_nothing(self, why: str) -> None:
        self.players.placeholder = why
        self.players.show_rows([])
        self._history, self._careers = Contents([], [], [], 0), []
        self._show_chosen()

    def _follow_edit(self, edit: Edit) -> None:
        if isinstance(edit, Rename):
            self._to_choose = identity(edit.new_name, None)

    def _show_careers(self, history: Contents, found: list[Career]) -> None:
        grid, self._history, self._careers = self.players, history, found
        keys = [identity(player.name, player.level) for player, _ in found]
        grid.placeholder = words.none_found() if self.catalogue.evenings else words.no_players()
        self._is_filling = True  # or the card would be worked out twice
        grid.show_rows([_cells(career) for career in found], keys)
        self.show_note(words.players_note(bool(self.running)), history.damaged)
        wanted, self._to_choose = self._to_choose, None
        if keys and grid.chosen is None:
            people = (n for n, (_, level) in enumerate(keys) if not level)
            grid.choose(keys.index(wanted) if wanted in keys else next(people, 0))
        self._is_filling = False
        self._show_chosen()

    def _show_chosen(self) -> None:
        if self._is_filling:
            return
        player = self._player
        for button in self.rename, self.forget:
            button.setEnabled(bool(player and not player.level) and len(self.players.selected) == 1)
        if player:
            work = partial(_choices, self.store, player, self._history)
            self.run(words.reading(), work, lambda found: self._show_choices(player, *found))
        else:
            self.chart.show_placeholder(tr("Select a player to see their progress."))
            self.card.clear()
            self.head_to_head.clear()

    def _show_choices(
        self, player: Player, series: list[MatchChoices], last: list[Chosen], met: list[Rivalry]
    ) -> None:
        if player == self._player:
            self.head_to_head.show_player(player, met, self.catalogue)
            self.card.show_player(player, series, self._history.rounds_of(player.name))
            self.card.habits.show_choices(player, last)
            self.chart.show_progress(player, series)
            # Tab does not stop on the card's text, so a screen reader gets it with the chart.
            self.chart.setAccessibleName(sentences(self.chart.accessibleName(), self.card.text()))

    def _ask_for_name(self) -> None:
        assert self._player
        renaming.ask_for_name(self, self.autosave, self._player.name, self.report)

    def _ask_to_forget(self) -> None:
        assert self._player
        edit, unsaved = Forget(self._player.name), self.autosave.unsaved

        def count(progress: Progress) -> str:
            history = self.store.contents(progress)
            reach = edit.reach(recent.tables(history, unsaved))
            has_damage = bool(history.damaged or self.store.set_aside_files())
            return words.forget_question(edit.name, reach, has_damage)

        def ask(question: str) -> None:
            if self.isVisible():
                #: The two answers to "Forget {name}?"
                messages.ask(self, question, tr("&Forget"), forget, tr("&Keep Person"))

        #: It must not repeat the name, which is gone.
        done = partial(self.report, tr("This person is no longer in the history."))
        forget = partial(make_edit, self, self.autosave, edit, done)
        self.run(words.reading(), count, ask, is_awaited=True)  # even if a match ends meanwhile

    def _ask_to_export(self, name: str, write: _Export) -> None:
        def write_all(file: TextIO, progress: Progress, semicolons: bool) -> str:
            catalogue = Catalogue(self.store.contents(), running := self.running)
            history = catalogue.narrowed(catalogue.find(wanted, datetime.now().astimezone()))
            ids = [match.id for match in history.without(running).matches]
            stored = (record for record, _ in self.store.records(ids, progress))
            last = [running] if running and len(ids) < len(history.matches) else []
            write(chain(stored, last), file, semicolons)
            return sentences(
                words.filtered_export(wanted, len(history.matches)) if wanted.is_on else "",
                files.skipped(history.damaged) if history.damaged else "",
            )

        wanted = self.wanted
        save_csv(self, f"dice-blackjack-{name}{'-filtered' * wanted.is_on}.csv", write_all)


def _recoloured(player: Player, catalogue: Catalogue) -> Player:
    return player._replace(colour=catalogue.colour_of(player))


def _choices(
    store: Store, player: Player, history: Contents, progress: Progress
) -> tuple[list[MatchChoices], list[Chosen], list[Rivalry]]:
    seats = careers.seats_of(identity(player.name, player.level), history.matches)
    return careers.series(seats), careers.recent_choices(store, seats), rivalries(seats)


def _cells(career: Career) -> Row:
    (name, level, colour), tally = career
    return [
        ColouredName(name, colour),
        players.role(level),
        Number(tally.matches, number(tally.matches)),
        Number(tally.matches_won, number(tally.matches_won)),
        Number(tally.matches_coached, number(tally.matches_coached)),
        Number(tally.games_won, words.out_of(tally.games_won, tally.games)),
        _share(tally.busts, tally.games),
        _share(tally.choices - tally.mistakes, tally.choices, colour),
    ]


def _share(part: int, whole: int, colour: int | None = None) -> Number:
    return (
        Number(part / whole, chance(part / whole), colour) if whole else Number(-1, "\N{EN DASH}")
    )
