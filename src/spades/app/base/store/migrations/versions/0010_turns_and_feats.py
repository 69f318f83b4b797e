"""Whose turn it is at a table, who has left one, and what a replay of a game has found."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, Text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    """A table's turn is stored with its next change."""
    op.add_column("tables", Column("turn", Text))
    op.create_table(
        "departures",
        Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("person", Integer, nullable=False),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "feats",
        Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Text, primary_key=True),
        Column("boston", Boolean, nullable=False),
        Column("comeback", Boolean, nullable=False),
    )
