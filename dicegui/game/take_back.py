"""What Take Back undoes: one act of a person, and never a die that the program threw."""

from itertools import islice

from dicegui import rules
from dicegui.game.record import Record


def taken_back(record: Record) -> Record | None:
    """Return the record before a person's last Miss, End Match or typed die, if that may be."""
    match, is_typed = record["match"], record["real_dice"]
    if record["opening"]:
        return _without_last_typed(record, record["opening"])
    if not (is_typed or rules.turn(match) or rules.was_stopped(match)):
        return None  # a scored game stands, unless a die may have been mistyped in it
    for count, move in reversed(list(enumerate(match["moves"]))):
        is_computers = move.get("player") in record["computers"]
        if move["kind"] == "miss" and is_computers:
            continue  # the computer will choose again
        if move["kind"] in ("roll", "deal") and (is_computers or not is_typed):
            return None
        before: Record = {**record, "match": next(islice(rules.positions(match), count, None))}
        return _without_last_typed(before, move["hands"]) if move["kind"] == "deal" else before
    return None


def _without_last_typed(record: Record, hands: dict[str, list[int]]) -> Record | None:
    """The order and the computers' dice stay, because the program drew them."""
    for name in reversed(hands):
        if hands[name] and name not in record["computers"]:
            return {**record, "opening": hands | {name: hands[name][:-1]}}
    return None
