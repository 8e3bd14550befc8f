"""The coach's advice."""

from dicegui.strategy import Choice
from dicegui.strategy.coach import Advice, Reason
from dicegui.ui.text.phrases import chance, one_of, percent, sentences, tr


def advised(advice: Advice) -> str:
    return tr("Coach: {advice}").format(advice=sentences(_verdict(advice), _reason(advice)))


def spoken(advice: Advice) -> str:
    told = tr("Your chance to win the match is {roll} after Roll and {miss} after Miss.")
    return sentences(advised(advice), told.format(**_chances(advice)))


def on_button(advice: Advice, choice: Choice) -> str:
    is_best = choice == advice.choice and not advice.is_a_tie
    note = tr("Best: {chance} to win the match") if is_best else tr("{chance} to win the match")
    return note.format(chance=_chances(advice)[choice])


def _chances(advice: Advice) -> dict[str, str]:
    """Whole percentages, with a decimal where that is needed to tell them apart."""
    roll, miss = advice.chances["roll"], advice.chances["miss"]
    if round(roll, 2) == round(miss, 2) and round(roll, 3) != round(miss, 3):
        return {"roll": percent(roll, 1), "miss": percent(miss, 1)}
    return {"roll": chance(roll), "miss": chance(miss)}


def _verdict(advice: Advice) -> str:
    if advice.is_a_tie:
        return ""
    if advice.choice == "roll":
        return tr("A close call: roll.") if advice.is_close else tr("Roll.")
    return tr("A close call: miss.") if advice.is_close else tr("Miss.")


def _reason(advice: Advice) -> str:
    busts = len(advice.busting_faces)
    words = {
        Reason.MATCH_IS_LOST: tr("Roll or miss: you can no longer win this match."),
        Reason.MATCH_IS_WON: tr("Roll or miss: the match is yours."),
        Reason.NO_DIFFERENCE: tr("Roll or miss: your chance is the same either way."),
        Reason.CANNOT_BUST: tr("No face can bust you."),
        Reason.CAN_BE_CHASED: tr(
            "%n of 6 faces bust you, but others can still chase your {total}.", "", busts
        ),
        Reason.CAN_CATCH: tr(
            "%n of 6 faces bust you, but a {faces} catches {rival}'s {top}.", "", busts
        ),
        Reason.CAN_PASS: tr(
            "%n of 6 faces bust you, but any other face passes {rival}'s {top}.", "", busts
        ),
        Reason.MATCH_OVER_GAME: tr(
            "Your {total} wins this game as it stands, but a roll is better for the match."
        ),
        Reason.WINS_MATCH: tr(
            "That makes your chance of the match 100%, and a roll can only risk it."
        ),
        Reason.WINS_GAME: tr("Your {total} wins this game as it stands."),
        Reason.HIGHER_IS_WORSE: tr(
            "No face can bust you, but on these points a higher total can work against you."
        ),
        Reason.LEADS: tr("Your {total} leads, and %n of 6 faces bust you.", "", busts),
        Reason.IS_LEVEL: tr(
            "Your {total} is level with {rival}'s {top}, and %n of 6 faces bust you.", "", busts
        ),
        Reason.BUST_ENDS_MATCH: tr(
            "You trail {rival}'s {top}, but %n of 6 faces bust you, "
            "and a bust would end the match.",
            "",
            busts,
        ),
        Reason.BUST_COSTS_POINTS: tr(
            "You trail {rival}'s {top}, but %n of 6 faces bust you, "
            "and a bust would cost 2 of your {points} points.",
            "",
            busts,
        ),
    }
    return words[advice.reason].format(
        total=advice.total,
        points=advice.points,
        rival=advice.rival,
        top=advice.rivals_total,
        faces=one_of(advice.catching_faces or [0]),
    )
