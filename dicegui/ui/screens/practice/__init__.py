"""Practice: positions with the answer hidden."""
