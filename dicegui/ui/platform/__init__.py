"""What differs from one desktop to another."""
