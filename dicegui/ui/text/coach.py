"""The coach's hint and its working. `names` are the players', in playing order."""

from collections.abc import Sequence

from dicegui.strategy.coach import Advice, Landing, Reason, Run
from dicegui.strategy.position import Choice, rival
from dicegui.ui.text.phrases import chance, one_of, percent, sentences, translator

tr = translator("coach")


def advised(advice: Advice, names: Sequence[str]) -> str:
    return sentences(verdict(advice), reason(advice, names))


def hint(advice: Advice, names: Sequence[str]) -> str:
    #: {advice} is two or three whole sentences: which choice is better, and why.
    return tr("Hint: {advice}").format(advice=advised(advice, names))


def verdict(advice: Advice) -> str:
    if advice.is_a_tie:
        return tr("Both choices are equally good.")
    if advice.choice == "roll":
        #: Here and in the coach's other sentences, Roll and Miss are the names of the two buttons.
        return tr("Roll is just a little better.") if advice.is_close else tr("Roll is better.")
    return tr("Miss is just a little better.") if advice.is_close else tr("Miss is better.")


def reason(advice: Advice, names: Sequence[str]) -> str:
    position, seat = advice.position, rival(advice.position)
    return _reason(advice).format(
        total=position.total,
        faces=one_of(advice.good_faces or advice.busting_faces),
        name="" if seat is None else names[seat],
        highest=0 if seat is None else position.totals[seat],
    )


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
    #: {first} and {last} are totals.
    several = tr("from {first} to {last}").format(first=run.first, last=run.last)
    if run.choice:
        #: {totals} is a number, or "from 2 to 9". {choice} is Roll or Miss.
        words = tr("If your total is {totals}, {choice} is better.")
    else:
        #: {totals} is a number, or "from 2 to 9".
        words = tr("If your total is {totals}, both choices are equally good.")
    totals = run.first if run.first == run.last else several
    return words.format(totals=totals, choice=run.choice and name_of(run.choice))


def _reason(advice: Advice) -> str:
    # Every sentence here has its claim tested in tests/claims.py.
    match advice.reason:
        case Reason.MATCH_IS_LOST:
            #: In all the coach's reasons, "you" is the player who must choose.
            return tr("You can no longer win this match, whatever you do.")
        case Reason.NO_DIFFERENCE:
            return tr("Your chance to win the match is the same either way.")
        case Reason.MISS_LOSES_MATCH:
            #: {total} is the player's total, such as 11.
            return tr("If you keep {total}, you are sure to lose the match.")
        case Reason.CANNOT_BUST:
            return tr("Your next roll cannot make you bust.")
        case Reason.NOTHING_TO_LOSE:
            return tr("You have nothing to lose: even going bust is no worse for you than Miss.")
        case Reason.ROLL_CAN_WIN_MATCH:
            #: {faces} lists faces of the die, such as "3 or 4".
            return tr("If you roll a {faces}, you can make sure of winning the match.")
        case Reason.CAN_CATCH_UP:
            #: {name} is another player, whose total is {highest}. {faces} is like "3 or 4".
            return tr(
                "{name} is ahead of you, with {highest}. Rolling a {faces} gets you to {highest} or more without going bust."
            )
        case Reason.CAN_GO_AHEAD:
            #: {name} is another player, with the same total. {faces} is like "1, 2 or 3".
            return tr("{name} has {total} too. Rolling a {faces} puts you ahead.")
        case Reason.CAN_BE_PASSED:
            #: {total} is the player's total. {faces} is like "1, 2 or 3".
            return tr(
                "You are ahead, but someone who plays after you can still beat {total}. Rolling a {faces} makes you harder to beat."
            )
        case Reason.MISS_WINS_MATCH:
            #: {total} is the player's total, such as 11.
            return tr("If you keep {total}, you are sure to win the match.")
        case Reason.MISS_GAINS_POINTS:
            #: {total} is the player's total. {faces} is like "4, 5 or 6".
            return tr(
                "If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust."
            )
        case Reason.NOBODY_IS_HIGHER:
            #: {total} is the player's total. {faces} is like "4, 5 or 6".
            return tr(
                "Nobody is beating your {total} so far, and rolling a {faces} would make you bust."
            )
        case Reason.TOO_RISKY:
            #: {name} is another player, whose total is {highest}. {faces} is like "4, 5 or 6".
            return tr(
                "{name} is ahead of you, with {highest}, but rolling is too risky: a {faces} would make you bust."
            )
        case Reason.BUST_TAKES_LAST_POINTS:
            #: {faces} lists faces of the die, such as "5 or 6".
            return tr(
                "Rolling a {faces} would make you bust. You would lose your last 2 points, and that ends the match."
            )
        case Reason.MISS_SHARES_MATCH if advice.choice == "roll" and not advice.is_a_tie:
            #: {total} is the player's total. They would come first together with someone else.
            return tr(
                "If you keep {total}, you will have to share the win of the match. That counts as only part of a win."
            )
        case Reason.MISS_SHARES_MATCH:
            #: {total} is the player's total. They would come first together with someone else.
            return tr(
                "If you keep {total}, you are sure to share the win of the match. That counts as part of a win."
            )
        case Reason.NOT_SIMPLE:
            #: The chances of the six faces of the die are shown beside this.
            return tr(
                "The coach has no simple reason here. Look at your chance after each roll of the die."
            )
