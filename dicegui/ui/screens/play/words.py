"""The match in natural sentences, to show and to speak."""

from dicegui import rules
from dicegui.game.record import Record, awaited, game_number
from dicegui.game.seats import seats
from dicegui.rules import WINNING_POINTS, Match
from dicegui.ui.screens.play.stakes import race, stakes, target, who_has
from dicegui.ui.text import game, players
from dicegui.ui.text.phrases import joined, sentence, sentences, translator

tr = translator("play")


def tagline() -> str:
    return tr("Get as close to 13 as you dare")


def table(record: Record | None) -> str:
    if not record:
        return tr("There is no match yet.")
    everyone = (sentence(players.described(seat)) for seat in seats(record))
    return sentences(
        sentence(game.title(max(1, game_number(record)))), *everyone, situation(record)
    )


def announcement(before: Record, after: Record) -> str:
    """Tell a move and all that follows from it."""
    was, match, hands = before["match"], after["match"], after["opening"]
    if hands and before["opening"]:
        name = awaited(before) or ""
        return sentences(game.hand(name, hands[name]), situation(after))
    if hands:
        return sentences(game.deal(game_number(after), hands), situation(after))
    told = [game.last_move(match)]
    if rules.turn(was) and not rules.turn(match):
        told.append(_summary(match))
    if not rules.turn(match) or rules.turn(match) != rules.turn(was):
        told.append(situation(after))
    return sentences(*told)


def taken_back(record: Record) -> str:
    return sentences(tr("Taken back."), situation(record))


def refusal(record: Record | None) -> str:
    """Answer a key that does nothing now. Give the record only if it is waiting for something."""
    if not record:
        waiting = ""
    elif not (name := awaited(record)):
        is_over = rules.phase(record["match"]) == "over"
        waiting = tr("Press A for a rematch.") if is_over else tr("Press C to continue.")
    elif record["real_dice"] and name not in record["computers"]:
        waiting = sentences(question(record), tr("Press 1 to 6 for a die."))
    else:
        waiting = question(record)
    return sentences(tr("Not now."), waiting)


def situation(record: Record) -> str:
    """Say what the match is waiting for."""
    match = record["match"]
    if record["opening"]:
        return question(record)
    if name := rules.turn(match):
        total = rules.total(match["players"][name])
        turn = tr("{name} to play, on {total}.").format(name=name, total=total)
        return sentences(turn, target(record), stakes(match))
    if rules.phase(match) == "over":
        return sentences(why_it_ended(match), match_result(match), tr("Press A for a rematch."))
    if rules.phase(match) == "between":
        return sentences(race(match), tr("Press C to continue."))
    return tr("The dice are in the air.")


def question(record: Record) -> str:
    name = awaited(record) or ""
    if name in record["computers"]:
        asked = tr("{name} is playing…")
    elif not record["opening"]:
        asked = tr("{name}, roll or miss?")
    elif record["opening"][name]:
        asked = tr("{name}, your second die?")
    else:
        asked = tr("{name}, your first die?")
    return asked.format(name=name)


def game_result(match: Match, most_names: int = rules.MAX_PLAYERS) -> str:
    winners = rules.leaders(match)
    if not winners:
        return tr("Nobody wins the game")
    if len(winners) == 1:
        return tr("{name} wins the game").format(name=winners[0])
    if len(winners) > most_names:
        return tr("%n player(s) share the game", "", len(winners))
    return tr("{names} share the game").format(names=joined(winners))


def match_result(match: Match, most_names: int = rules.MAX_PLAYERS) -> str:
    winners = rules.match_winners(match)
    if len(winners) == 1:
        return tr("{name} wins the match!").format(name=winners[0])
    if len(winners) > most_names:
        return tr("%n player(s) share the match!", "", len(winners))
    return tr("{names} share the match!").format(names=joined(winners))


def why_it_ended(match: Match) -> str:
    if rules.was_stopped(match):
        return tr("The players ended the match after %n game(s).", "", rules.game_number(match))
    reasons = []
    if out := who_has(match, 0):
        reasons.append(tr("{names} ran out of points.", "", len(out)).format(names=joined(out)))
    if full := who_has(match, WINNING_POINTS):
        reasons.append(tr("{names} reached 10 points.", "", len(full)).format(names=joined(full)))
    return sentences(*reasons)


def _summary(match: Match) -> str:
    told = [sentence(game_result(match))]
    for name, gain in rules.gains(match).items():
        points = match["players"][name]["points"]
        if gain > 0:
            told.append(tr("{name} goes up to %n point(s).", "", points).format(name=name))
        elif gain < 0:
            told.append(
                tr("{name} is bust and drops to %n point(s).", "", points).format(name=name)
            )
    return sentences(*told)
