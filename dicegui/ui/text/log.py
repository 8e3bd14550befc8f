"""The game log in the player's language. In English it is `narration`, line for line."""

from dicegui.narration import Entry, Line, entries_of
from dicegui.rules import Match
from dicegui.ui.text.phrases import translator

tr = translator("log")


def whole(match: Match) -> str:
    return "\n".join(lines(entries_of(match)))


def lines(entries: list[Entry]) -> list[str]:
    words = {
        Line.ORDER: tr("Playing in this order: ({names})"),
        Line.START: tr("Start game. Roll 2 dice per player"),
        #: The letters r, m, y and n stay as they are: they are the keys.
        Line.ROLL: tr("{name}, roll or miss? (r/m)? r"),
        Line.MISS: tr("{name}, roll or miss? (r/m)? m"),
        Line.CONTINUE: tr("Continue next game (y/n)? y"),
        Line.STOP: tr("Continue next game (y/n)? n"),
        Line.HAND: tr("{name}, dice: ({dice}), total {total}"),
        Line.BUST: tr("{name}, dice: ({dice}), total {total}. Bust!"),
        Line.WON: tr(
            "{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}"
        ),
        Line.LOST: tr("{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}"),
        Line.UNCHANGED: tr("{name}, dice: ({dice}), total {total}. Points: {points}"),
        #: A player has 0 points, so the match is over.
        Line.OUT_OF_POINTS: tr("Player bust. End game"),
        #: The match is over.
        Line.FULL_POINTS: tr("Player has 10 points. End game"),
    }
    return [
        tr("%n Players playing", "", facts["count"])
        if line == Line.PLAYERS
        else words[line].format_map(facts)
        for line, facts in entries
    ]
