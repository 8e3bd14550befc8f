"""Help: the manual and the licences."""
