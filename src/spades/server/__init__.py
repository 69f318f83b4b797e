"""HTTP and WebSocket routes, live tables and the store."""
