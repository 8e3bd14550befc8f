"""The window and its dialogs. Internal: resources/docs/code.md has the map."""
