"""The club: devices, ratings, finding a game, and duplicate events."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Add the tables. A cookie with no row in `devices` is still the player that it was."""
    op.create_index("ix_dailies_ranking", "dailies", ["day", "score"])
    op.create_table(
        "devices",
        Column("token_hash", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("label", Text),
        Column("added_at", Float),
    )
    op.create_table(
        "device_codes",
        Column("code_hash", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("expires_at", Float),
        Column("used_by", Text),
    )
    op.create_table(
        "wrong_guesses",
        Column("address_hash", Text, primary_key=True),
        Column("guesses", Integer, nullable=False),
        Column("since", Float, nullable=False, index=True),
    )
    op.create_table(
        "ratings",
        Column("player", Text, primary_key=True),
        Column("mu", Float, nullable=False),
        Column("sigma", Float, nullable=False),
        Column("games", Integer, nullable=False),
        Column("ranked", Float, index=True),
    )
    op.create_table(
        "rated_games",
        Column("player", Text, primary_key=True),
        Column("game_id", Text, primary_key=True),
        Column("ended_at", Float, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("others", JSON, nullable=False),
        Column("mu", Float, nullable=False),
        Column("sigma", Float, nullable=False),
    )
    op.create_table("switches", Column("name", Text, primary_key=True))
    op.create_table(
        "seekers",
        Column("player", Text, primary_key=True),
        Column("party", Text, nullable=False, index=True),
        Column("size", Integer, nullable=False),
        Column("rating", Float, index=True),
        Column("since", Float, nullable=False),
        Column("seen_at", Float, nullable=False, index=True),
    )
    op.create_table(
        "listings",
        Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("seen_at", Float, nullable=False, index=True),
    )
    op.create_table(
        "blocks",
        Column("player", Text, primary_key=True),
        Column("blocked", Text, primary_key=True, index=True),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "sanctions",
        Column("player", Text, primary_key=True),
        Column("barred", Boolean, nullable=False),
        Column("name", Text),
    )
    op.create_table(
        "events",
        Column("code", Text, primary_key=True),
        Column("maker", Text, nullable=False, index=True),
        Column("title", Text, nullable=False),
        Column("rules", JSON, nullable=False),
        Column("level", Text, nullable=False),
        Column("boards", Integer, nullable=False),
        Column("seed", Text, nullable=False),
        Column("closes_at", Float, nullable=False),
        Column("closed", Boolean, nullable=False),
    )
    op.create_table(
        "entries",
        Column("event_code", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("table_code", Text, nullable=False),
        Column("seat", Text, nullable=False),
        Column("name", Text, nullable=False),
    )
    op.create_table(
        "board_results",
        Column("event_code", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True),
        Column("board", Integer, primary_key=True),
        Column("table_code", Text, primary_key=True),
        Column("game_id", Text, ForeignKey("games.id"), nullable=False, index=True),
        Column("bids", JSON, nullable=False),
        Column("tricks", JSON, nullable=False),
        Column("points", JSON, nullable=False),
    )
