"""The one list of what belongs to a player, for backups, merging and deleting.

A table joins it by having a column named `player`. The profile is the player's row of `players`.
"""

from spades.app.store import schema

OWNED = tuple(table for table in schema.metadata.sorted_tables if "player" in table.c)
