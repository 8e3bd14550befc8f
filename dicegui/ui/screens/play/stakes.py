"""What there is to play for: the total that it takes, and what would end the match."""

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import STAKE, TARGET, WINNING_POINTS, Match, ends_match
from dicegui.strategy.outcomes import outcomes
from dicegui.strategy.position import LAST_SAFE_TOTAL, position_of
from dicegui.strategy.solver import BUST
from dicegui.ui.text.phrases import joined, sentences, translator

tr = translator("play")


def target(record: Record) -> str:
    """Give the highest total on the table, while somebody is choosing."""
    match = record["match"]
    if not (chooser := rules.turn(match)):
        return ""
    totals = {name: rules.total(player) for name, player in match["players"].items()}
    highest = max(total for total in totals.values() if total <= TARGET)
    if highest == rules.to_beat(match) == TARGET:
        return tr("Only a total of 13 can win this game now.")
    if highest == rules.to_beat(match):
        #: {total} is the highest total that a player has kept. An equal total wins too.
        return tr("It takes {total} or more to win this game.").format(total=highest)
    if waiting := [name for name in totals if totals[name] == highest and name != chooser]:
        #: {names} is one or more players who have that total, and whose turn is still to come.
        words = tr(
            "The highest total so far is {total}, but {names} can still roll.", "", len(waiting)
        )
        return words.format(total=highest, names=joined(waiting))
    #: {total} is the total of the player whose turn it is.
    return tr("The highest total so far is {total}.").format(total=highest)


def stakes(match: Match) -> str:
    """Say what in this turn is sure to end the match, whatever the players after it do."""
    if not rules.turn(match):
        return ""
    position = position_of(match)
    possible = outcomes(position)
    if all(map(ends_match, possible)):
        return tr("This is the last game of the match.")
    miss_ends = all(map(ends_match, outcomes(position, position.total)))
    bust_ends = position.total > LAST_SAFE_TOTAL and all(map(ends_match, outcomes(position, BUST)))
    if miss_ends and bust_ends:
        #: Miss is the choice to keep one's total. The match would end after this game.
        return tr("Missing or going bust now would make this the last game.")
    if miss_ends:
        #: Miss is the choice to keep one's total. The match would end after this game.
        return tr("Missing now would make this the last game.")
    if bust_ends:
        #: If the player whose turn it is goes bust, the match ends after this game.
        return tr("Going bust now would make this the last game.")
    wins = (each for each in possible if each[position.turn] > position.points[position.turn])
    #: Said of the player whose turn it is.
    return tr("Winning this game would end the match.") if all(map(ends_match, wins)) else ""


def race(match: Match) -> str:
    """Say, between games, who leads the match and who is close to either end."""
    most = max(player["points"] for player in match["players"].values())
    leaders = who_has(match, most)
    if len(leaders) == len(match["names"]):
        lead = tr("Everyone has %n point(s).", "", most)
    elif len(leaders) == 1:
        #: {names} is one player.
        lead = tr("{names} leads the match with %n point(s).", "one player", most)
    else:
        #: {names} lists two or more players, who each have that many points.
        lead = tr("{names} lead the match with %n point(s).", "several players", most)
    told = [lead.format(names=joined(leaders))]
    if names := who_has(match, WINNING_POINTS - STAKE):
        #: {names} is one or more players. Each would reach 10 points by winning one game.
        told.append(
            tr("Winning a game would take {names} to 10 points.").format(names=joined(names))
        )
    if names := who_has(match, STAKE):
        #: {names} is one or more players. Each would drop to 0 points by going bust once.
        told.append(tr("{names} would have 0 points after going bust.").format(names=joined(names)))
    return sentences(*told)


def who_has(match: Match, points: int) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == points]
