"""A match as a row of the list of matches, and an evening as the title over its rows."""

from collections.abc import Sequence

from dicegui.game.record import identity
from dicegui.history.summary import Summary
from dicegui.stats import recent
from dicegui.stats.finding import Catalogue, Evening
from dicegui.ui.text.phrases import day_in_words, listed, number, translator
from dicegui.ui.widgets.cells import Cell, ColouredName, Number, Title

tr = translator("history")


def headings() -> list[str]:
    #: Headings of the list of matches. "Games" is how many games a match had.
    return [tr("Date"), tr("Players and points"), tr("Games")]


def remarks() -> list[str]:
    #: Under a match's number of games, in a narrow column: it is still being played, it was left
    #: before its end, or it was played with real dice.
    return [tr("In progress"), tr("Not finished"), tr("Real dice")]


class MatchRow(Sequence[Cell]):
    """Makes a cell only when it is asked for, as most rows of a long history are never seen."""

    def __init__(self, match: Summary, catalogue: Catalogue, running_id: str) -> None:
        self._match, self._catalogue, self._running_id = match, catalogue, running_id

    def __len__(self) -> int:
        return len(headings())

    def __getitem__(self, column: int) -> Cell:  # type: ignore[override]  # nobody slices a row
        match column:
            case 0:
                return self._match.last_played
            case 1:
                return self._players()
            case 2:
                return self._games()
        raise IndexError(column)

    def _players(self) -> list[ColouredName]:
        match, colour_of = self._match, self._catalogue.colour_of
        seats = zip(match.points, match.players, match.tallies, strict=True)
        return [
            ColouredName(player.name, colour_of(player), points, bool(tally.matches_won))
            for points, player, tally in sorted(seats, key=lambda seat: -seat[0])
        ]

    def _games(self) -> Number:
        match, (in_progress, not_finished, real_dice) = self._match, remarks()
        told = [number(match.games)]
        if not match.is_over:
            told.append(in_progress if match.id == self._running_id else not_finished)
        if match.real_dice:
            told.append(real_dice)
        *first, last = told
        return Number(match.games, f"{listed(first)}\n{last}" if first else last)


def title_of(evening: Evening, catalogue: Catalogue) -> Title:
    winners = {identity(p.name, p.level): p for match in evening for p in match.winners}
    score = [
        ColouredName(winners[who].name, catalogue.colour_of(winners[who]), wins)
        for who, wins in recent.wins(evening).most_common()
    ]
    #: Beside an evening's date, over names with a number each: the matches won or shared.
    label = tr("Matches won:") if score else tr("No winners")
    return Title(day_in_words(evening[0].last_played), label, score)
