"""What earlier releases kept in the settings, though it belongs with the history."""

from contextlib import suppress
from zlib import crc32

from dicegui import names, rules
from dicegui.game.record import Record
from dicegui.history.class_lists import LIMITS, ClassList, Pupil
from dicegui.history.entries import as_json
from dicegui.ui.services.settings import Settings

_LAB_LIST, _ABANDONED = "lab_strategies", "abandoned_match"


def lab_list(settings: Settings) -> ClassList | None:
    """Return the Lab's one list, without any item that is junk."""
    pupils: list[Pupil] = []
    for stored in settings.recall(_LAB_LIST, list[object]()):
        match stored:
            case [str(name), int(limit), int(behind)] if limit in LIMITS and behind in LIMITS:
                with suppress(names.InvalidName):
                    name = names.clean(name, taken=[each.name for each in pupils])
                    pupils.append(Pupil(name, limit, behind))
    return ClassList(f"{crc32(as_json(pupils)):08x}", "", tuple(pupils)) if pupils else None


def was_abandoned(settings: Settings, record: Record) -> bool:
    """Tell whether an unfinished match is the latest only because a later one was deleted."""
    is_over = rules.phase(record["match"]) == "over"
    return record["id"] == settings.recall(_ABANDONED, "") and not is_over


def discard(settings: Settings) -> None:
    for key in _LAB_LIST, _ABANDONED:
        settings.discard(key)
