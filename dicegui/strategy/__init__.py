"""The solved game: chances, computer players, the coach and the review."""
