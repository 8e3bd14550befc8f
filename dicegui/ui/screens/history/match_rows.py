"""A match as a row of the list of matches, and an evening as the title over its rows."""

from functools import cache
from operator import attrgetter

from PySide6.QtCore import QDate, QLocale

from dicegui.game.record import identity
from dicegui.history.players import Player
from dicegui.history.summary import Summary
from dicegui.stats import recent
from dicegui.stats.finding import Catalogue, Evening
from dicegui.ui.text.phrases import listed, number, translator
from dicegui.ui.widgets.cells import ColouredName, Number, Title
from dicegui.ui.widgets.grid import Row

tr = translator("history")
_WON, _FIGURE = attrgetter("matches_won"), attrgetter("figure")


def headings() -> list[str]:
    #: Headings of the list of matches. "Games" is how many games a match had.
    return [tr("Date"), tr("Players and points"), tr("Games")]


def remarks() -> list[str]:
    #: Under a match's number of games, in a narrow column: it is still being played, it was left
    #: before its end, or it was played with real dice.
    return [tr("In progress"), tr("Not finished"), tr("Real dice")]


def rows_of(matches: list[Summary], catalogue: Catalogue, running_id: str) -> dict[str, Row]:
    """Return them by id. Equal parts are made once, as a long history repeats them so often."""

    @cache
    def scored(player: Player, points: int, wins: int) -> ColouredName:
        return ColouredName(player.name, catalogue.colour_of(player), points, bool(wins))

    @cache
    def games(count: int, state: str, has_real_dice: bool) -> Number:
        *first, last = filter(None, [number(count), state, real_dice if has_real_dice else ""])
        return Number(count, f"{listed(first)}\n{last}" if first else last)

    def row_of(match: Summary) -> Row:
        players = list(map(scored, match.players, match.points, map(_WON, match.tallies)))
        players.sort(key=_FIGURE, reverse=True)
        state = "" if match.is_over else in_progress if match.id == running_id else not_finished
        return match.last_played, players, games(match.games, state, match.real_dice)

    in_progress, not_finished, real_dice = remarks()
    return {match.id: row_of(match) for match in matches}


def title_of(evening: Evening, catalogue: Catalogue) -> Title:
    winners = {identity(p.name, p.level): p for match in evening for p in match.winners}
    score = [
        ColouredName(winners[who].name, catalogue.colour_of(winners[who]), wins)
        for who, wins in recent.wins(evening).most_common()
    ]
    day = evening[0].last_played.date()
    #: Beside an evening's date, over names with a number each: the matches won or shared.
    label = tr("Matches won:") if score else tr("No winners")
    return Title(QLocale().toString(QDate(day.year, day.month, day.day)), label, score)
