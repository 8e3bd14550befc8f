"""A match as a row of the list of matches."""

from functools import cache

from dicegui.history.players import Players
from dicegui.history.summary import Summary
from dicegui.ui.text.phrases import number, translator
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Row

tr = translator("history")


def headings() -> list[str]:
    #: Headings of the list of matches. "Games" is how many games a match had.
    return [tr("Date"), tr("Players"), tr("Winners"), tr("Games")]


def rows_of(matches: list[Summary], running_id: str) -> list[Row]:
    """Equal cells are made once, because a long history repeats them thousands of times."""

    @cache
    def coloured(players: Players) -> list[ColouredName]:
        return [ColouredName(name, colour) for name, _, colour in players]

    @cache
    def games(count: int, has_real_dice: bool) -> Number:
        #: Under the number of games, in a narrow column: this match was played with real dice.
        dice = [tr("Real dice")] if has_real_dice else []
        return Number(count, "\n".join([number(count), *dice]))

    #: In place of a match's winners: it is still being played, or it was left before its end.
    in_progress, not_finished = tr("In progress"), tr("Not finished")
    return [
        (
            match.started,
            coloured(match.players),
            coloured(match.winners) or (in_progress if match.id == running_id else not_finished),
            games(match.games, match.real_dice),
        )
        for match in matches
    ]
