"""Are the dice fair?"""

from dicegui.ui.screens.screen import HistoryScreen


class DiceScreen(HistoryScreen):
    help_page = "history"

    def read(self) -> None:
        pass
