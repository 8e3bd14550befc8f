"""Practice's sentences."""

from dicegui.strategy.book import Rule
from dicegui.strategy.position import Position
from dicegui.strategy.practice import CLASS_QUIZ, QUESTIONS, STEPS, TO_MASTER
from dicegui.ui.text import book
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


def title(step: str) -> str:
    if step in STEPS:
        #: A tab: questions about one of the five rules of the book, which are tips for winning.
        return tr("Rule {number}").format(number=number(STEPS[step]))
    #: Tabs: ten questions that are the same for a whole school class; questions of all kinds. About
    #: 14 letters fit.
    return tr("Class Quiz") if step == CLASS_QUIZ else tr("Mixed")


def lesson(step: str) -> str:
    if step in STEPS:
        return sentences(book.stated(STEPS[step]), _example(STEPS[step]))
    if step == CLASS_QUIZ:
        return tr("Everyone gets these same ten questions, so you can compare your scores.")
    #: "The book" is the five rules that the other tabs teach. "Try" means "see whether it fits".
    return tr(
        "The book gets most of these real choices right, but not all. Try rules 2 to 5 in order, and use rule 1 if none fits."
    )


def _example(rule: Rule) -> str:
    # Each is tested in tests/ui/screens/test_practice.py.
    match rule:
        case Rule.THUMB:
            #: An example of a rule. The numbers are totals of dice unless they are called points.
            return tr(
                "So if you have 10, roll when someone has 11, but miss when the others have 9."
            )
        case Rule.LAST_CHANCE:
            #: An example of a rule. The numbers are totals of dice unless they are called points.
            #: "Even" means "although it is risky".
            return tr("So roll even on 11, if someone with 8 points has a total of 12.")
        case Rule.THIRTEEN:
            #: An example of a rule. The numbers are totals of dice unless they are called points.
            return tr(
                "So if you have 9, miss when someone has 13, but roll when the highest total is 12."
            )
        case Rule.MANY_TO_COME:
            #: An example of a rule. The numbers are totals of dice unless they are called points.
            return tr("So roll on 10 if you play first and everyone has 6 points.")
        case Rule.SURE_WIN:
            #: An example of a rule. The numbers are totals of dice unless they are called points.
            return tr(
                "So if you have 8 points, keep a total of 9 when the others have kept 7 and 8."
            )


def outcome(step: str, right: int) -> str:
    """Say what a finished round means for its step."""
    if step not in STEPS:
        return ""
    if right >= TO_MASTER:
        #: {number} is 1 to 5.
        return tr("You have mastered rule {number}!").format(number=number(STEPS[step]))
    #: {needed} is 9, and {count} is 10.
    #: Shown after a round that fell short: it is a goal, and no result.
    told = tr("Get {needed} out of {count} right to master this rule.")
    return told.format(needed=number(TO_MASTER), count=number(QUESTIONS))


def making() -> str:
    #: Beside a progress bar.
    return tr("Choosing your questions…")
