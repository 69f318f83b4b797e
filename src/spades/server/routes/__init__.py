"""The HTTP and WebSocket routes. `spades.server.messages` lists them."""
