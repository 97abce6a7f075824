"""The rules of the game, as pure functions over immutable values."""
