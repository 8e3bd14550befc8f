"""The name dialog, which starts a match."""
