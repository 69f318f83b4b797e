"""Everything that a player can do, under any host. docs/architecture.md is the guide."""
