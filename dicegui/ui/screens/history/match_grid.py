"""The list of all matches. It knows only their numbers, and asks for the records in view."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal

from dicegui import rules
from dicegui.game.record import Record, game_number
from dicegui.stats.match_list import Column
from dicegui.ui.text import files
from dicegui.ui.text.phrases import number, translator
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Grid, Row

tr = translator("history")
COLUMNS: tuple[Column, ...] = ("date", "players", "winners", "games")
PAGE = 40  # records fetched on each side of the row that needs one
_MOST_KEPT = 500
_BLANK: Row = [Number(0, ""), "", "", Number(0, "")]


class MatchGrid(Grid):
    """The history sorts and copies these rows, as the grid never has them all."""

    page_wanted = Signal(int)  # around the row at this place
    copy_wanted = Signal()

    def __init__(self, running: Callable[[], Record | None]) -> None:
        #: Headings of the list of matches. "Games" is how many games a match had.
        headings = [tr("Date"), tr("Players"), tr("Winners"), tr("Games")]
        super().__init__(tr("Matches"), headings, wide=[1, 1, 1, 2], lines=2)
        self.numbers: list[int] = []
        self._records: dict[int, Record] = {}
        self._running = running

    def show_matches(self, numbers: list[int], records: dict[int, Record]) -> None:
        self.numbers, self._records = numbers, records
        self.show_rows(_Rows(len(numbers), self._row), keys=numbers)

    def add_page(self, asked: list[int], records: dict[int, Record]) -> None:
        """Drop the rows that were `asked` for in vain: they are damaged."""
        damaged = set(asked) - records.keys()
        numbers = [n for n in self.numbers if n not in damaged] if damaged else self.numbers
        older = [(n, record) for n, record in self._records.items() if n not in records]
        self.show_matches(numbers, dict(older[-_MOST_KEPT:]) | records)

    def record(self, place: int) -> Record | None:
        """Return None, and ask for it, if it has not been fetched."""
        if not (record := self._records.get(self.numbers[place])):
            self.page_wanted.emit(place)
            return None
        return as_seen(record, self._running())

    def copy(self) -> None:
        self.copy_wanted.emit()

    def _row(self, place: int) -> Row:
        return cells(record, self._running()) if (record := self.record(place)) else _BLANK

    def _ordered(self, rows: Sequence[Row]) -> Sequence[int]:
        return range(len(rows))


class _Rows(Sequence[Row]):
    def __init__(self, count: int, row: Callable[[int], Row]) -> None:
        self._count, self._row = count, row

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: int) -> Row:  # type: ignore[override]  # nobody takes a slice
        return self._row(place)


def is_running(record: Record, running: Record | None) -> bool:
    return running is not None and record["id"] == running["id"]


def as_seen(record: Record, running: Record | None) -> Record:
    """The stored copy of the running match would give away a die that is still in the air."""
    return running if running and is_running(record, running) else record


def cells(record: Record, running: Record | None) -> Row:
    def coloured(names: Sequence[str]) -> list[ColouredName]:
        return [ColouredName(name, record["colours"][name]) for name in names]

    match, games = record["match"], game_number(record)
    #: In place of a match's winners: it is still being played, or it was left before its end.
    no_winners = tr("In progress") if is_running(record, running) else tr("Not finished")
    #: Under the number of games, in a narrow column: this match was played with real dice.
    dice = [tr("Real dice")] if record["real_dice"] else []
    return [
        Number(record["started"].timestamp(), files.date_and_time(record["started"])),
        coloured(match["names"]),
        coloured(rules.match_winners(match)) or no_winners,
        Number(games, "\n".join([number(games), *dice])),
    ]
