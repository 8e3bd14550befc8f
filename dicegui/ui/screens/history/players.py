"""What each player's matches add up to, and renaming or forgetting a person."""

from collections.abc import Callable
from functools import partial
from typing import TextIO

from PySide6.QtCore import Signal

from dicegui.game.record import Record, identity
from dicegui.history import export
from dicegui.history.edits import Edit, Forget, PersonEdit, Reach, Rename
from dicegui.history.rounds import Round
from dicegui.history.store import Store
from dicegui.stats import careers
from dicegui.stats.careers import Career, Choices, Overview, Situation
from dicegui.strategy import practice
from dicegui.strategy.position import Position, standing
from dicegui.tasks import Progress
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.player_card import PlayerCard
from dicegui.ui.screens.history.progress_chart import ProgressChart
from dicegui.ui.screens.history.rename_dialog import RenameDialog
from dicegui.ui.screens.history.table_screen import TableScreen
from dicegui.ui.screens.saving import save_csv
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text import files, players
from dicegui.ui.text.phrases import chance, number, sentences, translator
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Grid, Row
from dicegui.ui.widgets.layouts import row

tr = translator("history")
_Export = Callable[[Store, TextIO, Progress, bool], int]


class PlayersScreen(TableScreen):
    help_page = "history#Players"
    fewest_lines = 20
    practice_wanted = Signal(str, object)  # a person, and a list of the positions to practise

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self._careers: list[Career] = []
        self._renamed_to = ""  # the person to select once the table has their new name
        self.players = Grid(tr("Players"), words.player_headings())
        self.players.setMinimumWidth(1)  # on a small screen it scrolls, and not the whole page
        self.make_sortable(self.players, "players_order", (0, False))
        self.chart, self.card = ProgressChart(), PlayerCard()
        self.body.addWidget(self.players, 1)
        self.body.addLayout(row({self.chart: 38, self.card: 62}), 1)
        self.rename = self.add_button(tr("&Rename…"), self._ask_for_name)
        #: A button: remove the selected person from the history.
        self.forget = self.add_button(tr("&Forget…"), lambda: self._ask(Forget(self._career.name)))
        self.export = self.add_button(
            #: A button: save a spreadsheet file with every roll and miss.
            tr("Export R&olls…"),
            partial(self._ask_to_export, "moves", export.write_moves),
        )
        self.export_results = self.add_button(
            tr("&Export Results…"), partial(self._ask_to_export, "results", export.write_results)
        )
        self.setFocusProxy(self.players)
        self.players.selectionModel().selectionChanged.connect(self._show_chosen)
        self.card.practice_wanted.connect(self._practise)
        autosave.edited.connect(self._note_edit)
        self._show_chosen()

    @property
    def _career(self) -> Career:
        assert self.players.chosen is not None
        return self._careers[self.players.chosen]

    def read(self) -> None:
        self.players.placeholder = words.reading()
        work = partial(careers.overview, self.autosave.store, running=self.autosave.running)
        self.run(words.reading(), work, self._show_overview, self._fail)

    def _fail(self, trouble: OSError) -> None:
        self.players.show_rows([])
        self.players.placeholder = words.unreadable()
        self._show_chosen()
        self.report_trouble(trouble)

    def _note_edit(self, edit: Edit) -> None:
        self._renamed_to = edit.new_name if isinstance(edit, Rename) else ""

    def _show_overview(self, overview: Overview) -> None:
        grid, self._careers = self.players, overview.players
        keys = [identity(career.name, career.level) for career in self._careers]
        grid.placeholder = words.no_players()
        grid.show_rows([_cells(career) for career in self._careers], keys)
        self.show_note(words.players_note(bool(self.autosave.running)), overview.damaged)
        renamed, self._renamed_to = identity(self._renamed_to, None), ""
        if keys and grid.chosen is None:
            people = (n for n, career in enumerate(self._careers) if not career.level)
            grid.choose(keys.index(renamed) if renamed in keys else next(people, 0))
        else:
            self._show_chosen()

    def _show_chosen(self) -> None:
        career = None if self.players.chosen is None else self._career
        for button in self.rename, self.forget:
            button.setEnabled(
                career is not None and not career.level and len(self.players.selected) == 1
            )
        if career:
            work = partial(_details, self.autosave.store, career, self.autosave.running)
            self.run(words.reading(), work, lambda found: self._show_details(career, *found))
        else:
            self.chart.show_placeholder(tr("Select a player to see their progress."))
            self.card.clear()

    def _show_details(self, career: Career, choices: Choices, rounds: list[Round]) -> None:
        if self.players.chosen is not None and career == self._career:
            self.card.show_player(career, choices, rounds)
            self.chart.show_progress(career, choices.series)
            # Tab does not stop on the card's text, so a screen reader gets it with the chart.
            self.chart.setAccessibleName(sentences(self.chart.accessibleName(), self.card.text()))

    def _practise(self, name: str, situation: Situation) -> None:
        work = partial(_examples, self.autosave.store, name, situation, self.autosave.running)
        self.run(words.reading(), work, partial(self.practice_wanted.emit, name))

    def _ask_for_name(self) -> None:
        name = self._career.name
        people = [each.name for each in self._careers if not each.level and each.name != name]
        dialog = RenameDialog(self, name, people)
        dialog.chosen.connect(lambda new_name: self._ask(Rename(name, new_name)))
        messages.present(dialog)

    def _ask(self, edit: PersonEdit) -> None:
        """Count what the edit would touch, and then ask. A match that ends must not stop this."""
        work = partial(self.autosave.store.reach, edit)
        self.run(words.reading(), work, partial(self._ask_knowing, edit), must_finish=True)

    def _ask_knowing(self, edit: PersonEdit, reach: Reach) -> None:
        if not self.isVisible():
            return
        if not isinstance(edit, Rename):
            #: The name of a person who has been removed from the history.
            done = tr("The history no longer knows {name}.").format(name=edit.name)
            question = words.forget_question(edit.name, reach)
            #: The two answers to "Forget {name}?"
            self.ask_to_edit(edit, question, tr("&Forget"), tr("&Keep Person"), done)
        elif reach.shared_matches:
            messages.tell(self, words.rename_refused(edit, reach))
        else:
            #: After a rename: a person's old name, and their new one.
            done = tr("{name} is now called {new_name}.").format(
                name=edit.name, new_name=edit.new_name
            )
            if reach.is_merge:
                #: The two answers to "Are {name} and {new_name} the same person?"
                yes, no = tr("&Merge Them"), tr("&Keep Apart")
            else:
                #: The two answers to "Rename {name} to {new_name}?"
                yes, no = tr("&Rename"), tr("&Keep the Old Name")
            self.ask_to_edit(edit, words.rename_question(edit, reach), yes, no, done)

    def _ask_to_export(self, name: str, write: _Export) -> None:
        save_csv(self, f"dice-blackjack-{name}.csv", partial(_write, write, self.autosave.store))


def _details(
    store: Store, career: Career, running: Record | None, progress: Progress
) -> tuple[Choices, list[Round]]:
    choices = careers.choices_of(store, progress, career.name, career.level, running)
    return choices, [] if career.level else store.rounds(career.name)


def _examples(
    store: Store, name: str, situation: Situation, running: Record | None, progress: Progress
) -> list[Position]:
    """Return positions of a habit: the person's own, if any are among their costliest."""
    own = [
        position
        for position, choice, _ in careers.costliest(store, progress, name, running)
        if (position.total, standing(position)) == situation[:2] and choice != situation.best
    ]
    return own or practice.examples(*situation)


def _cells(career: Career) -> Row:
    return [
        ColouredName(career.name, career.colour),
        players.role(career.level),
        Number(career.matches, number(career.matches)),
        Number(career.matches_won, number(career.matches_won)),
        Number(career.matches_coached, number(career.matches_coached)),
        Number(career.games_won, words.out_of(career.games_won, career.games)),
        _share(career.busts, career.games),
        _share(career.best_choices, career.choices, career.colour),
    ]


def _share(part: int, whole: int, colour: int | None = None) -> Number:
    return (
        Number(part / whole, chance(part / whole), colour) if whole else Number(-1, "\N{EN DASH}")
    )


def _write(write: _Export, store: Store, file: TextIO, progress: Progress, semicolons: bool) -> str:
    skipped = write(store, file, progress, semicolons)
    return files.skipped(skipped) if skipped else ""
