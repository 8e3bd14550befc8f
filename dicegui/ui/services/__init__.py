"""Work that the window needs done, but does not show."""
