"""What the game needs from the machine: its own files, the players' files and the desktop."""
