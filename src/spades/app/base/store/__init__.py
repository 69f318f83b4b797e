"""What is kept. Queries take a connection: pass them to `Store.read` or `Store.write`."""
