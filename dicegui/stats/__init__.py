"""What many records add up to."""
