"""Another match for the same players."""

from dicegui import rules
from dicegui.game.record import LEVELS, Level, Record, is_forgotten, new_record

LONG_MATCH_POINTS = 4


def rematch(
    last: Record, start_points: int | None = None, computers: dict[str, Level] | None = None
) -> Record | None:
    """Seat everyone again but the forgotten, or return None if too few are left for a match."""
    names = [name for name in last["match"]["names"] if not is_forgotten(name)]
    if len(names) < rules.MIN_PLAYERS:
        return None
    match = rules.opening_position(names, start_points or last["match"]["start_points"])
    record = new_record(match, computers or last["computers"], last["real_dice"])
    return {**record, "colours": {name: last["colours"][name] for name in names}}


def next_level(computers: dict[str, Level]) -> Level | None:
    """Return the level above the weakest of them, if there is one."""
    weakest = min(map(LEVELS.index, computers.values()))
    return LEVELS[weakest + 1] if weakest + 1 < len(LEVELS) else None


def raised_to(computers: dict[str, Level], level: Level) -> dict[str, Level]:
    """Those that are better already stay as they are."""
    return {name: max(own, level, key=LEVELS.index) for name, own in computers.items()}
