"""The match in natural sentences, to show and to speak."""

from dicegui import rules
from dicegui._record import Record, awaited, game_number
from dicegui._seats import Highest, Status, highest, seats
from dicegui.rules import STAKE, TARGET, WINNING_POINTS, Match
from dicegui.ui.text import players
from dicegui.ui.text.phrases import joined, sentence, sentences, tr


def tagline() -> str:
    return tr("Get as close to 13 as you dare")


def how_to_play() -> str:
    return tr("Roll toward 13: the closest gains 2 points, but go over and you lose 2.")


def the_end() -> str:
    return tr("The match ends at 0 or 10 points.")


def game(number: int) -> str:
    return tr("Game {number}").format(number=number)


def table(record: Record | None) -> str:
    if not record:
        return tr("There is no match yet.")
    everyone = (sentence(players.described(seat)) for seat in seats(record))
    return sentences(sentence(game(max(1, game_number(record)))), *everyone, situation(record))


def announcement(before: Record, after: Record) -> str:
    """Tell a move and all that follows from it."""
    was, match, hands = before["match"], after["match"], after["opening"]
    if hands and before["opening"]:
        name = awaited(before) or ""
        return sentences(_hand(name, hands[name]), situation(after))
    if hands:
        return sentences(_deal(game_number(after), hands), situation(after))
    told = [last_move(match)]
    if rules.turn(was) and not rules.turn(match):
        told.append(_summary(match))
    if not rules.turn(match) or rules.turn(match) != rules.turn(was):
        told.append(situation(after))
    return sentences(*told)


def last_move(match: Match, is_brief: bool = False) -> str:
    move = match["moves"][-1]
    if move["kind"] == "stop":
        return tr("No more games.")
    if move["kind"] == "deal":
        return _deal(rules.game_number(match), move["hands"], is_brief)
    name = move["player"]
    total = rules.total(match["players"][name])
    if move["kind"] == "miss":
        return tr("{name} misses and keeps {total}.").format(name=name, total=total)
    throw = tr("{name} throws a {face}, total {total}.")
    outcome = tr("Bust!") if total > TARGET else tr("Perfect!") if total == TARGET else ""
    return sentences(throw.format(name=name, face=move["face"], total=total), outcome)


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


def on_ruler(top: Highest) -> str:
    words = tr("To beat: {total}") if top.is_final else tr("Highest so far: {total}")
    return words.format(total=top.total)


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


def game_result(match: Match, most_names: int = rules.MAX_PLAYERS) -> str:
    winners = rules.leaders(match)
    if not winners:
        return tr("Nobody wins the game")
    if len(winners) == 1:
        return tr("{name} wins the game").format(name=winners[0])
    if len(winners) > most_names:
        return tr("%n player(s) share the game", "", len(winners))
    return tr("{names} share the game").format(names=joined(winners))


def race(match: Match) -> str:
    """Say who leads the match, and who is close to either end."""
    most = max(player["points"] for player in match["players"].values())
    leaders, out, home = (_who_has(match, each) for each in (most, STAKE, WINNING_POINTS - STAKE))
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


def _deal(number: int, hands: dict[str, list[int]], is_brief: bool = False) -> str:
    order = tr("Game {number}. The order is {names}.").format(number=number, names=joined(hands))
    thrown = (_hand(name, faces) for name, faces in hands.items() if faces)
    return order if is_brief else sentences(order, *thrown)


def _hand(name: str, faces: list[int]) -> str:
    hand = tr("{name} has {faces}, total {total}.")
    return hand.format(name=name, faces=joined(faces), total=sum(faces))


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
