"""Practice: ten positions with the answer hidden, and a score."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dicegui.game.seats import seats_at
from dicegui.stats.players import Career, Statistics, gather
from dicegui.strategy.position import Choice, Position
from dicegui.strategy.practice import QUESTIONS, questions
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.button import Button
from dicegui.ui.table.position_view import PositionView
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import sentence, sentences, translator
from dicegui.ui.widgets.choice_box import ChoiceBox
from dicegui.ui.widgets.labels import FittedLabel, Label
from dicegui.ui.widgets.layouts import column, row

tr = translator("practice")


class PracticeScreen(HistoryScreen):
    help_page = "practice"
    fewest_lines = 13

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self.view = PositionView(controls := QWidget())
        self.body.addWidget(self.view)
        self.note.setText(tr("Your own costliest choices, and some that fool a rule of thumb."))
        self._people: list[Career] = []
        self._questions: list[Position] = []
        self._answered = self._right = 0

        self.person = ChoiceBox(tr("Who is practising?"), [])
        self.headline = FittedLabel(0.45, is_bold=True)
        self.person.setMinimumContentsLength(8)  # or a long name would squeeze the chart
        self._roll, self._miss, self._next = map(self._action, "RMC")
        self.roll = Button(tr("Roll"), self._roll, "primary")
        self.miss = Button(tr("Miss"), self._miss, "secondary")
        self.next = Button(tr("Continue"), self._next)
        self.on_enter = self.next
        whose = column({Label(self.person.accessibleName(), "note"): 0, self.person: 0}, 2)
        choices = row({self.roll: 1, self.miss: 1})
        controls.setLayout(column({whose: 0, self.headline: 3, choices: 4, self.next: 3}, 6))

        self._roll.triggered.connect(partial(self._answer, "roll"))
        self._miss.triggered.connect(partial(self._answer, "miss"))
        self._next.triggered.connect(self._go_on)
        self.person.currentIndexChanged.connect(self._start)
        self.view.table.setFocus()

    def practise(self, person: str, like: Sequence[Position]) -> None:
        raise NotImplementedError

    def read(self) -> None:
        if self._questions:
            return
        running = self.autosave.running
        work = partial(gather, self.autosave.store, leave_out=running["id"] if running else None)
        self.run(
            tr("Adding up the matches…"),
            work,
            self._offer_people,
            self._do_without_history,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a disabled action ends up here."""
        key = QKeySequence(event.keyCombination())
        if any(key == each.shortcut() for each in self.actions()) and not event.isAutoRepeat():
            waiting = (
                tr("Press C to continue.") if self._next.isEnabled() else self.view.verdict.text()
            )
            self.speech.remark(sentences(tr("Not now."), waiting))
        super().keyPressEvent(event)

    def _action(self, key: str) -> QAction:
        action = QAction(self, shortcut=QKeySequence(key), autoRepeat=False, enabled=False)
        self.addAction(action)
        return action

    def _offer_people(self, statistics: Statistics) -> None:
        """The box selects the first of them, which starts a round."""
        people = (each for each in statistics.careers.values() if not each.level)
        self._people = sorted(people, key=lambda each: -each.counts["games"])
        self.person.addItems([*(each.name for each in self._people), tr("Someone new")])

    def _do_without_history(self, trouble: OSError) -> None:
        self._offer_people(Statistics())
        self.report_trouble(trouble)

    def _start(self) -> None:
        chosen = self.person.currentIndex()
        own = self._people[chosen].costliest_positions if chosen < len(self._people) else []
        self._questions, self._answered, self._right = questions(own, Random()), 0, 0
        self.next.setText(tr("Continue"))
        self._ask()

    def _go_on(self) -> None:
        self.view.table.setFocus()
        if self._answered < QUESTIONS:
            self._ask()
        else:
            self._start()

    def _ask(self) -> None:
        position = self._questions[self._answered]
        self._names = [players.default_name(seat + 1) for seat in range(len(position.totals))]
        self._names[position.turn] = tr("You", "the name on your own lane")
        colours = {name: seat for seat, name in enumerate(self._names)}
        self.view.show_position(position, colours, tr("Practice"))
        counter = tr("Position {number} of {count}")
        self.headline.setText(counter.format(number=self._answered + 1, count=QUESTIONS))
        self.view.verdict.setText(
            tr("You have {total}. Roll or Miss?").format(total=position.total)
        )
        self._allow(is_answered=False)
        seats = [sentence(players.described(seat)) for seat in seats_at(*position, colours)]
        self.speech.remark(
            sentences(sentence(self.headline.text()), *seats, self.view.verdict.text())
        )

    def _answer(self, choice: Choice) -> None:
        self.view.table.setFocus()  # before the button that may have it is disabled
        advice = self.view.show_answer()
        is_right = choice == advice.choice or advice.is_a_tie
        self._answered += 1
        self._right += is_right
        mark = tr("Right!") if is_right else tr("Not this time.")
        self.view.verdict.setText(sentences(mark, coach.advised(advice, self._names)))
        self.speech.remark(sentences(self.view.verdict.text(), coach.both_chances(advice)))
        self.headline.setText(mark)
        if self._answered == QUESTIONS:
            score = tr("Your score is {right} out of {count}.")
            self.headline.setText(score.format(right=self._right, count=QUESTIONS))
            self.speech.remark(self.headline.text())
            self.next.setText(tr("Practise again"))
        self._allow(is_answered=True)

    def _allow(self, is_answered: bool) -> None:
        self._roll.setEnabled(not is_answered)
        self._miss.setEnabled(not is_answered)
        self._next.setEnabled(is_answered)
