"""The match in natural sentences, to show and to speak. The log's fixed words are in narration."""

from dicegui import rules
from dicegui._phrases import counted, joined
from dicegui.history._record import Record
from dicegui.rules import STAKE, TARGET, WINNING_POINTS, Match
from dicegui.ui._seats import Seat, seats, standings

TAGLINE = f"Get as close to {TARGET} as you dare"
HOW_TO_PLAY = (
    f"Roll toward {TARGET}: the closest gains {STAKE} points, but go over and you lose {STAKE}."
)


def seat(seat: Seat) -> str:
    """Ann, 2 points, dice 3 and 6, total 9, to play."""
    parts = [
        seat.name,
        seat.level and f"{seat.level} computer",
        counted(seat.points, "point"),
        seat.dice and f"dice {joined(seat.dice)}, total {seat.total}",
        seat.state,
        seat.has_won_match and "won the match",
    ]
    return ", ".join(str(part) for part in parts if part)


def table(record: Record) -> str:
    match = record["match"]
    everyone = (f"{seat(each)}." for each in seats(record))
    return " ".join([f"Game {max(1, rules.game_number(match))}.", *everyone, situation(match)])


def ranking(record: Record) -> str:
    return " ".join(
        f"Place {place}: {each.name}, {counted(each.points, 'point')}, "
        f"{counted(each.matches_won, 'match', 'matches')} won."
        for place, each in standings(record)
    )


def announcement(before: Match, after: Match) -> str:
    """Tell a move and all that follows from it."""
    told = [last_move(after)]
    if rules.turn(before) and not rules.turn(after):
        told.append(_summary(after))
    if not rules.turn(after) or rules.turn(after) != rules.turn(before):
        told.append(situation(after))
    return " ".join(told)


def last_move(match: Match, is_brief: bool = False) -> str:
    move = match["moves"][-1]
    if move["kind"] == "stop":
        return "No more games."
    if move["kind"] == "deal":
        hands = (
            f"{name} has {a} and {b}, total {a + b}." for name, (a, b) in move["hands"].items()
        )
        order = f"Game {rules.game_number(match)}. The order is {joined(move['hands'])}."
        return order if is_brief else " ".join([order, *hands])
    name = move["player"]
    total = rules.total(match["players"][name])
    if move["kind"] == "miss":
        return f"{name} misses and keeps {total}."
    outcome = " Bust!" if total > TARGET else " Perfect!" if total == TARGET else ""
    return f"{name} throws a {move['face']}, total {total}.{outcome}"


def situation(match: Match) -> str:
    """Say what the match is waiting for."""
    if name := rules.turn(match):
        return f"{name} to play, on {rules.total(match['players'][name])}. {target(match)}"
    if rules.phase(match) == "over":
        winners = rules.match_winners(match)
        return f"{why_it_ended(match)} {victory(winners, 'match')}. Press A for a rematch."
    return "Press C to continue." if match["moves"] else "The dice are in the air."


def target(match: Match) -> str:
    best = rules.to_beat(match)
    if best is None:
        return "Nobody has set a total to beat yet."
    return f"The total to beat is {best}" + (
        ", which can only be matched." if best == TARGET else "."
    )


def victory(winners: list[str], prize: str, most_names: int = rules.MAX_PLAYERS) -> str:
    if len(winners) < 2:
        return f"{winners[0] if winners else 'Nobody'} wins the {prize}"
    who = joined(winners) if len(winners) <= most_names else f"{len(winners)} players"
    return f"{who} share the {prize}"


def why_it_ended(match: Match) -> str:
    if rules.was_stopped(match):
        return f"The players ended the match after {counted(rules.game_number(match), 'game')}."
    reasons = []
    for limit, event in (
        (0, "ran out of points"),
        (WINNING_POINTS, f"reached {WINNING_POINTS} points"),
    ):
        if names := [name for name, p in match["players"].items() if p["points"] == limit]:
            reasons.append(f"{joined(names)} {event}.")
    return " ".join(reasons)


def skipped(count: int) -> str:
    return f"Skipped, but kept: {counted(count, 'damaged record')}."


def not_written(error: OSError) -> str:
    return f"The file could not be written: {str(error.strerror).lower()}."


def _summary(match: Match) -> str:
    told = [f"{victory(rules.leaders(match), 'game')}."]
    for name, gain in rules.gains(match).items():
        if gain:
            change = "goes up" if gain > 0 else "is bust and drops"
            told.append(f"{name} {change} to {counted(match['players'][name]['points'], 'point')}.")
    return " ".join(told)
