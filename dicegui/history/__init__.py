"""Records on disk: their format, the SQLite file, its rescue, and export."""
