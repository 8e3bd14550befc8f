"""The match in natural sentences, to show and to speak."""

from dicegui import rules
from dicegui.game import stand_ins
from dicegui.game.record import Record, awaited, game_number
from dicegui.game.seats import seats
from dicegui.rules import Match
from dicegui.ui.screens.play.stakes import race, stakes, target
from dicegui.ui.text import game, players
from dicegui.ui.text.phrases import joined, sentence, sentences, translator

tr = translator("play")


def tagline() -> str:
    #: The motto on the title screen.
    return tr("Get as close to 13 as you dare")


def game_log() -> str:
    #: For screen readers: the written record of the match, line by line.
    return tr("Match log")


def paused() -> str:
    #: "Play" is a noun: the playing of the match.
    return tr("Play is paused. The computer players will wait.")


def table(record: Record | None) -> str:
    if not record:
        return tr("There is no match yet.")
    title = sentence(game.title(max(1, game_number(record))))
    everyone = (sentence(players.described(seat)) for seat in seats(record))
    return sentences(title, *everyone, situation(record))


def announcement(before: Record, after: Record) -> str:
    """Tell a move and all that follows from it."""
    was, match, hands = before["match"], after["match"], after["opening"]
    if hands and before["opening"]:
        name = awaited(before) or ""
        return sentences(game.hand(name, hands[name]), situation(after))
    if hands:
        return sentences(game.deal(game_number(after), hands), situation(after))
    told = [game.last_move(match)]
    if rules.phase(was) == "playing" != rules.phase(match):
        told.append(_summary(match))
    if not rules.turn(match) or rules.turn(match) != rules.turn(was):
        told.append(situation(after))
    return sentences(*told)


def taken_back(record: Record) -> str:
    #: Spoken: the last thing that a person did has been undone.
    return sentences(tr("Undone."), situation(record))


def handed_over(record: Record, person: str) -> str:
    if person in record["stand_ins"]:
        #: Spoken: the person called {name} has handed their seat to a computer.
        return tr("A computer now plays for {name}.").format(name=person)
    #: Spoken: the person called {name} has taken their seat back from a computer.
    return sentences(tr("{name} is playing again.").format(name=person), situation(record))


def refusal(record: Record | None) -> str:
    """Answer a key that does nothing now. Give the record only if it is waiting for something."""
    if not record:
        waiting = ""
    elif not (name := awaited(record)):
        waiting = _next_key(record["match"])
    elif record["real_dice"] and name not in stand_ins.played_by_computer(record):
        waiting = sentences(question(record), how_to_enter_a_die())
    else:
        waiting = question(record)
    #: Spoken when a key is pressed that does nothing at this moment.
    return sentences(tr("Not now."), waiting)


def situation(record: Record) -> str:
    """Say what the match is waiting for."""
    match = record["match"]
    if record["opening"]:
        return question(record)
    if name := rules.turn(match):
        #: Spoken: it is the turn of {name}, whose dice add up to {total}.
        turn = tr("{name} plays now, with a total of {total}.")
        total = rules.total(match["players"][name])
        return sentences(turn.format(name=name, total=total), target(record), stakes(match))
    if rules.phase(match) == "over":
        return sentences(why_it_ended(match), match_result(match), _next_key(match))
    if rules.phase(match) == "between":
        return sentences(race(match), _next_key(match))
    return dealing()


def dealing() -> str:
    #: A heading, while the first two dice of each player are rolled.
    return tr("Everyone gets two dice…")


def question(record: Record) -> str:
    name = awaited(record) or ""
    if name in record["computers"]:
        #: A heading while a computer player, called {name}, has its turn.
        asked = tr("{name} is playing…")
    elif name in record["stand_ins"]:
        #: A heading. The person called {name} has handed their seat to a computer.
        asked = tr("A computer is playing for {name}…")
    elif not record["opening"]:
        #: A heading. Use the words that are on the two buttons, Roll and Miss.
        asked = tr("{name}, roll or miss?")
    elif record["opening"][name]:
        #: A heading: the player has rolled a real die, and must enter its number.
        asked = tr("{name}, what is your second die?")
    else:
        #: A heading: the player has rolled a real die, and must enter its number.
        asked = tr("{name}, what is your first die?")
    return asked.format(name=name)


def how_to_enter_a_die() -> str:
    #: "Its picture" is one of six buttons, and "press its number" means on the keyboard.
    return tr("Roll a real die. Then click its picture, or press its number.")


def game_result(match: Match, most_names: int = rules.MAX_PLAYERS) -> str:
    winners = rules.leaders(match)
    if not winners:
        #: A heading: everyone went bust. A game is one part of a match.
        return tr("Nobody wins the game")
    if len(winners) == 1:
        #: A heading. A game is one part of a match.
        return tr("{name} wins the game").format(name=winners[0])
    if len(winners) > most_names:
        #: A heading: three to five players have the same highest total.
        return tr("%n player(s) win the game", "", len(winners))
    #: A heading. {names} is a list of two or more, such as "Ann and Ben".
    return tr("{names} win the game").format(names=joined(winners))


def match_result(match: Match) -> str:
    winners = rules.match_winners(match)
    if len(winners) == 1:
        #: The headline at the end of the whole match.
        return tr("{name} wins the match!").format(name=winners[0])
    #: The headline at the end of the whole match. {names} is a list of two or more.
    return tr("{names} share the win!").format(names=joined(winners))


def why_it_ended(match: Match) -> str:
    if rules.was_stopped(match):
        #: Why the match is over: the players chose End Match.
        return tr("The match was ended after %n game(s).", "", rules.game_number(match))
    reasons = []
    if out := rules.out_of_points(match):
        #: Why the match is over. {names} is one name or a list, and the count is of the names.
        reasons.append(tr("{names} ran out of points.", "", len(out)).format(names=joined(out)))
    if full := rules.on_winning_points(match):
        #: Why the match is over. {names} is one name or a list, and the count is of the names.
        reasons.append(tr("{names} reached 10 points.", "", len(full)).format(names=joined(full)))
    return sentences(*reasons)


def _next_key(match: Match) -> str:
    if rules.phase(match) == "over":
        #: Spoken. The key is A in every language.
        return tr("Press A to play again.")
    #: Spoken. The key is C in every language.
    return tr("Press C to continue.")


def _summary(match: Match) -> str:
    told = [sentence(game_result(match))]
    for name, gain in rules.gains(match).items():
        points = match["players"][name]["points"]
        if gain > 0:
            #: Spoken after a game that {name} has won: the new score.
            told.append(tr("{name} goes up to %n point(s).", "", points).format(name=name))
        elif gain < 0:
            #: Spoken after a game in which {name} went above 13: the new score.
            drops = tr("{name} is bust and drops to %n point(s).", "", points)
            told.append(drops.format(name=name))
    return sentences(*told)
