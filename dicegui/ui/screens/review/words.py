"""The review's sentences."""

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import Match
from dicegui.strategy.book import Rule
from dicegui.strategy.review import Decision, Review
from dicegui.ui.text import coach, game
from dicegui.ui.text.phrases import (
    Phrase,
    chance,
    day,
    isolated,
    joined,
    listed,
    number,
    percent,
    sentences,
    translator,
)

tr = translator("review")
_SMALLEST_COST = 0.001


def ending(match: Match) -> str:
    """Say why the chart ends without a winner, if it does."""
    if rules.was_stopped(match):
        #: The players chose End Match. The chances are those of winning the match.
        return tr(
            "This match was ended early. The chart ends with the chances that the players had then."
        )
    if rules.phase(match) != "over":
        #: The chances are those of winning the match.
        return tr(
            "This match is not finished. The chart ends with the chances that the players have now."
        )
    return ""


def caption(record: Record) -> str:
    match = record["match"]
    #: Under a saved chart. {date} is the day of the match.
    played = tr("Played on {date}, starting from %n point(s) each.", "", match["start_points"])
    #: Under a saved chart, which has a list of names and percentages beside it.
    legend = tr(
        "The numbers beside the names are the chances at the moment marked by the upright line."
    )
    return sentences(
        played.format(date=day(record["started"])), legend, ending(match), coach.shared_wins()
    )


def event(match: Match, is_brief: bool = False) -> str:
    return game.last_move(match, is_brief) if match["moves"] else tr("The match is about to start.")


def moment(review: Review, move: int) -> str:
    match, chances = review.moments[move], review.chances[move]
    #: One item of a list. {chance} is a percentage.
    one = tr("{name} {chance}")
    everyone = listed(
        one.format(name=name, chance=chance(chances[name])) for name in match["names"]
    )
    #: {everyone} is a list, such as "Ann 40%, Ben 35%, Cleo 25%".
    return sentences(event(match), tr("Chances to win: {everyone}.").format(everyone=everyone))


def no_mistakes(names: list[str]) -> str:
    #: {names} is one or more players, and the count is of the names.
    return tr("{names} made no mistakes.", "", len(names)).format(names=joined(names))


def verdict(decision: Decision, is_stand_in: bool) -> str:
    if is_stand_in:
        #: {name} is a person whose seat a computer was playing. {choice} is Roll or Miss.
        words = tr("On a total of {total}, a computer chose {choice} for {name}.")
    elif decision.was_best:
        #: {name} is a player, {total} the total of their dice, and {choice} is Roll or Miss.
        words = tr("On a total of {total}, {name} chose {choice}. That was a good choice.")
    else:
        #: {name} is a player, and {total} their total. {choice} and {better} are Roll or Miss.
        words = tr("On a total of {total}, {name} chose {choice}, but {better} was better.")
    return words.format(
        total=decision.position.total,
        name=decision.player,
        choice=coach.name_of(decision.choice),
        better=coach.name_of(decision.alternative),
    )


def hint_for(name: str, hint: str) -> str:
    #: {hint} is a hint's sentences, which say "you" to the player {name}.
    #: {hint} may itself begin with another player's name.
    return tr("The hint for {name}: {hint}").format(name=name, hint=Phrase(hint))


def practise(rule: Rule | None) -> str:
    if rule:
        #: A button: answer questions about one of the five rules of the book.
        return tr("&Practise Rule {number}").format(number=number(rule))
    #: A button: practise on positions like the one that is shown.
    return tr("&Practise Choices Like This")


def chosen(decision: Decision) -> str:
    #: In a list of mistakes: the player chose {choice}, Roll or Miss, when their total was {total}.
    words = tr("{choice} on {total}")
    return words.format(choice=coach.name_of(decision.choice), total=decision.position.total)


def cost(decision: Decision) -> str:
    if decision.cost >= _SMALLEST_COST:
        return percent(decision.cost, 1)
    #: {percentage} is 0.1%.
    return tr("under {percentage}").format(percentage=percent(_SMALLEST_COST, 1))


def change(share: float) -> str:
    sign = "+" if share >= 0.0005 else ""
    return Phrase(isolated(f"{sign}{percent(share, 1)}"))  # or Arabic would move the sign


def about_tabs() -> list[str]:
    return [
        tr("Choose a mistake, or a moment on the chart."),
        #: Under the table of the tab "Luck and choices", which "this" points to.
        tr("This is what raised or lowered each player's chance."),
        #: Under the text of the tab "In words". A line is a line of that text.
        tr("Each line gives what happened, and the chances after it."),
    ]
