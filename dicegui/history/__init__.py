"""Stored matches: their format, the SQLite file, statistics and export. Internal."""
