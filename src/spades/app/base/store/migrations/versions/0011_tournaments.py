"""Tournaments, and their read-only links."""

from alembic import op
from sqlalchemy import JSON, Column, Float, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    """Nothing that is stored changes."""
    op.create_table(
        "tournaments",
        Column("id", Integer, primary_key=True),
        Column("player", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("tournament", JSON, nullable=False),
        Column("updated_at", Float, nullable=False),
        Column("versions", Text, nullable=False),
        Column("origin", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_tournaments_origin", "tournaments", ["player", "origin"])
    op.create_table(
        "tournament_links",
        Column("code", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("origin", Text, nullable=False),
    )
