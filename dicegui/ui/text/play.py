"""The match in natural sentences, to show and to speak."""

from dicegui import rules
from dicegui._record import Record
from dicegui._seats import seats
from dicegui.rules import TARGET, WINNING_POINTS, Match
from dicegui.ui.text import players
from dicegui.ui.text.phrases import joined, sentences, tr


def tagline() -> str:
    return tr("Get as close to 13 as you dare")


def how_to_play() -> str:
    return tr("Roll toward 13: the closest gains 2 points, but go over and you lose 2.")


def game(number: int) -> str:
    return tr("Game {number}").format(number=number)


def table(record: Record | None) -> str:
    if not record:
        return tr("There is no match yet.")
    match = record["match"]
    everyone = (f"{players.described(seat)}." for seat in seats(record))
    return sentences(f"{game(max(1, rules.game_number(match)))}.", *everyone, situation(match))


def announcement(before: Match, after: Match) -> str:
    """Tell a move and all that follows from it."""
    told = [last_move(after)]
    if rules.turn(before) and not rules.turn(after):
        told.append(_summary(after))
    if not rules.turn(after) or rules.turn(after) != rules.turn(before):
        told.append(situation(after))
    return sentences(*told)


def last_move(match: Match, is_brief: bool = False) -> str:
    move = match["moves"][-1]
    if move["kind"] == "stop":
        return tr("No more games.")
    if move["kind"] == "deal":
        order = tr("Game {number}. The order is {names}.").format(
            number=rules.game_number(match), names=joined(move["hands"])
        )
        hands = (_hand(name, faces) for name, faces in move["hands"].items())
        return order if is_brief else sentences(order, *hands)
    name = move["player"]
    total = rules.total(match["players"][name])
    if move["kind"] == "miss":
        return tr("{name} misses and keeps {total}.").format(name=name, total=total)
    throw = tr("{name} throws a {face}, total {total}.")
    outcome = tr("Bust!") if total > TARGET else tr("Perfect!") if total == TARGET else ""
    return sentences(throw.format(name=name, face=move["face"], total=total), outcome)


def taken_back(match: Match) -> str:
    return sentences(tr("Miss taken back."), situation(match))


def situation(match: Match) -> str:
    """Say what the match is waiting for."""
    if name := rules.turn(match):
        total = rules.total(match["players"][name])
        turn = tr("{name} to play, on {total}.").format(name=name, total=total)
        return sentences(turn, target(match))
    if rules.phase(match) == "over":
        return sentences(why_it_ended(match), match_result(match), tr("Press A for a rematch."))
    return tr("Press C to continue.") if match["moves"] else tr("The dice are in the air.")


def question(name: str, is_computer: bool) -> str:
    asked = tr("{name} is playing…") if is_computer else tr("{name}, roll or miss?")
    return asked.format(name=name)


def target(match: Match) -> str:
    best = rules.to_beat(match)
    if best is None:
        return tr("Nobody has set a total to beat yet.")
    if best == TARGET:
        return tr("The total to beat is 13, which can only be matched.")
    return tr("The total to beat is {total}.").format(total=best)


def game_result(match: Match, most_names: int = rules.MAX_PLAYERS) -> str:
    winners = rules.leaders(match)
    if not winners:
        return tr("Nobody wins the game")
    if len(winners) == 1:
        return tr("{name} wins the game").format(name=winners[0])
    if len(winners) > most_names:
        return tr("%n player(s) share the game", "", len(winners))
    return tr("{names} share the game").format(names=joined(winners))


def between_games(match: Match) -> str:
    busts = [name for name, gain in rules.gains(match).items() if gain < 0]
    told = tr("{names} went bust.", "", len(busts)).format(names=joined(busts)) if busts else ""
    return sentences(told, tr("Continue with another game?"))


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
    if out := _who_has(match, 0):
        reasons.append(tr("{names} ran out of points.", "", len(out)).format(names=joined(out)))
    if full := _who_has(match, WINNING_POINTS):
        reasons.append(tr("{names} reached 10 points.", "", len(full)).format(names=joined(full)))
    return sentences(*reasons)


def _who_has(match: Match, points: int) -> list[str]:
    return [name for name, player in match["players"].items() if player["points"] == points]


def _hand(name: str, faces: list[int]) -> str:
    hand = tr("{name} has {faces}, total {total}.")
    return hand.format(name=name, faces=joined(faces), total=sum(faces))


def _summary(match: Match) -> str:
    told = [f"{game_result(match)}."]
    for name, gain in rules.gains(match).items():
        points = match["players"][name]["points"]
        if gain > 0:
            told.append(tr("{name} goes up to %n point(s).", "", points).format(name=name))
        elif gain < 0:
            told.append(
                tr("{name} is bust and drops to %n point(s).", "", points).format(name=name)
            )
    return sentences(*told)
