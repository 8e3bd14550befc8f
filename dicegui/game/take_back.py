"""What Take Back undoes: one act of a person, and never a die that the program rolled."""

from itertools import islice

from dicegui import rules
from dicegui.game.record import Record
from dicegui.game.stand_ins import played_by_computer


def taken_back(record: Record) -> Record | None:
    """Return the record before a person's last Miss, End Match or typed die, if that may be."""
    match, is_typed = record["match"], record["real_dice"]
    if record["opening"]:
        return _without_last_typed(record, record["opening"])
    if not (is_typed or rules.turn(match) or rules.was_stopped(match)):
        return None  # a scored game stands, unless a die may have been mistyped in it
    for index, move in reversed(list(enumerate(match["moves"]))):
        by_computer = move.get("player") in record["computers"] or index in record["stand_in_moves"]
        if move["kind"] == "miss" and by_computer:
            continue  # the computer will choose again
        if move["kind"] in ("roll", "deal") and (by_computer or not is_typed):
            return None
        before: Record = {
            **record,
            "match": next(islice(rules.positions(match), index, None)),
            "stand_in_moves": [each for each in record["stand_in_moves"] if each < index],
        }
        return _without_last_typed(before, move["hands"]) if move["kind"] == "deal" else before
    return None


def _without_last_typed(record: Record, hands: dict[str, list[int]]) -> Record | None:
    """The order stays, and so do the computers' dice, because the program drew them."""
    deal, computers = len(record["match"]["moves"]), played_by_computer(record)
    for name in reversed(hands):
        if hands[name] and name not in computers and (deal, name) not in record["stand_in_deals"]:
            return {**record, "opening": hands | {name: hands[name][:-1]}}
    return None
