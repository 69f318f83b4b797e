"""The stored tables. Every change here needs a migration under migrations/versions."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("blind_nil", Text, nullable=False),
)

games = Table(
    "games",
    metadata,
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
    # These follow from the actions. They let a list of games skip the replay.
    Column("hands", Integer, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("winner", Text),
)

sitters = Table(
    "sitters",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("seat", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("document", Text, nullable=False),
    Column("game_id", Text, ForeignKey("games.id"), index=True),
    Column("updated_at", Float, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

family_rules = Table(
    "family_rules",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    sqlite_autoincrement=True,
)

pads = Table(
    "pads",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("entries", JSON, nullable=False),
    Column("updated_at", Float, nullable=False),
    sqlite_autoincrement=True,
)

history = Table(
    "history",
    metadata,
    Column("player", Text, primary_key=True),
    Column(
        "game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("kind", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("rules_name", Text, nullable=False),
    Column("opponents", Text, nullable=False),
    Column("helped", Boolean, nullable=False),
    # These are set at the game's end.
    Column("won", Boolean),
    Column("tally", JSON),
    Column("fingerprint", Text),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("choices", Integer, nullable=False),
    Column("loss", Float, nullable=False),
    Column("document", Text, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    Column("on_time", Boolean, nullable=False),
    Column("game_id", Text, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    Column("points", JSON),
    Column("score", Integer),
    Column("par", JSON),
)

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
)
