"""Practice: rounds of ten positions with the answer hidden, one rule of the book at a time."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from random import Random
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dicegui import names
from dicegui.game.record import COLOURS, is_forgotten
from dicegui.game.seats import seats_at
from dicegui.history.edits import Edit
from dicegui.history.rounds import Answer, Round, new_round
from dicegui.stats import careers, recent
from dicegui.strategy import practice
from dicegui.strategy.coach import advise
from dicegui.strategy.position import Choice, Position
from dicegui.strategy.practice import CLASS_QUIZ, QUESTIONS
from dicegui.strategy.solver import best_choice
from dicegui.tasks import Progress
from dicegui.ui.platform.keyboard import is_key_of_disabled
from dicegui.ui.screens.practice import words
from dicegui.ui.screens.practice.person_row import GUEST, PersonRow
from dicegui.ui.screens.practice.score_card import ScoreCard
from dicegui.ui.screens.practice.step_bar import StepBar
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.table.button import Button
from dicegui.ui.table.choice_button import ChoiceButton
from dicegui.ui.table.position_view import PositionView
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import sentence, sentences, translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import column, row

tr = translator("practice")
_Made = tuple[str, list[Position], set[str]]  # a round's step, its questions, the steps mastered


class PracticeScreen(HistoryScreen):
    answered = Signal(bool)  # whether it was right

    help_page = "practice"
    fewest_lines = 11

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self.position: Position | None = None  # the one on the table
        self._colours: dict[str, int] = {}  # of its seats, by name
        self._round = new_round(GUEST, practice.next_step(set()))
        self._step: str | None = None  # of the round to be made; None is the first not mastered
        self._mastered: set[str] = set()
        self._is_person_chosen = False  # until then, it is whoever played last
        self._people: list[recent.Person] = []
        self._guest_rounds: dict[str, Round] = {}  # by id; stored once the guest gives a name
        self._unanswered: list[Position] = []  # of this round, or of the next once this is over
        self._like: Sequence[Position] = ()  # what the round that is being made should resemble
        self._is_answered = False
        self._is_makeshift = False  # the round was made while the history could not be read

        self.person, self.steps, self.card = PersonRow(), StepBar(), ScoreCard()
        self.lesson = FittedLabel(0.4)
        self.lesson.is_accented = True
        self.view = PositionView(controls := QWidget())
        self._roll, self._miss, self._next, self._repeat, self._read = map(self._action, "RMCLT")
        self.roll = ChoiceButton("roll", self._roll, "secondary")  # gold would be a hint
        self.miss = ChoiceButton("miss", self._miss, "secondary")
        self.next = self.on_enter = Button(tr("Continue"), self._next)
        choices = row({self.roll: 1, self.miss: 1})
        controls.setLayout(column({self.card: 10, choices: 6, self.next: 5}, 6))
        self.body.addLayout(
            column({self.person: 0, self.steps: 0, self.lesson: 1, self.view: 10}, 4)
        )

        self._roll.triggered.connect(partial(self._answer, "roll"))
        self._miss.triggered.connect(partial(self._answer, "miss"))
        self._next.triggered.connect(self._go_on)
        self._repeat.triggered.connect(self._say_latest)
        self._read.triggered.connect(lambda: self.speech.remark(self._table_in_words()))
        self.person.chosen.connect(self._choose)
        self.steps.chosen.connect(self._choose_step)
        self.person.named.connect(self._name_guest)
        self.person.refused.connect(self.report)
        autosave.edited.connect(self._follow_edit)
        self.view.table.setFocus()
        self._show()

    def practise(self, person: str, like: Sequence[Position]) -> None:
        """Start the step for positions like these. Without a `person`, whoever is chosen stays."""
        if person and not is_forgotten(person):
            self._choose(person, like)
        else:
            self._start(self._round.name, like)
            self.read()
        self.view.table.setFocus()

    def take_over(self, old: Self) -> None:
        self._round, self._guest_rounds, self._people = old._round, old._guest_rounds, old._people
        self._step, self._mastered, self._like = old._step, old._mastered, old._like
        self._unanswered, self._is_answered = old._unanswered, old._is_answered
        self._is_person_chosen, self._is_makeshift = old._is_person_chosen, old._is_makeshift
        self.person.entry.setText(old.person.entry.text())
        self._show()

    def read(self) -> None:
        def find(progress: Progress) -> list[recent.Person]:
            return recent.people(self.store.contents(progress), running)

        running = self.running
        self.run(words.making(), find, self._take_people, self._make_do)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of_disabled(self.actions(), event):
            awaited = tr("Press C to continue.") if self._is_answered else self.view.verdict.text()
            #: Spoken when a key does nothing at the moment.
            self.speech.remark(sentences(tr("Not now."), awaited))
        super().keyPressEvent(event)

    def _action(self, key: str) -> QAction:
        action = QAction(self, shortcut=QKeySequence(key), autoRepeat=False, enabled=False)
        self.addAction(action)
        return action

    # Who is practising

    def _take_people(self, people: list[recent.Person]) -> None:
        self._people = people
        if people and not self._is_person_chosen:
            self._round = self._round._replace(name=people[0].name)
        self._is_person_chosen = True
        self._show()
        if not self._unanswered or (self._is_makeshift and not self._round.answers):
            self._make_round()

    def _choose(self, name: str, like: Sequence[Position] = ()) -> None:
        self._is_person_chosen = True
        self._start(name, like)
        self.read()

    def _name_guest(self, name: str) -> None:
        self._round, self._is_person_chosen = self._round._replace(name=name), True
        while self._guest_rounds:
            self.autosave.keep(self._guest_rounds.popitem()[1]._replace(name=name))
        self.view.table.setFocus()
        self._show()
        #: {name} is the name that a guest has just typed.
        self.report(tr("Your scores are now saved under the name {name}.").format(name=name))

    def _follow_edit(self, edit: Edit) -> None:
        """The history is read again after this."""
        self._people = []
        if name := self._round.name and edit.name_after(self._round.name):
            self._round = self._round._replace(name=name)
        elif self._round.name != GUEST:
            self._is_person_chosen = False
            self._start(GUEST)
            self.view.table.show_seats([], "")  # until the next round, it would keep their name
            self.view.verdict.clear()
        self._show()

    # Making a round

    def _choose_step(self, step: str) -> None:
        self._start(self._round.name, step=step)
        self.read()

    def _start(self, name: str, like: Sequence[Position] = (), step: str | None = None) -> None:
        self._like, self._unanswered = like, []
        self._step = practice.step_for(like[0]) if like else step
        self._round = new_round(name, self._round.step if self._step is None else self._step)
        self._is_answered = False
        self.cancel_work()
        self._show()

    def _make_round(self) -> None:
        name, step, like, source = self._round.name, self._step, self._like, Random()
        store, running = self.store, self.running
        guest_rounds = list(self._guest_rounds.values())

        def make(progress: Progress) -> _Made:
            history = store.contents(progress).without(running)
            rounds = history.rounds_of(name) if name else guest_rounds
            mistakes = careers.costliest(store, history, name) if name and not like else []
            return _made(source, step, like, rounds, [each.position for each in mistakes])

        self.run(words.making(), make, self._take_round, self._make_do, on_stopped=self._make_do)

    def _make_do(self, trouble: OSError | None = None) -> None:
        """Practise without the history, which cannot be read or takes too long."""
        if not self._unanswered:
            rounds = [*self._guest_rounds.values(), self._round]
            self._take_round(_made(Random(), self._step, self._like, rounds, []), bool(trouble))
        if trouble:
            self.report_trouble(trouble)

    def _take_round(self, made: _Made, is_makeshift: bool = False) -> None:
        self._step, self._unanswered, self._mastered = made
        self._is_makeshift = is_makeshift
        if self._is_answered:
            self._show()
        else:
            self._ask()

    # Asking and answering

    def _go_on(self) -> None:
        self.view.table.setFocus()  # before the button that may have it is disabled
        self._is_answered = False
        if len(self._round.answers) == QUESTIONS:
            self._round = new_round(self._round.name, self._round.step)
        self._ask()

    def _ask(self) -> None:
        if not self._round.answers and self._step is not None:
            self._round = self._round._replace(step=self._step)
        self._show()
        if self.position:
            self._say_latest()

    def _answer(self, choice: Choice) -> None:
        self.view.table.setFocus()  # before the button that may have it is disabled
        position = self._unanswered.pop(0)
        is_right = choice == best_choice(position)
        answer = Answer(datetime.now().astimezone(), position, choice, is_right)
        self._round, self._like = self._round.with_answer(answer), ()
        self._is_answered = self._is_person_chosen = True
        if not self._unanswered and (self._round.step == CLASS_QUIZ or self._is_mastered()):
            self._step = None
        self._show()
        self.answered.emit(is_right)
        self._say_latest()
        # Either way the history is read again, which makes the next round while one reads this.
        if self._round.name == GUEST:
            self._guest_rounds[self._round.id] = self._round
            self.cancel_work()
            self.read()
        else:
            self.autosave.keep(self._round)

    def _say_latest(self) -> None:
        """Speak the question, or the verdict once it is answered."""
        card, lesson, answers = self.card, self.lesson.text(), self._round.answers
        text = self.view.verdict.text()
        if self._is_answered:
            chances = coach.both_chances(advise(answers[-1].position))
            result = sentences(card.caption, lesson) if len(answers) == QUESTIONS else ""
            self.speech.remark(sentences(card.headline, text, chances, result))
        else:
            heading = sentences("" if answers else lesson, sentence(card.caption))
            self.speech.remark(sentences(heading, self._table_in_words(), text))

    def _table_in_words(self) -> str:
        seats = seats_at(*self.position, self._colours) if self.position else []
        return sentences(*(sentence(players.described(seat)) for seat in seats))

    def _is_mastered(self) -> bool:
        return bool(practice.mastered([(self._round.step, self._round.score)]))

    def _show(self) -> None:
        """Bring every widget up to date."""
        person = self.person.show_people(self._people, self._round.name)
        answers, is_answered = self._round.answers, self._is_answered
        step, is_over = self._round.step, len(answers) == QUESTIONS
        self.steps.show_steps(step, self._mastered)
        is_news = is_over and (self._is_mastered() or step not in self._mastered)
        outcome = words.outcome(step, self._round.score) if is_news else ""
        self.lesson.setText(outcome or words.lesson(step))
        self.card.colour = person.colour
        self.card.show_marks([each.is_right for each in answers], is_answered)
        self._roll.setEnabled(not is_answered and bool(self._unanswered))
        self._miss.setEnabled(self._roll.isEnabled())
        self._next.setEnabled(is_answered)
        #: A button that starts ten more questions. A round is no game: use another word for it.
        self.next.setText(tr("New Round") if is_over else tr("Continue"))
        self.position = answers[-1].position if is_answered else next(iter(self._unanswered), None)
        self._repeat.setEnabled(bool(self.position))
        self._read.setEnabled(bool(self.position))
        if not self.position:
            return
        self._colours = _seated(person, self.position)
        #: A heading on the table, a noun.
        self.view.show_position(self.position, self._colours, tr("Practice"))
        if is_answered:
            advice = self.view.show_answer()
            self.view.verdict.setText(coach.advised(advice, list(self._colours)))
        else:
            self.view.verdict.setText(words.question(self.position))


def _made(
    source: Random,
    step: str | None,
    like: Sequence[Position],
    rounds: list[Round],
    mistakes: list[Position],
) -> _Made:
    """Make a round for someone who has done these `rounds`."""
    mastered = practice.mastered((each.step, each.score) for each in rounds)
    step = practice.next_step(mastered) if step is None else step
    attempts = [(a.position, a.choice, a.is_right) for each in rounds for a in each.answers]
    if like:
        return step, practice.questions_like(source, like, attempts), mastered
    return step, practice.questions(source, step, attempts, mistakes), mastered


def _seated(person: recent.Person, position: Position) -> dict[str, int]:
    """Return each seat's name and colour. The person has their own, and nobody else has either."""
    own, seats = person.name or words.guest(), range(len(position.totals))
    called = (players.default_name(n + 1) for n in range(len(seats) + 1) if n != position.turn)
    others = (name for name in called if names.key(name) != names.key(own))
    colours = (colour for colour in COLOURS if colour != person.colour)
    return dict(
        (own, person.colour) if seat == position.turn else (next(others), next(colours))
        for seat in seats
    )
