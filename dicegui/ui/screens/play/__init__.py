"""What fills the main window around the table."""
