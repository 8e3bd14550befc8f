"""One player's progress in words, with their practice scores and their habits."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from dicegui.history.rounds import Round
from dicegui.stats.careers import Career, Choices, Situation
from dicegui.stats.habits import habits
from dicegui.ui.screens.history import words
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("history")
_HABITS_SHOWN = 2  # nobody works on more at once


class PlayerCard(QFrame):
    practice_wanted = Signal(str, object)  # a person, and the Situation of a habit

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self._name = ""
        self._situations: list[Situation] = []
        self.verdict, self.details, self.scores = Label(style="finding"), Label(), Label()
        self.habits = [Label() for _ in range(_HABITS_SHOWN)]
        #: A button beside a bad habit: answer questions about it.
        self.buttons = [SingleClickButton(tr("Practise This")) for _ in self.habits]
        self.setLayout(layout := column({self.verdict: 0, self.details: 0, self.scores: 0}, 4))
        layout.setContentsMargins(14, 8, 14, 8)
        for place, (label, button) in enumerate(zip(self.habits, self.buttons, strict=True)):
            layout.addStretch(1)
            layout.addLayout(row({label: 1, button: 0}, 12))
            button.clicked.connect(partial(self._practise, place))
        layout.addStretch(3)

    def clear(self) -> None:
        self._show([""] * 3, [], can_practise=False)

    def show_player(self, career: Career, choices: Choices, rounds: list[Round]) -> None:
        found = habits(choices.situations)[:_HABITS_SHOWN]
        self._name, self._situations = career.name, [situation for situation, _ in found]
        if career.level:
            texts = [words.never_learns(), "", ""]
        else:
            texts = [*words.progress(career.name, choices.series), words.practice_scores(rounds)]
        told = [words.habit(*each) for each in found] or [words.no_habit()]
        self._show(texts, told, can_practise=bool(found) and not career.level)

    def text(self) -> str:
        return sentences(*(label.text() for label in self._labels()))

    def _labels(self) -> list[Label]:
        return [self.verdict, self.details, self.scores, *self.habits]

    def _show(self, texts: list[str], told_habits: list[str], can_practise: bool) -> None:
        for label, text in zip(
            self._labels(), texts + told_habits + [""] * _HABITS_SHOWN, strict=False
        ):
            label.setText(text)
            label.setVisible(bool(text))
        for label, button in zip(self.habits, self.buttons, strict=True):
            button.setVisible(can_practise and bool(label.text()))
            button.setAccessibleDescription(label.text())

    def _practise(self, place: int) -> None:
        self.practice_wanted.emit(self._name, self._situations[place])
