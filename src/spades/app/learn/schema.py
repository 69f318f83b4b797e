"""What is stored of a player's learning."""

from sqlalchemy import Boolean, Column, Table, Text

from spades.app.base.store.schema import metadata

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
)
