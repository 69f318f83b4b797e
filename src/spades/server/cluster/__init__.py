"""Several servers on one PostgreSQL database. docs/server.md has the design."""
