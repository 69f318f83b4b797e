"""The `spades` command: one small module a subcommand."""
