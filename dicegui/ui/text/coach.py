"""The coach's advice and its working. `names` are the players', in playing order."""

from collections.abc import Sequence

from dicegui.strategy.coach import Advice, Landing, Reason, Run
from dicegui.strategy.position import Choice
from dicegui.ui.text.phrases import chance, joined, one_of, percent, sentences, translator

tr = translator("coach")


def advised(advice: Advice, names: Sequence[str]) -> str:
    return sentences(_verdict(advice), _reason(advice, names))


def hint(advice: Advice, names: Sequence[str]) -> str:
    return tr("Coach: {advice}").format(advice=advised(advice, names))


def shared_wins() -> str:
    """Say what every percentage of winning means, on any screen."""
    #: Explains the percentages. Three players who share a win get a third each, and so on.
    return tr("A shared win counts as part of a win: half each, if two players share it.")


def both_chances(advice: Advice) -> str:
    told = tr("Your chance to win the match is {roll} after Roll and {miss} after Miss.")
    return told.format(**chances(advice))


def working(advice: Advice) -> str:
    """Say where each face leads, for those who cannot see the lane."""
    average = tr(
        "Their average is {roll}, which is the chance after Roll. After Miss it is {miss}."
    )
    return sentences(*map(_landing, advice.landings), average.format(**chances(advice)))


def name_of(choice: Choice) -> str:
    return tr("Roll") if choice == "roll" else tr("Miss")


def hidden() -> str:
    return tr("The answer is hidden until you choose.")


def on_each_total(runs: list[Run]) -> str:
    return sentences(*map(_run, runs))


def on_button(advice: Advice, choice: Choice) -> str:
    is_best = choice == advice.choice and not advice.is_a_tie
    note = tr("Best: {chance} to win the match") if is_best else tr("{chance} to win the match")
    return note.format(chance=chances(advice)[choice])


def on_lane(advice: Advice, choice: Choice) -> str:
    #: The average over the six faces, which is the chance after Roll. There is little room.
    words = tr("Average {chance}") if choice == "roll" else tr("Miss {chance}")
    return words.format(chance=chances(advice)[choice])


def chances(advice: Advice) -> dict[Choice, str]:
    """Whole percentages, with a decimal where that is needed to tell them apart."""
    roll, miss = advice.chances["roll"], advice.chances["miss"]
    if round(roll, 2) == round(miss, 2) and round(roll, 3) != round(miss, 3):
        return {"roll": percent(roll, 1), "miss": percent(miss, 1)}
    return {"roll": chance(roll), "miss": chance(miss)}


def _landing(landing: Landing) -> str:
    words = (
        tr("A {face} busts: {chance}.")
        if landing.is_bust
        else tr("A {face} makes {total}: {chance}.")
    )
    return words.format(face=landing.face, total=landing.total, chance=chance(landing.chance))


def _run(run: Run) -> str:
    if run.first == run.last:
        words = tr("On {first}, the best choice is {choice}.")
    else:
        words = tr("From {first} to {last}, the best choice is {choice}.")
    return words.format(first=run.first, last=run.last, choice=name_of(run.choice))


def _verdict(advice: Advice) -> str:
    if advice.is_a_tie:
        return tr("Either choice will do.")
    if advice.choice == "roll":
        return tr("Roll is just a little better.") if advice.is_close else tr("Roll is better.")
    return tr("Miss is just a little better.") if advice.is_close else tr("Miss is better.")


def _reason(advice: Advice, names: Sequence[str]) -> str:
    busts, them = len(advice.busting_faces), len(advice.culprits)
    #: In the coach's sentences, "you" is the player who must choose, and {total} their total.
    words = {
        Reason.MATCH_IS_LOST: tr("You can no longer win this match."),
        Reason.MATCH_IS_WON: tr("The match is yours."),
        Reason.NO_DIFFERENCE: tr("Your chance is the same either way."),
        Reason.THEIR_BUST_ENDS_MATCH: tr(
            "{them} will have 0 points, so this is the last game, and {total} cannot bring you first place.",
            "",
            them,
        ),
        Reason.THEIR_WIN_ENDS_MATCH: tr(
            "If you keep {total}, another player reaches 10 points and the match is lost."
        ),
        Reason.CANNOT_BUST: tr("No face can bust you."),
        Reason.CAN_BE_CHASED: tr("Those still to play would too often pass your {total}."),
        Reason.CAN_PASS: tr(
            "You are only level on {total}, and any face that does not bust puts you ahead."
        ),
        Reason.CAN_CATCH: tr("You are behind the {top}, and a {faces} would catch it."),
        Reason.LAST_GAME_TO_GAIN: tr(
            "{them} will have 0 points, so this is the last game, and you need more from it than {total}.",
            "",
            them,
        ),
        Reason.MUST_STOP_THEM: tr(
            "{them} could reach 10 points in this game, and {total} is too little to stop that.",
            "",
            them,
        ),
        Reason.WIN_TAKES_MATCH: tr(
            "Winning this game would take you to 10 points, which is worth the risk."
        ),
        Reason.NEEDS_POINTS: tr(
            "You are behind on points, so a win would help more than a bust would hurt."
        ),
        Reason.WORTH_THE_RISK: tr("On these points, a win would help more than a bust would hurt."),
        Reason.WINS_MATCH: tr("Keeping {total} wins you the match."),
        Reason.WINS_GAME: tr("Your {total} wins this game as it stands."),
        Reason.HIGHER_IS_WORSE: tr(
            "No face can bust you, but on these points a higher total can work against you."
        ),
        Reason.LEADS: tr(
            "Your {total} is the highest, and %n face(s) in 6 would bust you.", "", busts
        ),
        Reason.IS_LEVEL: tr(
            "Your {total} is as high as any, and %n face(s) in 6 would bust you.", "", busts
        ),
        Reason.TOO_RISKY: tr(
            "You are behind the {top}, but %n face(s) in 6 would bust you.", "", busts
        ),
        Reason.LAST_GAME_TO_HOLD: tr(
            "{them} will have 0 points, so this is the last game, and you may come first as you are.",
            "",
            them,
        ),
        Reason.BUST_ENDS_MATCH: tr("A bust would end the match, with you on 0 points."),
        Reason.PROTECTS_POINTS: tr(
            "Nobody has more points, so a bust would hurt more than a win would help."
        ),
        Reason.BUST_COSTS_POINTS: tr(
            "On these points, a bust would hurt more than a win would help."
        ),
    }
    return words[advice.reason].format(
        total=advice.position.total,
        top=advice.rival and advice.rival.total,
        faces=one_of(advice.catching_faces),
        them=joined(names[seat] for seat in advice.culprits),
    )
