"""The dialogs, each with its own charts."""
