"""Dice Blackjack: get as close to 13 as you dare.

The public interface is `rules`, `names`, `narration`, `strategy` and `simulation`, as listed in
each module's `__all__`. All else is internal.
"""

__version__ = "1.0.0"
