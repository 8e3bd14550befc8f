"""The table: one widget for each player, and their dice."""
