"""Everything that a player can do, under any runtime. docs/architecture.md is the guide."""
