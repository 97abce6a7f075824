"""The replay viewer: its page, its frames, and the notes beside the board."""
