"""All that is known of formats 1 to 3: their rows, and what else they left in the folder."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import reduce
from pathlib import Path
from zlib import crc32

from dicegui import names, rules
from dicegui.game.record import COLOURS, Record, is_forgotten
from dicegui.history import costs, entries, matches
from dicegui.history.costs import Costs
from dicegui.history.entries import Entry, refusing_junk
from dicegui.history.raw_pages import Cell
from dicegui.system.files import numbered

# The tables that hold rows, with how many columns each has: of formats 1 and 2, and of format 3.
LAYOUTS = [{"matches": 5}, {"matches": 5, "records": 10, "rounds": 4, "deleted": 1}]
UNINDEXED_WIDTH = 4  # the columns of a round, whose number says nothing about any index
_MARK = ".rescued"  # an empty file, which says that its namesake's matches are in the history
_LEFTOVERS = ".draft", ".draft-copy", ".draft-journal", ".new", ".new-journal"


def read(cell: Cell) -> tuple[Entry, Costs | None] | None:
    """Return the entry with any costs that were cached, or raise `BadEntry` if it is damaged.

    The shape of a row tells its table. For the rows of other tables, return None.
    """
    with refusing_junk():
        match cell.columns:
            case [_, id_, record, figures, seal]:
                return _match_of_format_2(id_, record, figures, seal)
            case [_, id_, players, details, winners, games, checksum, cached, seal, _]:
                rest = b"%b %b %d %d" % (id_, details, winners, games)
                _check(checksum == cell.number + crc32(players) + crc32(rest))
                is_cached = isinstance(cached, bytes) and seal == crc32(details + cached, 1)
                known = {int(n): c for n, c in json.loads(cached).items()} if is_cached else None
                return _match_of_format_3(id_, players, details), known
            case [id_, name, answers, checksum]:
                _check(checksum == crc32(name) + crc32(id_ + answers))
                fields = {"step": "", "answers": json.loads(answers)}
                return entries.decode("round", id_.decode(), [[name.decode(), None, 0]], fields), {}
    return None


def deleted_ids(cells: Iterable[Cell]) -> set[str]:
    """Format 3 listed what was deleted or forgotten, so that no rescue would bring it back."""
    ids = (cell.columns[0] for cell in cells if cell.columns and len(cell.columns) == 1)
    return {id_.decode(errors="replace") for id_ in ids if isinstance(id_, bytes)}


def unrescued(history: Path) -> list[Path]:
    """Return the files that an earlier release set aside and never copied from, latest first."""
    files = numbered(history, "damaged")
    found = (file for file in reversed(files) if file.suffix == history.suffix)
    return [file for file in found if file.with_suffix(_MARK) not in files]


def tidy_up(history: Path) -> None:
    """Call it once the history holds all that was `unrescued`."""
    for file in unrescued(history):
        file.with_suffix(_MARK).touch()
    for file in *map(history.resolve().with_suffix, _LEFTOVERS), history.with_name("running.lock"):
        file.unlink(missing_ok=True)


def set_aside_in(folder: Path) -> list[Path]:
    """Return what earlier releases set aside, with each mark after its file."""
    histories = numbered(folder / "history", "damaged")
    marks_last = sorted(histories, key=lambda file: file.suffix == _MARK)
    return marks_last + numbered(folder / "settings", "damaged")


def _check(fits_its_checksum: bool) -> None:
    if not fits_its_checksum:
        raise ValueError("It does not fit its checksum.")


def _match_of_format_3(id_: bytes, players: bytes, details: bytes) -> Entry:
    fields = json.loads(details) | {"taken_back": 0}
    seats = zip(json.loads(players), fields["colours"], strict=True)
    return entries.decode("match", id_.decode(), [[*who, colour] for who, colour in seats], fields)


def _match_of_format_2(
    id_: bytes, text: bytes, figures: bytes | None, seal: int | None
) -> tuple[Record, Costs | None]:
    fields = json.loads(text)
    matches.check_length(fields["moves"])
    seated = [names.clean(name) for name in fields["names"]]
    start = rules.opening_position(seated, fields["start_points"])
    started = datetime.fromisoformat(fields["started"])
    started = started.replace(tzinfo=started.tzinfo or UTC)
    record: Record = {
        "id": id_.decode() if isinstance(id_, bytes) and id_.isalnum() else fields["id"],
        "started": started,
        "last_played": started,
        "computers": dict(fields["computers"].items()),
        "colours": _colours(seated),
        "stand_ins": {},
        "stand_in_moves": [],
        "stand_in_deals": [],
        "coached": list(fields["coached"]),
        "real_dice": fields.get("real_dice", False),  # format 1 has neither this nor `opening`
        "taken_back": 0,
        "opening": {name: list(hand) for name, hand in fields.get("opening", {}).items()},
        "match": reduce(rules.apply, fields["moves"], start),
    }
    # Someone could be called "(?)" then. An unseen mark tells them from a forgotten person.
    players = tuple(
        each._replace(name=f"{each.name}\N{WORD JOINER}") if is_forgotten(each.name) else each
        for each in matches.players_of(matches.checked(record))
    )
    record = matches.with_players(record, players)
    if isinstance(figures, bytes) and seal == crc32(text + figures, 2):
        return record, _costs_in(figures, record)
    return record, None


def _costs_in(figures: bytes, record: Record) -> Costs:
    known = {
        (choice, (tuple(points), tuple(totals), turn)): costs.in_millionths(cost)
        for player in json.loads(figures)["players"]
        for cost, choice, _, points, totals, turn in player["mistakes"]
    }
    return {
        each.move: known[each.choice, each.position]
        for each in costs.choices(record, {})
        if (each.choice, each.position) in known
    }


def _colours(seated: list[str]) -> dict[str, int]:
    """These formats had none. Drawn from the name, a person's is the same in most matches."""
    colours: dict[str, int] = {}
    for name in sorted(seated, key=names.key):
        first = crc32(names.key(name).encode()) % len(COLOURS)
        in_turn = [*COLOURS[first:], *COLOURS[:first]]
        colours[name] = next(each for each in in_turn if each not in colours.values())
    return {name: colours[name] for name in seated}
