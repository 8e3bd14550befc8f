"""The one source of chance in a match."""

import random

from dicegui import rules


class Dice:
    """Rolls from the system's random source, or repeatably from a seed."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self) -> int:
        return self._random.choice(rules.FACES)

    def opening(self, names: list[str]) -> dict[str, tuple[int, int]]:
        """Draw a playing order, and two dice for each player."""
        order = self._random.sample(names, len(names))
        return {name: (self.roll(), self.roll()) for name in order}
