"""Dice Blackjack: get as close to 13 as you dare.

What is public is what `__all__` lists in `rules`, `names`, `narration`, `strategy` and
`simulation`, and the program's flags. Everything else is internal, and may change.
"""

__version__ = "1.1.1"
