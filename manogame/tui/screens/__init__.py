"""One full screen to a module."""
