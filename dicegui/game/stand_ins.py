"""A stand-in is a computer that plays a person's seat while they are away."""

from dicegui.game.record import Level, Record, awaited


def people(record: Record) -> list[str]:
    return [name for name in record["match"]["names"] if name not in record["computers"]]


def played_by_computer(record: Record) -> dict[str, Level]:
    """Return the level of each seat that a computer is playing now, its own or a person's."""
    return record["computers"] | record["stand_ins"]


def handed_over(record: Record, person: str, level: Level | None) -> Record:
    """Let a computer of this level play for a person; or, with None, give the seat back."""
    others = {name: each for name, each in record["stand_ins"].items() if name != person}
    return {**record, "stand_ins": others | {person: level} if level else others}


def before_move(record: Record) -> Record:
    """If the next choice or opening die is a stand-in's, note that it is not the person's."""
    name, index = awaited(record), len(record["match"]["moves"])
    if not name or name not in record["stand_ins"]:
        return record
    if not record["opening"]:
        return {**record, "stand_in_moves": [*record["stand_in_moves"], index]}
    return {**record, "stand_in_deals": sorted({*record["stand_in_deals"], (index, name)})}
