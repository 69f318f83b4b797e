"""Players, games, tables, family rules, score pads, and what the coach keeps."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Date, Float, ForeignKey, Integer, Text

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
    op.create_table(
        "history",
        Column("player", Text, primary_key=True),
        Column(
            "game_id",
            Text,
            ForeignKey("games.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        Column("kind", Text, nullable=False),
        Column("seat", Text, nullable=False),
        Column("started_at", Float, nullable=False),
        Column("rules_name", Text, nullable=False),
        Column("opponents", Text, nullable=False),
        Column("helped", Boolean, nullable=False),
        Column("won", Boolean),
        Column("tally", JSON),
        Column("fingerprint", Text),
    )
    op.create_table(
        "reviews",
        Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Text, primary_key=True),
        Column("hand", Integer, primary_key=True),
        Column("choices", Integer, nullable=False),
        Column("loss", Float, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "dailies",
        Column("player", Text, primary_key=True),
        Column("day", Date, primary_key=True, index=True),
        Column("on_time", Boolean, nullable=False),
        Column("game_id", Text, ForeignKey("games.id", ondelete="SET NULL"), index=True),
        Column("points", JSON),
        Column("score", Integer),
        Column("par", JSON),
    )
    op.create_table(
        "puzzle_attempts",
        Column("player", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("solved", Boolean, nullable=False),
    )
