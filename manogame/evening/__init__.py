"""The people of an evening and the game that they are playing, and each screen's client."""
