"""The SQLite store. Its functions take a connection: pass them to `Database.read` or `write`."""
