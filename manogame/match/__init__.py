"""The owners of a game's secrets: a running match, a replay, and the lesson's script."""
