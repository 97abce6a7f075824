"""The end of a WebSocket that owns the evening."""
