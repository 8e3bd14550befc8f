"""The game log in the player's language. In English it is `narration`, line for line.

A name that runs the other way has unseen marks around it, so that it is drawn in its place.
`phrases.without_marks` gives the exact text.
"""

from itertools import takewhile

from dicegui.narration import Entry, Line, entries_of
from dicegui.rules import Match
from dicegui.ui.text.phrases import listed, translator

tr = translator("log")


def whole(match: Match) -> str:
    return "\n".join(lines(entries_of(match)))


def lines(entries: list[Entry]) -> list[str]:
    words = {
        #: Each line of the log is translated one for one. {names} is a list of the players.
        Line.ORDER: tr("Playing in this order: ({names})"),
        Line.START: tr("Start game. Roll 2 dice per player"),
        #: The last letter is the answer. Keep the letters, or write the answer as a word.
        Line.ROLL: tr("{name}, roll or miss? (r/m)? r"),
        #: The same question, answered with m.
        Line.MISS: tr("{name}, roll or miss? (r/m)? m"),
        Line.CONTINUE: tr("Continue next game (y/n)? y"),
        Line.STOP: tr("Continue next game (y/n)? n"),
        #: {dice} is a list, such as "3, 6", and {total} is its sum.
        Line.HAND: tr("{name}, dice: ({dice}), total {total}"),
        #: The total has gone above 13.
        Line.BUST: tr("{name}, dice: ({dice}), total {total}. Bust!"),
        #: {before} and {points} are the player's points before and after this game.
        Line.WON: tr(
            "{name}, dice: ({dice}), total {total}. Winner! Points: {before}+2 = {points}"
        ),
        #: A bust player loses 2 points, from {before} to {points}.
        Line.LOST: tr("{name}, dice: ({dice}), total {total}. Bust! Points: {before}-2 = {points}"),
        #: The player has neither won nor gone bust, and still has {points}.
        Line.UNCHANGED: tr("{name}, dice: ({dice}), total {total}. Points: {points}"),
        #: A player has 0 points, so the match is over.
        Line.OUT_OF_POINTS: tr("Player bust. End game"),
        #: The match is over.
        Line.FULL_POINTS: tr("Player has 10 points. End game"),
    }
    told: list[str] = []
    for index, (line, facts) in enumerate(entries):
        if line == Line.PLAYERS:
            #: The first line of the log.
            told.append(tr("%n Players playing", "", facts["count"]))
        elif line == Line.ORDER:
            told.append(words[line].format(names=_order(entries[index + 2 :])))
        else:
            told.append(words[line].format(**facts))
    return told


def _order(deal: list[Entry]) -> str:
    """List the names of the hands that are dealt, each with marks of its own."""
    hands = takewhile(lambda entry: entry.line == Line.HAND, deal)
    return listed(facts["name"] for _, facts in hands)
