"""A match in play: its record, its seats, its dice, and what can be taken back."""
