"""The end of a WebSocket at which a terminal follows a host's evening."""
