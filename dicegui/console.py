"""The text game: the same rules and words, in a terminal. Internal."""

import sys
from collections.abc import Callable
from contextlib import suppress
from io import TextIOWrapper

from dicegui import names, narration, rules
from dicegui._dice import Dice
from dicegui.rules import Match

__all__: list[str] = []


def play(dice: Dice) -> int:
    """Play one match, or as much of it as the players answer. Return the exit status."""
    if not (isinstance(sys.stdin, TextIOWrapper) and isinstance(sys.stdout, TextIOWrapper)):
        sys.exit("The text game needs a terminal: python -m dicegui --text")
    sys.stdin.reconfigure(errors="replace")
    sys.stdout.reconfigure(errors="replace")
    with suppress(EOFError, KeyboardInterrupt):
        match = _seat_players()
        match = rules.deal(match, dice.opening(match["names"]))
        print(*narration.transcript(match), sep="\n")
        while question := narration.question(match):
            before, match = match, _answer(question, match, dice)
            for line in narration.lines(before, match)[1:]:  # the question is on screen already
                print(line)
    return 0


def _seat_players() -> Match:
    seated: list[str] = []
    while len(seated) < rules.MAX_PLAYERS:
        typed = _ask("Enter player name, <Enter> to end: ", str.strip)
        try:
            if not typed:
                return rules.new_match(seated)
            seated.append(names.clean(typed, taken=seated))
        except ValueError as refusal:
            print(refusal)
    return rules.new_match(seated)


def _answer(question: str, match: Match, dice: Dice) -> Match:
    while True:
        match rules.phase(match), _ask(question, _letter):
            case "playing", "r":
                return rules.roll(match, dice.throw())
            case "playing", "m":
                return rules.miss(match)
            case "between", "y":
                return rules.deal(match, dice.opening(match["names"]))
            case "between", "n":
                return rules.stop(match)


def _letter(typed: str) -> str:
    word = names.key(typed)
    return word[0] if word in ("roll", "miss", "yes", "no") else word


def _ask(question: str, tidy: Callable[[str], str]) -> str:
    answer = tidy(input(question))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(answer)  # no terminal echoed it
    return answer
