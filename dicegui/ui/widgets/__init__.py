"""Parts that know nothing of the game."""
