"""The window and its dialogs. Internal."""
