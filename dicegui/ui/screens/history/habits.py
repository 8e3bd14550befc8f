"""The part of a player's card that names their habits, each with a button to practise it."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dicegui.history.costs import Chosen
from dicegui.history.players import Player
from dicegui.stats.habits import Habit, habits
from dicegui.strategy.position import opposite
from dicegui.ui.text import book, coach
from dicegui.ui.text.phrases import number, one_of, sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("history")
_SHOWN = 2  # nobody works on more at once


class Habits(QWidget):
    practice_wanted = Signal(str, object)  # a person, and a list of the positions to practise

    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self._habits: list[Habit] = []
        self.labels = [Label() for _ in range(_SHOWN)]
        #: A button beside a bad habit: answer questions about it.
        self.buttons = [SingleClickButton(tr("Practise This")) for _ in self.labels]
        self.setLayout(layout := column({}))
        for place, (label, button) in enumerate(zip(self.labels, self.buttons, strict=True)):
            layout.addLayout(row({label: 1, button: 0}, 12))
            button.clicked.connect(partial(self._practise, place))

    def clear(self) -> None:
        self._name, self._habits = "", []
        self._show([], can_practise=False)

    def show_choices(self, player: Player, choices: list[Chosen]) -> None:
        self._name, self._habits = player.name, habits(choices)[:_SHOWN]
        #: About the selected player. A bad habit is a mistake that they make again and again.
        none = tr("No bad habits were found.")
        told = [_in_words(each) for each in self._habits] or [none]
        self._show(told, can_practise=bool(self._habits) and not player.level)

    def text(self) -> str:
        return sentences(*(label.text() for label in self.labels))

    def _show(self, told: list[str], can_practise: bool) -> None:
        for label, button, text in zip(
            self.labels, self.buttons, told + [""] * _SHOWN, strict=False
        ):
            label.setText(text)
            label.setVisible(bool(text))
            button.setVisible(can_practise and bool(text))
            button.setAccessibleDescription(text)

    def _practise(self, place: int) -> None:
        self.practice_wanted.emit(self._name, self._habits[place].mistakes)


def _in_words(habit: Habit) -> str:
    #: {choice} is the button Roll or Miss. {totals} is like "9" or "9 or 10". It is about any
    #: player, so never say "you".
    #: No dice are shown beside this, so keep your word for "total".
    what = tr("A bad habit: choosing {choice} on a total of {totals}.")
    #: Follows "A bad habit: …". {number} is a rule of the book. Both counts are 3 or more.
    #: The choices that are counted are those where the rule applied.
    how_often = tr(
        "That broke rule {number} in {mistakes} out of %Ln choice(s).", "", habit.opportunities
    )
    totals = one_of(sorted({each.total for each in habit.mistakes}))
    return sentences(
        what.format(choice=coach.name_of(opposite(habit.best)), totals=totals),
        how_often.format(number=number(habit.rule), mistakes=number(len(habit.mistakes))),
        book.stated(habit.rule),
    )
