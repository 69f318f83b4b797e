"""Players, games, tables, family rules and score pads."""

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Create the tables."""
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("blind_nil", Text, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("table_code", Text),
        Column("number", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("rules", JSON, nullable=False),
        Column("seed", Text, nullable=False),
        Column("actions", Text, nullable=False),
        Column("levels", JSON, nullable=False),
        Column("started_at", Float, nullable=False),
        Column("ended_at", Float),
        Column("hands", Integer, nullable=False),
        Column("scores", JSON, nullable=False),
        Column("winner", Text),
    )
    op.create_table(
        "sitters",
        Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("seat", Text, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("document", Text, nullable=False),
        Column("game_id", Text, ForeignKey("games.id"), index=True),
        Column("updated_at", Float, nullable=False),
    )
    op.create_table(
        "members",
        Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, primary_key=True, index=True),
    )
    op.create_table(
        "family_rules",
        Column("id", Integer, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("rules", JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "pads",
        Column("id", Integer, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("entries", JSON, nullable=False),
        Column("updated_at", Float, nullable=False),
        sqlite_autoincrement=True,
    )
