"""The Strategy Lab: many matches between strategies."""
