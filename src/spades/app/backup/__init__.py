"""A player's backup file. Each module of `sections` carries one kind of thing."""
