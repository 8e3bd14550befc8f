"""The window and its dialogs. All of it is internal. resources/docs/code.md has the map."""
