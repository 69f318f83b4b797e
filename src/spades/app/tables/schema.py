"""What is stored of tables and their games."""

from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, Table, Text

from spades.app.base.store.schema import metadata

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_code", Text),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("seed", Text, nullable=False, index=True),
    Column("actions", Text, nullable=False),
    Column("levels", JSON, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("ended_at", Float),
    # These follow from the actions. They let a list of games skip the replay.
    Column("hands", Integer, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("winner", Text),
    # The decks of a game that has no seed, a line each, under one for a start in mid-game.
    Column("deals", Text),
    # The version of the bots when it began. The first release did not store it.
    Column("bots", Text),
)

participants = Table(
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
    Column("status", Text, nullable=False, server_default="playing"),
    Column("game_id", Text, ForeignKey("games.id"), index=True),
    Column("updated_at", Float, nullable=False),
    # The seat to act, so that Home needs no replay.
    Column("turn", Text),
)

members = Table(
    "members",
    metadata,
    Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

departures = Table(
    "departures",
    metadata,
    Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("person", Integer, nullable=False),
    Column("name", Text, nullable=False),
)
