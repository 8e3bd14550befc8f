"""The text game: the same rules and words, in a terminal."""

import sys
from collections.abc import Callable
from contextlib import suppress
from io import TextIOWrapper

from dicegui import names, narration, rules
from dicegui.game.dice import Dice
from dicegui.rules import Match

_AIM = (
    f"Get closest to {rules.TARGET} without going over: a win gains {rules.STAKE} points,"
    f" a bust loses {rules.STAKE}, and the match ends at 0 or {rules.WINNING_POINTS}."
)
_ANSWERS = {
    "playing": "Type r to roll one more die, or m to miss and keep your total.",
    "between": "Type y to play another game, or n to end the match.",
}


def play(dice: Dice) -> int:
    """Play one match, or as much of it as the players answer. Return the exit status."""
    if not (isinstance(sys.stdin, TextIOWrapper) and isinstance(sys.stdout, TextIOWrapper)):
        sys.exit("The text game needs a terminal: python -m dicegui --text")
    sys.stdin.reconfigure(errors="replace")
    sys.stdout.reconfigure(errors="replace")
    try:
        with suppress(EOFError, KeyboardInterrupt):
            _play_match(dice)
        sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same write again as it exits
        sys.exit(f"The text game cannot go on: {error.strerror}.")
    return 0


def _play_match(dice: Dice) -> None:
    _aside(_AIM)
    match = _seat_players()
    match = rules.deal(match, dice.opening(match["names"]))
    print(*narration.transcript(match), sep="\n")
    while question := narration.question(match):
        before, match = match, _answer(question, match, dice)
        for line in narration.lines(before, match)[1:]:  # the question is on screen already
            print(line)
    *others, last = rules.match_winners(match)
    _aside(
        f"{', '.join(others)} and {last} share the win." if others else f"{last} wins the match."
    )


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
                return rules.roll(match, dice.roll())
            case "playing", "m":
                return rules.miss(match)
            case "between", "y":
                return rules.deal(match, dice.opening(match["names"]))
            case "between", "n":
                return rules.stop(match)
            case phase, _:
                _aside(_ANSWERS[phase])


def _letter(typed: str) -> str:
    word = names.key(typed)
    return word[0] if word in ("roll", "miss", "yes", "no") else word


def _ask(question: str, tidy: Callable[[str], str]) -> str:
    print(question, end="", flush=True)  # `input` would hide a failure to write it
    answer = tidy(input())
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        print(answer)  # no terminal echoed it
    return answer


def _aside(remark: str) -> None:
    """Tell a person at a terminal what the log leaves out. Standard output is the log's alone."""
    if sys.stdin.isatty():
        sys.stdout.flush()
        print(remark, file=sys.stderr)
