"""The steps of Practice, one for each rule of the book, and the questions of each kind of round."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random

from dicegui.strategy.book import (
    Rule,
    by_the_book,
    exceptions,
    rule_behind,
    rule_for,
    rule_of_thumb,
)
from dicegui.strategy.position import Choice, Position, opposite
from dicegui.strategy.questions import Dealer, Kind, Suits, clear_choice, kind_of, looks_like
from dicegui.strategy.solver import best_choice

QUESTIONS, TO_MASTER = 10, 9

# A round is stored with its step, so these names must stay.
STEPS = {rule.name.lower(): rule for rule in Rule}
MIXED, CLASS_QUIZ = "", "class_quiz"

_APPLYING = 3  # in a step: the positions where its rule applies
_WITH_LOOK_ALIKES = 8  # those, one on an earlier exception, and ones that only look like them
_MOST_OWN = _MOST_RETURNING = 2
_MOST_ALIKE = 4
_TOTALS = {  # on which each rule is asked about
    Rule.THUMB: (8, 9, 9, 10, 10, 10, 10, 11, 11, 12),
    Rule.LAST_CHANCE: (11, 11, 12),
    Rule.THIRTEEN: (9, 10),
    Rule.MANY_TO_COME: (10,),
    Rule.SURE_WIN: (8, 9),
}
_CLASS_QUESTIONS = [  # the same on every computer, so that scores can be compared
    Position((2, 2, 2), (11, 9, 6), 1),
    Position((6, 6, 6), (12, 8, 8), 0),
    Position((2, 2, 2), (9, 10, 7), 1),
    Position((2, 2, 2), (14, 12, 11), 2),
    Position((4, 8, 8), (12, 10, 5), 1),
    Position((2, 4, 4), (13, 10, 7), 1),
    Position((6, 6, 8), (10, 5, 7), 0),
    Position((8, 8, 2), (11, 12, 7), 0),
    Position((8, 6, 8), (8, 14, 9), 2),
    Position((4, 2, 8), (12, 9, 11), 2),
]

Attempt = tuple[Position, Choice, bool]  # a question, the answer given, and whether it was right


def mastered(scores: Iterable[tuple[str, int]]) -> set[str]:
    """Return the steps that are mastered, from each round's step and score."""
    return {step for step, score in scores if step in STEPS and score >= TO_MASTER}


def next_step(done: set[str]) -> str:
    return next((step for step in STEPS if step not in done), MIXED)


def step_for(position: Position) -> str:
    """Return the step that teaches the best choice here, or `MIXED` where the book is wrong."""
    rule = rule_behind(position, best_choice(position))
    return rule.name.lower() if rule else MIXED


def questions(
    source: Random, step: str, attempts: Sequence[Attempt] = (), own: Iterable[Position] = ()
) -> list[Position]:
    """Return a round, with the first few of one's `own` mistakes that belong in it."""
    if step == CLASS_QUIZ:
        return list(_CLASS_QUESTIONS)
    dealer = Dealer(source, (position for position, _, _ in attempts))
    for position in own:
        if len(dealer.taken) == _MOST_OWN:
            break
        if step == MIXED or _teaches(STEPS[step], position):
            dealer.take(position)
    if step == MIXED:
        for kind in unlearned(attempts)[:_MOST_RETURNING]:
            dealer.take_kind(kind)
    return _filled(source, dealer, step, lambda _: True)


def questions_like(
    source: Random, like: Sequence[Position], attempts: Sequence[Attempt] = ()
) -> list[Position]:
    """Return a round of the step for some mistakes, with positions of the same kinds."""
    step, best = step_for(like[0]), best_choice(like[0])
    dealer = Dealer(source, [*like, *(position for position, _, _ in attempts)])
    for model in islice(cycle(like), _MOST_ALIKE if step == MIXED else _MOST_OWN):
        if step == MIXED or _teaches(STEPS[step], model):
            dealer.take_kind(kind_of(model, best_choice(model)))

    def does_not_undo_the_lesson(position: Position) -> bool:
        """On the mistake's own total, the other answer is only for contrast, in a step."""
        answer, total = clear_choice(position), like[0].total
        is_shown = any(each.total == total and clear_choice(each) == best for each in dealer.taken)
        would_mislead = position.total == total and (step == MIXED or not is_shown)
        return answer == best or (answer == rule_of_thumb(position) and not would_mislead)

    return _filled(source, dealer, step, does_not_undo_the_lesson)


def unlearned(attempts: Iterable[Attempt]) -> list[Kind]:
    """Return each kind of question whose latest answer was wrong. The newest is first."""
    latest: dict[Kind, bool] = {}
    for position, choice, is_right in attempts:
        kind = kind_of(position, choice if is_right else opposite(choice))
        latest.pop(kind, None)
        latest[kind] = is_right
    return [kind for kind in reversed(latest) if not latest[kind]]


def _filled(source: Random, dealer: Dealer, step: str, suits: Suits) -> list[Position]:
    rule = STEPS.get(step)
    if rule and rule != Rule.THUMB:
        _take_exceptions(source, dealer, rule, suits)
        # Without its look-alikes, an exception would pass for the usual case.
        for each in islice(cycle(list(dealer.taken)), _WITH_LOOK_ALIKES - len(dealer.taken)):
            dealer.take_on([each.total], partial(_only_looks_like, each), suits)
    totals = cycle(source.sample(_TOTALS[Rule.THUMB], QUESTIONS))
    while len(dealer.taken) < QUESTIONS:
        if rule:
            dealer.take_on([next(totals)], partial(_teaches, Rule.THUMB), suits)
        else:
            dealer.take_by_cost(suits)
    return source.sample(dealer.taken, QUESTIONS)


def _take_exceptions(source: Random, dealer: Dealer, rule: Rule, suits: Suits) -> None:
    for _ in range(_APPLYING - len(dealer.taken)):
        dealer.take_on(_TOTALS[rule], partial(_teaches, rule))
    if rule > Rule.LAST_CHANCE:
        earlier = Rule(source.randrange(Rule.LAST_CHANCE, rule))
        dealer.take_on(  # but never against the rule that stands above the question
            _TOTALS[earlier],
            lambda each: _teaches(earlier, each) and rule not in exceptions(each),
            suits,
        )


def _only_looks_like(exception: Position, position: Position) -> bool:
    return looks_like(exception, position) and _teaches(Rule.THUMB, position)


def _teaches(rule: Rule, position: Position) -> bool:
    """Tell whether this rule is needed here, and is clearly right."""
    choice = by_the_book(position)
    is_needed = rule == Rule.THUMB or choice != rule_of_thumb(position)
    return is_needed and rule_for(position) == rule and clear_choice(position) == choice
