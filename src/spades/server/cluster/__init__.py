"""Several servers on one PostgreSQL database. docs/architecture.md has the design."""
