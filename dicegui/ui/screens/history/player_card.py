"""One player's progress in words, with their practice scores and their habits."""

from PySide6.QtWidgets import QFrame

from dicegui.history.players import Player
from dicegui.history.rounds import Round
from dicegui.stats.careers import MatchChoices
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.habits import Habits
from dicegui.ui.text.phrases import sentences
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column


class PlayerCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.verdict, self.details, self.scores = Label(style="finding"), Label(), Label()
        self._labels, self.habits = [self.verdict, self.details, self.scores], Habits()
        self.setLayout(layout := column(dict.fromkeys(self._labels, 0), 4))
        layout.setContentsMargins(14, 8, 14, 8)
        layout.addStretch(1)
        layout.addWidget(self.habits)
        layout.addStretch(3)

    def clear(self) -> None:
        self._show("", "", "")
        self.habits.clear()

    def show_player(self, player: Player, series: list[MatchChoices], rounds: list[Round]) -> None:
        if player.level:
            self._show(words.never_learns(), "", "")
        else:
            self._show(*words.progress(player.name, series), words.practice_scores(rounds))

    def text(self) -> str:
        return sentences(*(label.text() for label in self._labels), self.habits.text())

    def _show(self, *texts: str) -> None:
        for label, text in zip(self._labels, texts, strict=True):
            label.setText(text)
            label.setVisible(bool(text))
