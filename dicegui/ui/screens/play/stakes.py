"""What there is to play for: the total that it takes, and what would end the match."""

from collections.abc import Collection

from dicegui import rules
from dicegui.game.record import Record
from dicegui.rules import STAKE, TARGET, WINNING_POINTS, Match, ends_match
from dicegui.strategy.between_games import Points
from dicegui.strategy.book import as_things_stand
from dicegui.strategy.outcomes import outcomes
from dicegui.strategy.position import LAST_SAFE_TOTAL, position_of
from dicegui.strategy.solver import BUST
from dicegui.ui.text.phrases import joined, sentences, translator

tr = translator("play")
_MOST_NAMES = 2  # there is little room


def target(record: Record) -> str:
    """Give the highest total on the table, while somebody is choosing."""
    match = record["match"]
    if not (chooser := rules.turn(match)):
        return ""
    totals = {name: rules.total(player) for name, player in match["players"].items()}
    highest = max(total for total in totals.values() if total <= TARGET)
    if highest == rules.to_beat(match) == TARGET:
        #: A player has kept 13, and an equal total wins too. Everyone at the table reads this, so
        #: never say "you".
        return tr("Only a total of 13 can win this game now.")
    if highest == rules.to_beat(match):
        #: {total} is the highest total that a player has kept. An equal total wins too. Everyone at
        #: the table reads this, so never say "you".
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
    """Say what in this turn is sure to end the match, and who could reach 10 points or 0."""
    if not (chooser := rules.turn(match)):
        return ""
    position = position_of(match)
    possible, after_miss = outcomes(position), outcomes(position, position.total)
    after_bust = outcomes(position, BUST) if position.total > LAST_SAFE_TOTAL else set()

    def who_gets(points: int, endings: Collection[Points]) -> list[str]:
        seats = enumerate(match["players"])
        return [name for seat, name in seats if any(each[seat] == points for each in endings)]

    #: The match will end after this game. There is little room.
    last = tr("This is the last game.")
    if out := who_gets(0, [as_things_stand(position)]):
        #: {names} is one or more players, who have gone bust on their last 2 points. Use words that
        #: suit one name and several.
        return sentences(last, tr("{names} will have 0 points.").format(names=joined(out)))
    if all(map(ends_match, possible)):
        return sentences(last, _could_reach_ten(who_gets(WINNING_POINTS, possible)))
    if all(map(ends_match, after_miss)):
        #: Miss is the button. The match would end after this game. Everyone at the table reads
        #: this, so never say "you". About 55 letters fit.
        ends = tr("Choosing Miss would make this the last game.")
        return sentences(ends, _could_reach_ten(who_gets(WINNING_POINTS, after_miss)))
    if chooser in who_gets(0, after_bust):
        #: {name} is the player whose turn it is. Everyone at the table reads this, so never say
        #: "you". About 75 letters fit.
        words = tr("Going bust would leave {name} with 0 points, and end the match.")
        return words.format(name=chooser)
    return _could_reach_ten(who_gets(WINNING_POINTS, possible))


def _could_reach_ten(names: list[str]) -> str:
    if len(names) > _MOST_NAMES:
        #: There are 3, 4 or 5 of them. "Now" is in this game. "Could": it is possible.
        return tr("%n players could now reach 10 points.", "", len(names))
    #: {names} is one or two players: use words that suit both. "Now" is in this game. Everyone at
    #: the table reads this, so never say "you".
    return tr("{names} could now reach 10 points.").format(names=joined(names)) if names else ""


def race(match: Match) -> str:
    """Say, between games, who leads the match and who is close to either end."""
    most = max(player["points"] for player in match["players"].values())
    leaders = who_has(match, most)
    if len(leaders) == len(match["names"]):
        #: Each player has that many points.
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
            #: {names} is one or more players. Each would reach 10 points by winning one game.
            #: Everyone at the table reads this, so never say "you".
            tr("Winning a game would take {names} to 10 points.").format(names=joined(names))
        )
    if names := who_has(match, STAKE):
        #: {names} is one or more players on 2 points, and the count is of the names.
        #: Everyone at the table reads this, so never say "you".
        words = tr("{names} could run out of points in the next game.", "", len(names))
        told.append(words.format(names=joined(names)))
    return sentences(*told)


def who_has(match: Match, points: int) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == points]
