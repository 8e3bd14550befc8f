"""Lets a table of the History window be sorted, and remembers its order."""

from dicegui.ui.services.settings import Settings
from dicegui.ui.widgets.grid import Grid


def make_sortable(grid: Grid, settings: Settings, key: str, at_first: tuple[int, bool]) -> None:
    match settings.recall(key, [*at_first]):
        case [int(column), bool(descends)] if column in range(grid.model().columnCount()):
            grid.allow_sorting(column, descends)
        case _:
            grid.allow_sorting(*at_first)
    grid.horizontalHeader().sortIndicatorChanged.connect(
        lambda: settings.remember(key, grid.sorting)
    )
