"""The computer players' levels, apart from their play so that naming one loads no solver."""

from typing import Literal

Level = Literal["Easy", "Casual", "Expert"]
LEVELS: tuple[Level, ...] = ("Easy", "Casual", "Expert")
