"""The windows. resources/docs/code.md has the map."""
