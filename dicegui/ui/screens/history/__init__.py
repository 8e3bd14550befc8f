"""History: past matches, their players and their dice."""
