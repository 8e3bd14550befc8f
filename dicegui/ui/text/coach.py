"""The coach's hint and its working. `names` are the players', in playing order."""

from collections.abc import Sequence

from dicegui.strategy.coach import Advice, Landing, Run
from dicegui.strategy.position import Choice
from dicegui.strategy.reasons import Reason
from dicegui.ui.text import book, reasons
from dicegui.ui.text.phrases import chance, percent, sentences, translator

tr = translator("coach")


def advised(advice: Advice, names: Sequence[str]) -> str:
    return sentences(verdict(advice), reason(advice, names))


def reason(advice: Advice, names: Sequence[str]) -> str:
    """Say why, and give the rule of the book if one leads to the same choice."""
    why, rule = reasons.why(advice, names), advice.rule
    if not rule:
        return why
    has_reason = advice.reason != Reason.NOT_SIMPLE  # or else the rule is the simple one
    return sentences(why if has_reason else "", book.applied(rule, advice.position))


def hint(advice: Advice, names: Sequence[str]) -> str:
    #: {advice} is a few whole sentences: which choice is better, and why.
    return tr("Hint: {advice}").format(advice=advised(advice, names))


def verdict(advice: Advice) -> str:
    if advice.is_a_tie:
        return tr("Both choices are equally good.")
    if advice.choice == "roll":
        #: In all the sentences of a hint, Roll and Miss are the names of the two buttons.
        #: The button's name must not read as an ordinary word.
        return tr("Roll is just a little better.") if advice.is_close else tr("Roll is better.")
    #: Miss is the button: keep the total and end the turn. It is no failure.
    return tr("Miss is just a little better.") if advice.is_close else tr("Miss is better.")


def shared_wins() -> str:
    """Say what every percentage of winning means, on any screen."""
    #: Explains the percentages. Three players who share a win get a third each, and so on.
    return tr("A shared win counts as part of a win: half each, if two players share it.")


def both_chances(advice: Advice) -> str:
    #: {roll} and {miss} are percentages.
    told = tr("Your chance to win the match is {roll} with Roll and {miss} with Miss.")
    return told.format(**chances(advice))


def working(advice: Advice) -> str:
    """Say where each face leads, for those who cannot see it."""
    #: Follows the chances of the six faces of the die. {roll} and {miss} are percentages.
    choices = tr("Roll gives the average of these six: {roll}. Miss gives {miss}.")
    return sentences(*map(_landing, advice.landings), choices.format(**chances(advice)))


def name_of(choice: Choice) -> str:
    #: The two choices, as on their buttons. To miss is to keep one's total and end the turn.
    return tr("Roll") if choice == "roll" else tr("Miss")


def hidden() -> str:
    return tr("The answer is hidden.")


def on_each_total(runs: list[Run]) -> str:
    return sentences(*map(_run, runs))


def on_lane(advice: Advice, choice: Choice) -> str:
    #: Roll or Miss, and the chance to win the match with it, such as 25%. There is little room.
    #: Add a colon if the two would read as a phrase.
    return tr("{choice} {chance}").format(choice=name_of(choice), chance=chances(advice)[choice])


def chances(advice: Advice) -> dict[Choice, str]:
    """Whole percentages, with a decimal where that is needed to tell them apart."""
    whole = {choice: chance(share) for choice, share in advice.chances.items()}
    finer = {choice: percent(share, 1) for choice, share in advice.chances.items()}
    is_extreme = any(not 0.001 <= share <= 0.999 for share in advice.chances.values())
    needs_decimal = whole["roll"] == whole["miss"] and finer["roll"] != finer["miss"]
    return finer if needs_decimal and not is_extreme else whole


def _landing(landing: Landing) -> str:
    if landing.is_bust:
        #: {face} is 1 to 6. {chance} is a percentage: the chance to win the match after that.
        words = tr("If you roll a {face}, you go bust and your chance is {chance}.")
    else:
        #: {face} is 1 to 6, {total} the new total, and {chance} a percentage.
        words = tr("If you roll a {face}, you have {total} and your chance is {chance}.")
    return words.format(face=landing.face, total=landing.total, chance=chance(landing.chance))


def _run(run: Run) -> str:
    if run.first == run.last and run.choice:
        #: {total} is a number, and {choice} is the button Roll or Miss.
        words = tr("If your total is {total}, {choice} is better.")
    elif run.first == run.last:
        #: {total} is a number.
        words = tr("If your total is {total}, both choices are equally good.")
    elif run.choice:
        #: {first} and {last} are totals, and {choice} is the button Roll or Miss.
        words = tr("If your total is from {first} to {last}, {choice} is better.")
    else:
        #: {first} and {last} are totals.
        words = tr("If your total is from {first} to {last}, both choices are equally good.")
    choice = run.choice and name_of(run.choice)
    return words.format(total=run.first, first=run.first, last=run.last, choice=choice)
