"""A finished game: its replay, the chances, better moves, and its story."""
