"""What there is to play for: the total to beat, and what could end the match."""

from dicegui import rules
from dicegui.game.record import Record
from dicegui.game.seats import Highest, Status, highest, seats
from dicegui.rules import STAKE, TARGET, WINNING_POINTS, Match
from dicegui.ui.text.phrases import joined, sentences, translator

tr = translator("play")


def target(record: Record) -> str:
    """Give the highest total showing, and whether it is final."""
    seated = seats(record)
    if not (top := highest(seated)):
        return ""
    if top == Highest(TARGET, is_final=True):
        return tr("The total to beat is 13, which can only be matched.")
    if top.is_final:
        return tr("The total to beat is {total}.").format(total=top.total)
    if to_come := [seat.name for seat in seated if seat.status == Status.HIGHEST]:
        words = tr(
            "The highest total so far is {total}, but {names} can still roll.", "", len(to_come)
        )
        return words.format(total=top.total, names=joined(to_come))
    return tr("The highest total so far is {total}.").format(total=top.total)


def stakes(match: Match) -> str:
    """Say so, if this turn can end the match."""
    everyone = match["players"]
    if not (name := rules.turn(match)):
        return ""
    if any(rules.is_bust(each) and each["points"] == STAKE for each in everyone.values()):
        return tr("This game ends the match.")
    ends = {
        STAKE: tr("A bust ends the match."),
        WINNING_POINTS - STAKE: tr("A win ends the match."),
    }
    return ends.get(everyone[name]["points"], "")


def race(match: Match) -> str:
    """Say who leads the match, and who is close to either end."""
    most = max(player["points"] for player in match["players"].values())
    leaders, out, home = (who_has(match, each) for each in (most, STAKE, WINNING_POINTS - STAKE))
    if len(leaders) == len(match["names"]):
        lead = tr("Everyone has %n point(s).", "", most)
    elif len(leaders) == 1:
        lead = tr("{names} leads the match with %n point(s).", "one player", most)
    else:
        lead = tr("{names} lead the match with %n point(s).", "several players", most)
    told = [lead.format(names=joined(leaders))]
    if home:
        told.append(tr("One win from 10 points: {names}.").format(names=joined(home)))
    if out:
        told.append(tr("One bust from 0 points: {names}.").format(names=joined(out)))
    return sentences(*told)


def who_has(match: Match, points: int) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == points]
