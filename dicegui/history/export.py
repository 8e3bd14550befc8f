"""CSV for a spreadsheet: the history's moves, its results, and a run of the Strategy Lab.

Each needs a file opened with `ENCODING` and `newline=""`. With `semicolons`, it takes the form that
spreadsheets expect where the decimal mark is a comma.
"""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import TextIO

import regex

from dicegui import names, rules
from dicegui._record import Record
from dicegui.history.store import Store, readable
from dicegui.simulation import Tally

Cells = Sequence[object]
Progress = Callable[[float], None]

ENCODING = "utf-8-sig"  # Excel reads UTF-8 only after a byte-order mark
_MOVES = "match,started,game,player,computer,coached,move,die_1,die_2,total,points"
_RESULTS = (
    "match,started,game,player,computer,coached,"
    "place,total,bust,won,points_before,points_after,won_match"
)
_LAB = "seat,strategy,start_points,matches,share,margin,bust_rate,games_per_match"
_NOT_READ_AS_TEXT = regex.compile(
    r"""[=+\-@#']                   # a formula, an error, or our own mark
      | [\p{Sc}%(.,\s]*\d           # a number, a date or a time
      | (true|false)$
      | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)  # a date that starts with its month
        (uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\W*\d""",
    regex.VERBOSE,
)


def write_moves(store: Store, file: TextIO, progress: Progress, semicolons: bool = False) -> int:
    """Write a row for each move. Return how many damaged matches were skipped."""
    return _write_history(store, _Sheet(file, _MOVES, semicolons), _moves, progress)


def write_results(store: Store, file: TextIO, progress: Progress, semicolons: bool = False) -> int:
    """Write a row for each player in each finished game. Return how many matches were skipped."""
    return _write_history(store, _Sheet(file, _RESULTS, semicolons), _results, progress)


def write_lab(
    tally: Tally, strategies: list[str], start_points: int, file: TextIO, semicolons: bool = False
) -> None:
    """Write a row for each of the `strategies`, which are named in English."""
    by_seat = zip(strategies, tally.shares, tally.margins, tally.bust_rates, strict=True)
    _Sheet(file, _LAB, semicolons).write(
        [seat, _as_text(name), start_points, tally.matches, *figures, tally.games_per_match]
        for seat, (name, *figures) in enumerate(by_seat, start=1)
    )


class _Sheet:
    """A CSV file in either form."""

    def __init__(self, file: TextIO, headings: str, semicolons: bool) -> None:
        # All text is quoted, because LibreOffice would split a name at either delimiter.
        self._writer = csv.writer(
            file, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC
        )
        self._fraction = _WithComma if semicolons else _WithPoint
        self.write([headings.split(",")])

    def write(self, rows: Iterable[Cells]) -> None:
        self._writer.writerows(
            [self._fraction(cell) if isinstance(cell, float) else cell for cell in row]
            for row in rows
        )


class _WithPoint(float):
    """Still a number, so that `csv` does not put it in quotes."""

    def __str__(self) -> str:
        return f"{self:.6f}"


class _WithComma(_WithPoint):
    def __str__(self) -> str:
        return super().__str__().replace(".", ",")


def _write_history(
    store: Store, sheet: _Sheet, rows_of: Callable[[Record], Iterator[Cells]], progress: Progress
) -> int:
    count, done, written = store.count(), 0, 0
    for rows in store.pages():
        for row, record in readable(rows):
            started = f"{record['started']:%Y-%m-%d %H:%M:%S}"
            sheet.write([row.number, started, *cells] for cells in rows_of(record))
            written += 1
        done += len(rows)
        progress(done / max(count, done))
    return done - written


def _moves(record: Record) -> Iterator[Cells]:
    who = _players(record)
    for after in islice(rules.positions(record["match"]), 1, None):
        move, game = after["moves"][-1], rules.game_number(after)
        if move["kind"] == "stop":
            yield [game, "", "", "", "stop", "", "", "", ""]
            continue
        if move["kind"] == "deal":
            thrown = move["hands"]
        else:
            thrown = {move["player"]: [move["face"]] if move["kind"] == "roll" else []}
        for name, dice in thrown.items():
            player = after["players"][name]
            two_dice = [*dice, "", ""][:2]
            yield [game, *who[name], move["kind"], *two_dice, rules.total(player), player["points"]]


def _results(record: Record) -> Iterator[Cells]:
    who, match_winners = _players(record), rules.match_winners(record["match"])
    for before, after in pairwise(rules.positions(record["match"])):
        if not rules.turn(before) or rules.turn(after):
            continue  # this move did not end a game
        game, game_winners = rules.game_number(after), rules.leaders(after)
        for place, (name, player) in enumerate(after["players"].items(), start=1):
            yield [
                game,
                *who[name],
                place,
                rules.total(player),
                _yes_or_no(rules.is_bust(player)),
                _yes_or_no(name in game_winners),
                before["players"][name]["points"],
                player["points"],
                _yes_or_no(name in match_winners) if match_winners else "",
            ]


def _players(record: Record) -> dict[str, Cells]:
    """Return each player's cells under "player", "computer" and "coached"."""
    computers, coached = record["computers"], record["coached"]
    return {
        name: [_as_text(name), computers.get(name, ""), _yes_or_no(name in coached)]
        for name in record["match"]["names"]
    }


def _yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would calculate or convert."""
    return f"'{name}" if _NOT_READ_AS_TEXT.match(names.key(name)) else name
