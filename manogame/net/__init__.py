"""A place over a WebSocket: the host, the guest, what they send, and the page for phones."""
