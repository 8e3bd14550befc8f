"""Practice's sentences."""

from dicegui.strategy.position import Choice, Position
from dicegui.strategy.practice import QUESTIONS, rule_of_thumb
from dicegui.ui.text.phrases import number, sentences, translator

tr = translator("practice")


def guest() -> str:
    #: Stands in place of a name, for someone who practises without giving theirs.
    return tr("Guest")


def question(position: Position) -> str:
    #: {total} is the sum of the dice of the person who is practising.
    asked = tr("Your total is {total}. Which choice gives you the better chance to win the match?")
    return asked.format(total=number(position.total))


def headline(is_right: bool | None) -> str:
    """`is_right` is None until the question is answered."""
    if is_right is None:
        #: A large heading. Roll and Miss are the two buttons under it.
        return tr("Roll or Miss?")
    if is_right:
        #: A large heading: the answer was correct.
        return tr("Right!")
    #: A large heading: the answer was wrong. Say it kindly.
    return tr("Not this time.")


def counter(current: int) -> str:
    #: Such as "Question 3 of 10".
    told = tr("Question {number} of {count}")
    return told.format(number=number(current), count=number(QUESTIONS))


def score(right: int) -> str:
    #: {right} of the {count} questions were answered correctly.
    told = tr("Your score is {right} out of {count}.")
    return told.format(right=number(right), count=number(QUESTIONS))


def _rule() -> str:
    #: A rule of thumb is a simple rule that is usually right. The numbers are totals of dice.
    return tr(
        "Rule of thumb: roll on 9 or less, and on 10 if another total beats yours. Otherwise miss."
    )


def tip() -> str:
    #: Follows the rule of thumb, before the question is answered.
    but = tr("In a real match this rule usually works, but many of these questions are exceptions.")
    return sentences(_rule(), but)


def takeaway(position: Position, best: Choice, is_right: bool) -> str:
    """Many questions are exceptions, which must not pass for the usual case."""
    #: Follows the rule of thumb, which gives the right answer to this question.
    works = tr("Here the rule works.")
    #: Follows the rule of thumb, which gives the wrong answer to this question.
    fails = tr("Here the rule does not work.")
    #: After a wrong answer.
    again = "" if is_right else tr("A question like this one will come back.")
    return sentences(_rule(), works if best == rule_of_thumb(position) else fails, again)


def making() -> str:
    #: Beside a progress bar.
    return tr("Choosing your questions…")
