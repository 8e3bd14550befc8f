"""Practice: rounds of ten positions with the answer hidden."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from dicegui import names
from dicegui.game.record import COLOURS, is_forgotten
from dicegui.game.seats import seats_at
from dicegui.history.edits import Edit
from dicegui.history.rounds import Answer, Round, new_round
from dicegui.stats import careers, recent
from dicegui.strategy.coach import advise
from dicegui.strategy.position import Choice, Position
from dicegui.strategy.practice import QUESTIONS, questions, questions_like
from dicegui.tasks import Progress
from dicegui.ui.screens.practice import words
from dicegui.ui.screens.practice.person_row import GUEST, PersonRow
from dicegui.ui.screens.practice.score_card import ScoreCard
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


class PracticeScreen(HistoryScreen):
    answered = Signal(bool)  # whether it was right

    help_page = "practice"
    fewest_lines = 11

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self.position: Position | None = None  # the one on the table
        self._colours: dict[str, int] = {}  # of its seats, by name
        self._round = new_round(GUEST)
        self._is_person_chosen = False  # until then, it is whoever played last
        self._people: list[recent.Person] = []
        self._guest_rounds: dict[str, Round] = {}  # by id; stored once the guest gives a name
        self._unanswered: list[Position] = []  # of this round, or of the next once this is over
        self._like: Sequence[Position] = ()  # what the round that is being made should resemble
        self._is_answered = False
        self._is_makeshift = False  # the round was made while the history could not be read

        self.person, self.card, self.tip = PersonRow(), ScoreCard(), FittedLabel(0.42)
        self.view = PositionView(controls := QWidget())
        self._roll, self._miss, self._next = map(self._action, "RMC")
        self.roll = ChoiceButton("roll", self._roll)
        self.miss = ChoiceButton("miss", self._miss)
        self.next = self.on_enter = Button(tr("Continue"), self._next)
        choices = row({self.roll: 1, self.miss: 1})
        controls.setLayout(column({self.card: 12, choices: 6, self.next: 4}, 6))
        self.body.addLayout(column({self.person: 0, self.view: 15, self.tip: 1}, 6))

        self._roll.triggered.connect(partial(self._answer, "roll"))
        self._miss.triggered.connect(partial(self._answer, "miss"))
        self._next.triggered.connect(self._go_on)
        self.person.chosen.connect(self._choose)
        self.person.named.connect(self._name_guest)
        self.person.refused.connect(self.report)
        autosave.edited.connect(self._follow_edit)
        self.view.table.setFocus()
        self._show()

    def practise(self, person: str, like: Sequence[Position]) -> None:
        """Start a round of positions like these. Without a `person`, whoever is chosen stays."""
        if person and not is_forgotten(person):
            self._choose(person, like)
        else:
            self._start(self._round.name, like)
            self.read()
        self.view.table.setFocus()

    def read(self) -> None:
        def find(progress: Progress) -> list[recent.Person]:
            return recent.people(recent.with_table(self.store.contents(progress), running))

        running = self.running
        self.run(words.making(), find, self._take_people, self._make_do)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key of a disabled action ends up here."""
        key = QKeySequence(event.keyCombination())
        if any(key == each.shortcut() for each in self.actions()) and not event.isAutoRepeat():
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
        if self._round.name == GUEST:
            return
        if name := edit.name_after(self._round.name):
            self._round = self._round._replace(name=name)
        else:
            self._is_person_chosen = False
            self._start(GUEST)

    # Making a round

    def _start(self, name: str, like: Sequence[Position] = ()) -> None:
        self._round, self._like, self._unanswered = new_round(name), like, []
        self._is_answered = False
        self.cancel_work()
        self._show()

    def _make_round(self) -> None:
        name, like, source = self._round.name, self._like, Random()
        store, running = self.store, self.running
        guest_rounds = list(self._guest_rounds.values())

        def make(progress: Progress) -> list[Position]:
            history = store.contents(progress).without(running)
            rounds = history.rounds_of(name) if name else guest_rounds
            attempts = [(a.position, a.choice, a.is_right) for each in rounds for a in each.answers]
            if like:
                return questions_like(source, like, attempts)
            mistakes = careers.costliest(store, history, name) if name else []
            return questions(source, attempts, [each.position for each in mistakes])

        self.run(words.making(), make, self._take_round, self._make_do, on_stopped=self._make_do)

    def _make_do(self, trouble: OSError | None = None) -> None:
        """Practise without the history, which cannot be read or takes too long."""
        if not self._unanswered:
            source = Random()
            made = questions_like(source, self._like) if self._like else questions(source)
            self._take_round(made, is_makeshift=bool(trouble))
        if trouble:
            self.report_trouble(trouble)

    def _take_round(self, positions: list[Position], is_makeshift: bool = False) -> None:
        self._unanswered, self._is_makeshift = positions, is_makeshift
        if not self._is_answered:
            self._ask()

    # Asking and answering

    def _go_on(self) -> None:
        self.view.table.setFocus()  # before the button that may have it is disabled
        self._is_answered = False
        if len(self._round.answers) == QUESTIONS:
            self._round = new_round(self._round.name)
        self._ask()

    def _ask(self) -> None:
        self._show()
        if self.position:
            seats = seats_at(*self.position, self._colours)
            told = (sentence(players.described(seat)) for seat in seats)
            self.speech.remark(
                sentences(sentence(self.card.caption), *told, self.view.verdict.text())
            )

    def _answer(self, choice: Choice) -> None:
        self.view.table.setFocus()  # before the button that may have it is disabled
        position = self._unanswered.pop(0)
        advice = advise(position)
        is_right = choice == advice.choice
        answer = Answer(datetime.now().astimezone(), position, choice, is_right)
        self._round, self._like = self._round.with_answer(answer), ()
        self._is_answered = self._is_person_chosen = True
        self._show()
        self.answered.emit(is_right)
        reason, chances = self.view.verdict.text(), coach.both_chances(advice)
        score = "" if self._unanswered else self.card.caption
        self.speech.remark(sentences(self.card.headline, reason, chances, self.tip.text(), score))
        # Either way the history is read again, which makes the next round while one reads this.
        if self._round.name == GUEST:
            self._guest_rounds[self._round.id] = self._round
            self.cancel_work()
            self.read()
        else:
            self.autosave.keep(self._round)

    def _show(self) -> None:
        """Bring every widget up to date."""
        person = self.person.show_people(self._people, self._round.name)
        answers, is_answered = self._round.answers, self._is_answered
        self.card.colour = person.colour
        self.card.show_marks([each.is_right for each in answers], is_answered)
        self._roll.setEnabled(not is_answered and bool(self._unanswered))
        self._miss.setEnabled(self._roll.isEnabled())
        self._next.setEnabled(is_answered)
        #: A button that starts ten more questions.
        self.next.setText(tr("New Round") if len(answers) == QUESTIONS else tr("Continue"))
        self.position = answers[-1].position if is_answered else next(iter(self._unanswered), None)
        if not self.position:
            return
        self._colours = _seated(person, self.position)
        #: A heading on the table, a noun.
        self.view.show_position(self.position, self._colours, tr("Practice"))
        if is_answered:
            advice = self.view.show_answer()
            self.view.verdict.setText(coach.advised(advice, list(self._colours)))
            self.tip.setText(words.takeaway(self.position, advice.choice, answers[-1].is_right))
        else:
            self.view.verdict.setText(words.question(self.position))
            self.tip.setText(words.tip())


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
