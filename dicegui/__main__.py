"""Reads the flags, and opens the window or the text game."""

import argparse
import signal
import sys

from dicegui import __version__
from dicegui.game.dice import Dice

__all__ = ["main"]


def main() -> int:
    """Run the program on `sys.argv`, and return its exit status."""
    flags = _parser().parse_args()
    # Each branch imports only what it needs: the text game must run where Qt cannot.
    if flags.text:
        from dicegui import console

        if sys.platform != "win32":
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # leave quietly when nobody reads on
        return console.play(Dice(flags.seed))
    if flags.add_to_menu or flags.remove_from_menu:
        from dicegui.system import desktop_entry

        change = desktop_entry.add if flags.add_to_menu else desktop_entry.remove
        try:
            change()
        except desktop_entry.Refused as error:
            sys.exit(f"Cannot change the applications menu: {error}")
        state = "now" if flags.add_to_menu else "no longer"
        print(f"Dice Blackjack is {state} in your applications menu.")
        return 0
    try:
        from dicegui.ui import app
    except ModuleNotFoundError as error:
        sys.exit(
            f"Dice Blackjack needs {error.name}. Start it with: pip install uv && uv run dicegui"
        )
    except ImportError as error:
        from dicegui.system.launch_help import missing_library

        sys.exit(missing_library(str(error)))
    return app.run(Dice(flags.seed))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dicegui",
        description="Dice Blackjack: get as close to 13 as you dare. For 3 to 5 players.",
        allow_abbrev=False,  # or a new flag could break a short form that somebody relies on
    )
    parser.add_argument("--version", action="version", version=f"Dice Blackjack {__version__}")
    parser.add_argument("--seed", type=int, metavar="N", help="roll the same dice on every run")
    instead = parser.add_mutually_exclusive_group()
    for flag, purpose in {
        "--text": "play in this terminal, without a window",
        "--add-to-menu": "add the game to your applications menu (Linux)",
        "--remove-from-menu": "take it out of that menu again",
    }.items():
        instead.add_argument(flag, action="store_true", help=purpose)
    return parser


if __name__ == "__main__":
    sys.exit(main())
