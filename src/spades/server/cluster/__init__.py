"""Several servers on one PostgreSQL database. docs/postgres.md has the design."""
