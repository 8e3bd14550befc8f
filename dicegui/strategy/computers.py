"""How each level of computer chooses. They see the match, and never the dice source."""

from typing import Literal

from dicegui import rules
from dicegui.rules import Match
from dicegui.strategy._solver import LAST_SAFE_TOTAL, Choice, best_choice, chooser

__all__: list[str] = []

# These are stored values. What the players read is in ui/text.
Level = Literal["Easy", "Casual", "Expert"]
LEVELS: tuple[Level, ...] = ("Easy", "Casual", "Expert")


def choose(match: Match, levels: dict[str, Level]) -> Choice:
    """Choose for the player whose turn it is, by that player's level."""
    name = chooser(match)
    level = levels[name]
    if level == "Expert":
        return best_choice(match)
    total = rules.total(match["players"][name])
    if level == "Easy":
        return "roll" if total <= LAST_SAFE_TOTAL else "miss"
    is_behind = total < (rules.to_beat(match) or 0)
    return "roll" if total <= (9 if is_behind else 8) else "miss"
