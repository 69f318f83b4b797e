"""What is stored of tournaments."""

from sqlalchemy import JSON, Column, Float, Index, Integer, Table, Text

from spades.app.base.store.schema import metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("tournament", JSON, nullable=False),
    Column("updated_at", Float, nullable=False),
    Column("versions", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Index("ix_tournaments_origin", "player", "origin"),
    sqlite_autoincrement=True,
)

# A link names an origin, so that it outlasts a merge which puts a later copy in place.
tournament_links = Table(
    "tournament_links",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("origin", Text, nullable=False),
)
