"""One folder for each screen. No screen imports another: the main window connects them."""
