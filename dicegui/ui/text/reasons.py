"""The coach's reasons, in words. Every sentence here has its claim tested in tests/claims.py."""

from collections.abc import Sequence

from dicegui.rules import WINNING_POINTS
from dicegui.strategy.book import as_things_stand
from dicegui.strategy.coach import Advice
from dicegui.strategy.position import Position, rival
from dicegui.strategy.reasons import Reason, near_ten
from dicegui.ui.text.phrases import Phrase, joined, one_of, sentences, translator

tr = translator("coach")
_ABOUT_THE_END = Reason.MATCH_IS_LOST, Reason.MISS_LOSES_MATCH, Reason.LOSING_AS_THINGS_STAND


def why(advice: Advice, names: Sequence[str]) -> str:
    """`names` are the players', in playing order. Any beyond the last seat are ignored."""
    names = names[: len(advice.position.points)]
    position, seat = advice.position, rival(advice.position)
    points = dict(zip(names, position.points, strict=True))
    own_points = points.pop(names[position.turn])
    places = {
        "total": position.total,
        "faces": one_of(advice.good_faces or advice.busting_faces),
        "busting": one_of(advice.busting_faces),
        "name": "" if seat is None else names[seat],
        "highest": 0 if seat is None else position.totals[seat],
        "own": own_points,
        "other": max(points, key=points.__getitem__),
        "most": max(points.values()),
        "names": joined(names[each] for each in near_ten(position)),
        "next": names[-1],
    }
    end = _why_it_ends(position, names) if advice.reason in _ABOUT_THE_END else ""
    praise = _praise(advice.reason) if advice.good_faces else Phrase()
    return sentences(end, _reason(advice).format(**places), praise.format(**places))


def _why_it_ends(position: Position, names: Sequence[str]) -> str:
    after = dict(zip(names, as_things_stand(position), strict=True))
    if out := [name for name in names if after[name] == 0]:
        #: {names} is one or more players, who have gone bust on their last 2 points.
        #: It follows "This is the last game." Use no pronoun for the game.
        words = tr("{names} will have 0 points, so this is the last game.")
        return words.format(names=joined(out))
    #: {names} is one or more players, who have 8 points and the highest total.
    words = tr("With the totals as they are, {names} would reach 10 points.")
    return words.format(names=joined(name for name in names if after[name] == WINNING_POINTS))


def _praise(reason: Reason) -> Phrase:
    match reason:
        case Reason.CAN_CATCH_UP:
            #: {faces} is like "3 or 4". {highest} is the total of the player who is ahead.
            return tr("Rolling a {faces} gets you to {highest} or more without going bust.")
        case Reason.CAN_GO_AHEAD:
            #: {faces} is like "1, 2 or 3".
            return tr("Rolling a {faces} puts you ahead.")
        case Reason.CAN_BE_PASSED:
            #: {faces} is like "1, 2 or 3".
            return tr("Rolling a {faces} makes you harder to beat.")
        case _:
            return Phrase()


def _reason(advice: Advice) -> Phrase:
    to_come = len(advice.position.totals) - 1 - advice.position.turn
    match advice.reason:
        case Reason.MATCH_IS_LOST:
            #: In all the reasons of a hint, "you" is the player who must choose.
            return tr("You can no longer win this match, whatever you do.")
        case Reason.NO_DIFFERENCE:
            #: "Either way": with Roll or with Miss.
            return tr("Your chance to win the match is the same either way.")
        case Reason.MISS_LOSES_MATCH:
            #: {total} is the player's total, such as 11.
            #: "Sure" is 100%: use no word that can also mean "probably".
            return tr("If you keep {total}, you are sure to lose the match.")
        case Reason.CANNOT_BUST:
            #: The total is so low that even a 6 would not take it above 13.
            return tr("Your next roll cannot make you bust.")
        case Reason.NOTHING_TO_LOSE:
            #: Miss is the button. "No worse" is about the chance to win the match: a bust still
            #: costs 2 points.
            return tr("You have nothing to lose: even going bust is no worse for you than Miss.")
        case Reason.ROLL_CAN_WIN_MATCH:
            #: {faces} lists faces of the die, such as "3 or 4". The win is sure if the player then
            #: chooses well.
            return tr("If you roll a {faces}, you can make sure of winning the match.")
        case Reason.LOSING_AS_THINGS_STAND:
            #: "If all the players keep the totals that they have now".
            return tr("If no total changes, you lose the match.")
        case Reason.RIVAL_NEAR_TEN:
            #: {names} is one or more other players.
            #: Said to the player who chooses, about their rivals.
            return tr("{names} could reach 10 points in this game, so a risk is worth taking.")
        case Reason.TRAILS_IN_POINTS:
            #: {other} is another player, who has {most} points. The player has {own}.
            return tr(
                "{other} has more points than you, {most} to {own}, so a risk is worth taking."
            )
        case Reason.CAN_CATCH_UP:
            #: {name} is another player, whose total is {highest}. This is about dice, not points.
            #: Ahead on totals: do not use your words for leading the match.
            return tr("{name} is ahead of you, with {highest}.")
        case Reason.CAN_GO_AHEAD:
            #: {name} is another player, with the same total.
            return tr("{name} has {total} too.")
        case Reason.CAN_BE_PASSED if to_come == 1:
            #: {next} is another player. {total} is the player's total.
            return tr("{next} plays after you, and could still beat {total}.")
        case Reason.CAN_BE_PASSED:
            #: There are 2, 3 or 4 of them. {total} is the player's total.
            return tr("%n players come after you, and each could beat {total}.", "", to_come)
        case Reason.TOTAL_IS_LOW:
            #: {total} is 8 or 9. {busting} is "6" or "5 or 6".
            return tr("Your {total} is too low to keep, and only a {busting} would make you bust.")
        case Reason.MISS_WINS_MATCH:
            #: {total} is the player's total, such as 11.
            #: "Sure" is 100%: use no word that can also mean "probably".
            return tr("If you keep {total}, you are sure to win the match.")
        case Reason.MISS_GAINS_POINTS:
            #: {total} is the player's total. {faces} is like "4, 5 or 6".
            return tr(
                "If you keep {total}, you are sure to gain 2 points. Rolling a {faces} would make you bust."
            )
        case Reason.THIRTEEN_IS_KEPT:
            #: {name} is another player, whose total is 13. {faces} is like "4, 5 or 6".
            #: "Cannot beat" means "cannot get higher": equalling 13 would still win.
            return tr(
                "{name} has 13, and you cannot beat that. Rolling a {faces} would make you bust."
            )
        case Reason.LEADS_IN_POINTS:
            #: The player has {own} points, and the next best has {most}. {faces} is like "5 or 6".
            return tr(
                "You lead on points, {own} to {most}, so protect your lead. Rolling a {faces} would make you bust."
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
            #: It means: if the die shows one of these faces.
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
                "There is no simple reason here. Look at your chance for each number you could roll."
            )
