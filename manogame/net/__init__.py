"""The two ends of a WebSocket, and what both of them need."""
